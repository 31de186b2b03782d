/** Joins the lines of a paragraph. How the document spells a word elsewhere tells whether a line's end cut it. */
import { type PrintedLine, UNSPACED } from './printed-lines';

const WORD = /[\p{Ll}\p{Lu}]+(?:-[\p{Ll}\p{Lu}]+)?/gu;
const LAST_WORD = /(?<word>[\p{Ll}\p{Lu}]+)(?<hyphen>[-\u00ad])?$/u;
const FIRST_WORD = /^[\p{Ll}\p{Lu}]+/u;
const LOWER_CASE_START = /^\p{Ll}/u;
/** Only the end of a paragraph is searched for its last word. */
const LONGEST_WORD = 40;
/** A line may break within a web address, a range or a compound, after one of these. */
const OPEN_END = /\S[-–]$|\/$/;

/**
 * Word processors seldom hyphenate, and break lines only at the hyphens of compounds. A document is hyphenated if
 * this share of the words that would come from joining are found elsewhere in it.
 */
const LEAST_KNOWN_SHARE = 0.25;
const FEWEST_HYPHENS = 2;
const FEWEST_WORDS = 500;

export class LineJoiner {
  /** In lower case. The first and last of each line are left out, since they may be parts of words. */
  readonly #words = new Set<string>();

  readonly #isHyphenated: boolean;

  constructor(lines: readonly PrintedLine[]) {
    for (const { text } of lines) {
      for (const { 0: word, index } of text.toLowerCase().matchAll(WORD)) {
        if (index > 0 && index + word.length < text.length - 1) this.#words.add(word);
      }
    }
    const mended = lines.slice(1).flatMap(({ text }, i) => {
      const { word = '', hyphen } = groupsOfLastWord(lines[i].text);
      return hyphen && LOWER_CASE_START.test(text) ? word + (FIRST_WORD.exec(text)?.[0] ?? '') : [];
    });
    const knownCount = mended.filter((word) => this.#words.has(word)).length;
    const isTooShortToTell = mended.length < FEWEST_HYPHENS || this.#words.size < FEWEST_WORDS;
    this.#isHyphenated = isTooShortToTell || knownCount > mended.length * LEAST_KNOWN_SHARE;
  }

  join(lines: readonly string[]): string {
    return lines.map((line, i) => (i + 1 < lines.length ? this.#leadingTo(line, lines[i + 1]) : line)).join('');
  }

  /** A line with the end that it needs before the next: a space, nothing, or its hyphen taken off. */
  #leadingTo(line: string, next: string): string {
    const { word, hyphen } = groupsOfLastWord(line);
    const rest = FIRST_WORD.exec(next)?.[0].toLowerCase();
    if (word && rest && hyphen) {
      const isCompound = hyphen === '-' && (!LOWER_CASE_START.test(next) || this.#isCompound(word, rest));
      return isCompound ? line : line.slice(0, -1);
    }
    // Among Chinese text, a Latin word may be cut anywhere.
    if (word && rest) return UNSPACED.test(line) && this.#words.has(word + rest) ? line : `${line} `;
    const needsNoSpace = UNSPACED.test(line.slice(-1)) || UNSPACED.test(next[0]) || OPEN_END.test(line);
    return needsNoSpace ? line : `${line} `;
  }

  #isCompound(first: string, second: string): boolean {
    if (this.#words.has(first + second)) return false;
    if (!this.#isHyphenated) return true;
    return this.#words.has(`${first}-${second}`) || (this.#words.has(first) && this.#words.has(second));
  }
}

function groupsOfLastWord(line: string): Partial<Record<'word' | 'hyphen', string>> {
  return LAST_WORD.exec(line.slice(-LONGEST_WORD).toLowerCase())?.groups ?? {};
}
