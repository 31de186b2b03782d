// The library has no types for its tables, and each tool that reads this file needs them.
// eslint-disable-next-line @typescript-eslint/triple-slash-reference
/// <reference path="./opencc.d.ts" />
import hongKongVariants from 'opencc-js/dict/HKVariantsRev';
import traditionalCharacters from 'opencc-js/dict/TSCharacters';
import taiwanVariants from 'opencc-js/dict/TWVariantsRev';

interface Tables {
  /** From the variants of Hong Kong and Taiwan to standard Traditional characters. */
  standard: Map<string, string>;
  /** From those to Simplified characters. */
  simplified: Map<string, string>;
}

/** A result can have an entry of its own (麼, 么, 幺). No chain of entries is longer than this. */
const LONGEST_CHAIN = 3;

/** About a third of the characters of Traditional text have a Simplified form. In Simplified text a stray few do. */
const LEAST_SHARE_IN_TRADITIONAL = 1 / 8;
const MOST_SHARE_IN_SIMPLIFIED = 1 / 30;

let loaded: Tables | undefined;
let simplifiedForms: Set<string> | undefined;

function parseDictionary(dictionary: string): Map<string, string> {
  return new Map(dictionary.split('|').map((entry) => entry.split(' ', 2) as [string, string]));
}

function loadTables(): Tables {
  loaded ??= {
    standard: parseDictionary(`${hongKongVariants}|${taiwanVariants}`),
    simplified: parseDictionary(traditionalCharacters),
  };
  return loaded;
}

/**
 * The form that a Han character shares with its Traditional, Simplified and regional variants, from OpenCC's tables.
 * Simplified text goes through it too, so a character with two readings (乾, 著) lands in one place on both sides.
 */
export function foldHan(character: string): string {
  const tables = loadTables();
  let folded = character;
  for (let step = 0; step < LONGEST_CHAIN; step++) {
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

/** Nothing for a text that mixes the two, or has no Han characters. */
export function scriptOf(text: string): 'traditional' | 'simplified' | undefined {
  const han = text.match(/\p{sc=Han}/gu) ?? [];
  const traditional = han.filter((character) => loadTables().simplified.has(character)).length;
  const share = traditional / han.length;
  if (share > LEAST_SHARE_IN_TRADITIONAL) return 'traditional';
  return share < MOST_SHARE_IN_SIMPLIFIED ? 'simplified' : undefined;
}

/** The characters of a text that stand for some Traditional one. */
export function simplifiedFormsIn(text: string): string[] {
  simplifiedForms ??= new Set(loadTables().simplified.values());
  const forms = simplifiedForms;
  // 千 is listed for the rare 韆, and is a numeral in both scripts.
  return Array.from(text).filter((character) => forms.has(character) && character !== '千');
}
