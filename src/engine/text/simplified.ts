import hongKongVariants from 'opencc-js/dict/HKVariantsRev';
import traditionalCharacters from 'opencc-js/dict/TSCharacters';
import taiwanVariants from 'opencc-js/dict/TWVariantsRev';

let tables: { standard: Map<string, string>; simplified: Map<string, string> } | undefined;

function parseDictionary(dictionary: string): Map<string, string> {
  return new Map(dictionary.split('|').map((entry) => entry.split(' ', 2) as [string, string]));
}

/**
 * The form that a Han character shares with its Traditional, Simplified and regional variants, from OpenCC's tables.
 * Simplified text goes through it too, so a character with two readings (乾, 著) lands in one place on both sides.
 */
export function foldHan(character: string): string {
  tables ??= {
    standard: parseDictionary(`${hongKongVariants}|${taiwanVariants}`),
    simplified: parseDictionary(traditionalCharacters),
  };
  let folded = character;
  // A result can have an entry of its own (麼, 么, 幺). No chain is longer than this.
  for (let step = 0; step < 3; step++) {
    const standard = tables.standard.get(folded) ?? folded;
    folded = tables.simplified.get(standard) ?? standard;
  }
  return folded;
}
