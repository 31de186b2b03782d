import { withoutRadicals } from './radicals';
import { foldHan } from './simplified';

/** What a character does to the units around it. The roles after `Digit` depend on their neighbours. */
export const enum Role {
  /** A character that has not been met yet. */
  Unknown,
  /** Spaces and punctuation: ends a word. */
  Separator,
  /** A unit by itself, in a script that is written without spaces. */
  Solo,
  Letter,
  Digit,
  /** An accent or vowel sign: part of the unit before it. */
  Mark,
  /** Soft hyphens, zero-width spaces, joiners and variation selectors. */
  Invisible,
  /** An apostrophe or an emphasis marker: does not end a word after a letter. */
  Glue,
  Minus,
  Point,
  /** A comparison, percent or currency sign: a unit, because it changes what a number means. */
  Symbol,
}

/** The base of the polynomial hash that stands for a unit. */
const HASH_BASE = 0x2f0b4c47;

/** 〇 is a number to Unicode, and a Han character to its readers. */
const HAN_ZERO = 0x3007;

const UNSPACED = /^[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}ー\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/u;

/** The first that fits a folded character gives its role. */
const ROLE_PATTERNS: [RegExp, Role][] = [
  [/^\p{Default_Ignorable_Code_Point}/u, Role.Invisible],
  [/^['’ʼ*`]/, Role.Glue],
  [/^\p{M}/u, Role.Mark],
  [/^\p{N}/u, Role.Digit],
  [/^\p{L}/u, Role.Letter],
  [/^[-−]/, Role.Minus],
  [/^\.$/, Role.Point],
  [/^[<=>≤≥%‰\p{Sc}]/u, Role.Symbol],
];

/** A character with its width, case, radical and Traditional form folded, and its accents decomposed. */
export function foldCharacter(character: string): string {
  // Trade marks would otherwise decompose into letters of the word before them.
  if (character === '™' || character === '℠') return ' ';
  const decomposed = withoutRadicals(character).normalize('NFKD');
  if (UNSPACED.test(decomposed)) return foldHan(decomposed);
  // Going through upper case joins ß with ss, and ς with σ.
  return decomposed.toUpperCase().toLowerCase().replace('−', '-');
}

const CODE_POINTS = 0x110000;

// The three tables are indexed by code point, and `roleOf` fills them as characters are met.
// eslint-disable-next-line @typescript-eslint/no-unsafe-enum-assignment -- Only roles are ever written to it.
const roles: Record<number, Role> = new Uint8Array(CODE_POINTS);
/**
 * A character extends a unit's hash to `hash * hashScales[code] + hashValues[code]`, so one that folds to several
 * (ﬁ, é, 한) hashes as they would one by one.
 */
export const hashScales = new Int32Array(CODE_POINTS);
export const hashValues = new Int32Array(CODE_POINTS);

function roleOfFolded(folded: string): Role {
  const role = ROLE_PATTERNS.find(([pattern]) => pattern.test(folded))?.[1] ?? Role.Separator;
  return role === Role.Letter && UNSPACED.test(folded) ? Role.Solo : role;
}

function fillTables(code: number): void {
  const folded = foldCharacter(String.fromCodePoint(code));
  let scale = 1;
  let value = 0;
  for (const part of folded) {
    scale = Math.imul(scale, HASH_BASE);
    value = (Math.imul(value, HASH_BASE) + (part.codePointAt(0) ?? 0)) | 0;
  }
  hashScales[code] = scale;
  hashValues[code] = value;
  roles[code] = code === HAN_ZERO ? Role.Solo : roleOfFolded(folded);
}

export function roleOf(code: number): Role {
  const known = roles[code];
  if (known !== Role.Unknown) return known;
  fillTables(code);
  return roles[code];
}

/** Whether a unit is one character of an unspaced script, which counts as half a word. */
export function isSoloUnit(unit: number): boolean {
  return unit > 0 && unit < CODE_POINTS && roleOf(unit) === Role.Solo;
}
