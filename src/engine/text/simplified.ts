// eslint-disable-next-line @typescript-eslint/triple-slash-reference -- The library has no types for its tables, and each tool that reads this file needs them.
/// <reference path="./opencc.d.ts" />
import hongKongVariants from 'opencc-js/dict/HKVariantsRev';
import traditionalCharacters from 'opencc-js/dict/TSCharacters';
import taiwanVariants from 'opencc-js/dict/TWVariantsRev';

interface Tables {
  standard: Map<string, string>;
  simplified: Map<string, string>;
}

let loaded: Tables | undefined;
let simplifiedForms: Set<string> | undefined;

function parseDictionary(dictionary: string): Map<string, string> {
  return new Map(dictionary.split('|').map((entry) => entry.split(' ', 2) as [string, string]));
}

function loadTables(): Tables {
  return (loaded ??= {
    standard: parseDictionary(`${hongKongVariants}|${taiwanVariants}`),
    simplified: parseDictionary(traditionalCharacters),
  });
}

/**
 * The form that a Han character shares with its Traditional, Simplified and regional variants, from OpenCC's tables.
 * Simplified text goes through it too, so a character with two readings (乾, 著) lands in one place on both sides.
 */
export function foldHan(character: string): string {
  const tables = loadTables();
  let folded = character;
  // A result can have an entry of its own (麼, 么, 幺). No chain is longer than this.
  for (let step = 0; step < 3; step++) {
    const standard = tables.standard.get(folded) ?? folded;
    folded = tables.simplified.get(standard) ?? standard;
  }
  return folded;
}

/** Text in Simplified characters, as a Simplified dictionary spells it. Its length does not change. */
export function toSimplified(text: string): string {
  const { simplified } = loadTables();
  let result = '';
  let from = 0;
  for (let at = 0; at < text.length; at++) {
    const character = simplified.get(text[at]);
    if (character?.length !== 1) continue;
    result += text.slice(from, at) + character;
    from = at + 1;
  }
  return result + text.slice(from);
}

/** About a third of the characters of Traditional text have a Simplified form, and a stray few of Simplified text do. */
export function scriptOf(text: string): 'traditional' | 'simplified' | undefined {
  const han = text.match(/\p{sc=Han}/gu) ?? [];
  const traditional = han.filter((character) => loadTables().simplified.has(character)).length;
  return traditional > han.length / 8 ? 'traditional' : traditional < han.length / 30 ? 'simplified' : undefined;
}

/** The characters of a text that stand for some Traditional one. */
export function simplifiedFormsIn(text: string): string[] {
  const forms = (simplifiedForms ??= new Set(loadTables().simplified.values()));
  // 千 is listed for the rare 韆, and is a numeral in both scripts.
  return Array.from(text).filter((character) => forms.has(character) && character !== '千');
}
