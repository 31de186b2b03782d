/** Tells from the shape of printed text where its paragraphs end. Lengths are in ems unless they are a line's own. */
import { anyOf, sequence } from '../../../engine/formats/patterns';
import { commonest } from '../commonest';
import type { PrintedLine } from './printed-lines';

export interface PagedLine extends PrintedLine {
  /** From 1. */
  page: number;
}

/** The last two are Word's, in the private characters of its symbol fonts. */
const BULLET = /^[•◦▪●■◆\uf0a7\uf0b7]/;
const DASH = /^–/;
const SPACED_MARKER = /^(?:\d{1,2}[.)]|[-*]) +/;
const CITATION_NUMBER = /^\[\d{1,3}\] ?/;
const CHINESE_NUMBER = /^(?:\d{1,2}、|[(（]\d{1,2}[)）] ?)/;
export const LIST_MARKER = new RegExp(
  anyOf(sequence(anyOf(BULLET, DASH), /\s*/), SPACED_MARKER, CITATION_NUMBER, CHINESE_NUMBER),
);
/** A character of a script that puts no spaces between words. */
export const UNSPACED = /[\u3000-\u9fff\uff00-\uffef]/;
/** What cannot be broken at the start of a line: a word or one character, and the punctuation after it. */
const FIRST_WORD = /^(?:[!-~’]+|.)[，。、；：）]*/u;
const SENTENCE_END = /[.!?:。！？：；]["”’)）]*$/;
const LAST_LINE_END = /[.:。：]$/;

/** A column's margin is judged from this many lines on each side that start within `COLUMN_TOLERANCE`. */
const NEARBY_LINES = 12;
const COLUMN_TOLERANCE = 5;
/** A full line ends this near to the margin. */
const FULL_LINE_TOLERANCE = 4;
/** A line this far above the one before it starts a column. */
const LEAST_COLUMN_RISE = 10;
const SIZE_TOLERANCE = 0.15;
const LEAST_INDENT = 0.8;

const NARROWEST_SPACING = 0.8;
const WIDEST_SPACING = 3;
const DEFAULT_SPACING = 1.3;
const SPACING_STEPS_IN_EM = 20;
/** A drop of more than this many times the usual spacing is a gap between paragraphs. */
const SPACING_TOLERANCE = 1.3;

/** Generous estimates, so that a paragraph ends only where the next word surely had room. */
const LETTER_WIDTH = 0.62;
const SPACED_SLACK = 1;
const UNSPACED_SLACK = 1.5;

function firstWordWidth({ text }: PrintedLine): number {
  const word = FIRST_WORD.exec(text)?.[0] ?? '';
  return UNSPACED.test(word) ? word.length + UNSPACED_SLACK : word.length * LETTER_WIDTH + SPACED_SLACK;
}

function isIndentedAfter(before: PrintedLine, line: PrintedLine): boolean {
  // The later lines of a list item are indented too.
  return line.left > before.left + before.size * LEAST_INDENT && !LIST_MARKER.test(before.text);
}

export class PageLayout {
  readonly #lines: readonly PagedLine[];
  /** The usual distance between two lines of a paragraph. */
  readonly #spacing: number;

  constructor(lines: readonly PagedLine[]) {
    this.#lines = lines;
    this.#spacing = commonest(lines, (_, i) => this.#spacingAfter(i)) ?? DEFAULT_SPACING;
  }

  /** Whether the line at an index goes on with the paragraph of the line before it. */
  continuesParagraph(at: number): boolean {
    const before = this.#lines[at - 1];
    const line = this.#lines[at];
    const em = before.size;
    if (Math.abs(line.size - em) > em * SIZE_TOLERANCE) return false;

    const drop = before.baseline - line.baseline;
    const startsColumn = line.page !== before.page || drop < -em * LEAST_COLUMN_RISE;
    const isNextRow = drop >= em / 2 && drop <= this.#spacing * em * SPACING_TOLERANCE;
    if (!startsColumn && !isNextRow) return false;

    const hadRoomForNextWord = before.right + firstWordWidth(line) * em < this.#marginAt(at - 1);
    if (hadRoomForNextWord || BULLET.test(line.text)) return false;

    const looksLikeFirstLine = LIST_MARKER.test(line.text) || (!startsColumn && isIndentedAfter(before, line));
    return !(looksLikeFirstLine && SENTENCE_END.test(before.text));
  }

  /** How far the text around a line reaches to the right, in points. */
  #marginAt(at: number): number {
    const { left, right, size } = this.#lines[at];
    const nearby = this.#lines.slice(Math.max(at - NEARBY_LINES, 0), at + NEARBY_LINES);
    const inColumn = nearby.filter((other) => Math.abs(other.left - left) < size * COLUMN_TOLERANCE);
    return Math.max(right, ...inColumn.map((other) => other.right));
  }

  /** The rounded distance to the next line, if the two seem to be of one paragraph. */
  #spacingAfter(at: number): number | undefined {
    const { text, baseline, size, right } = this.#lines[at];
    const next = this.#lines.at(at + 1);
    if (!next || LAST_LINE_END.test(text)) return undefined;
    const drop = (baseline - next.baseline) / size;
    const isPlausible = drop > NARROWEST_SPACING && drop < WIDEST_SPACING;
    if (!isPlausible || right <= this.#marginAt(at) - size * FULL_LINE_TOLERANCE) return undefined;
    return Math.round(drop * SPACING_STEPS_IN_EM) / SPACING_STEPS_IN_EM;
  }
}
