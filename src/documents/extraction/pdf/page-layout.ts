/** Tells from the shape of printed text where its paragraphs end. Lengths are in ems unless they are a line's own. */
import { BULLET, LIST_MARKER } from '../../../engine/formats/extracted';
import { anyOf } from '../../../engine/formats/patterns';
import { commonest } from '../commonest';
import { hasLabel, isCaption, isContentsEntry, isPartTitle, levelOfLabel } from '../heading-labels';
import { JustifiedText } from './justified-text';
import { type PrintedLine, UNSPACED } from './printed-lines';

export interface PagedLine extends PrintedLine {
  /** From 1. */
  page: number;
}

/** What cannot be broken at the start of a line: a word or one character, and the punctuation after it. */
const FIRST_WORD = /^[（《“‘]?(?:[!-~’]+|.)[，。、；：）》”]*/u;
/** A list's marker, or the number of a reference. A citation in a sentence is followed by punctuation. */
const ITEM_START = new RegExp(anyOf(LIST_MARKER, /^\[\d{1,3}\] ?[\p{L}“《]/u), 'u');
const SENTENCE_END = /[.!?:。！？：；]["”’)）†]*$/;
const LAST_LINE_END = /[.:。：]†?$/;
const UPPER_CASE_START = /^\p{Lu}/u;

/** A column's margin is judged from this many lines on each side that start within `COLUMN_TOLERANCE`. */
const NEARBY_LINES = 12;
const COLUMN_TOLERANCE = 5;
/** A full line ends this near to the margin. */
const FULL_LINE_TOLERANCE = 4;
/** Running text is at least this wide, as most cells and labels are not. */
const NARROWEST_COLUMN = 16;
/** A line this far above the one before it starts a column. */
const LEAST_COLUMN_RISE = 10;
const SIZE_TOLERANCE = 0.15;
/** The type of a footnote differs from the body's by more than this share. */
const SAME_SIZE_TOLERANCE = 0.04;
const LEAST_INDENT = 0.8;
/** A paragraph may go on after a page that holds only figures. */
const MOST_PAGES_AHEAD = 2;

const NARROWEST_SPACING = 0.8;
const WIDEST_SPACING = 4.2;
const DEFAULT_SPACING = 1.3;
const SPACING_STEPS_IN_EM = 20;
/** A drop of more than this many times the usual spacing is a gap between paragraphs. */
const SPACING_TOLERANCE = 1.3;
/** After a line that stops short in justified text, a smaller gap is enough. */
const SHORT_LINE_SPACING_TOLERANCE = 1.15;

/** Generous estimates, so that a paragraph ends only where the next word surely had room. */
const LETTER_WIDTH = 0.62;
const SPACED_SLACK = 1;
const UNSPACED_SLACK = 1.5;

function firstWordWidth({ text }: PrintedLine): number {
  const word = FIRST_WORD.exec(text)?.[0] ?? '';
  return UNSPACED.test(word) ? word.length + UNSPACED_SLACK : word.length * LETTER_WIDTH + SPACED_SLACK;
}

function isIndented(line: PrintedLine, from: PrintedLine): boolean {
  return line.left > from.left + from.size * LEAST_INDENT;
}

function isWide({ left, right, size }: PrintedLine): boolean {
  return right - left > size * NARROWEST_COLUMN;
}

/** Whether a line of running text ends within a sentence. */
function breaksOff(line: PrintedLine): boolean {
  return isWide(line) && !SENTENCE_END.test(line.text);
}

function hasSizeOf(line: PrintedLine, other: PrintedLine, tolerance: number): boolean {
  return Math.abs(line.size - other.size) <= other.size * tolerance;
}

function dropBetween(above: PrintedLine, below: PrintedLine): number {
  return (above.baseline - below.baseline) / above.size;
}

function isOnOneSheet(a: PagedLine, b: PagedLine): boolean {
  return a.page === b.page && a.turns === b.turns;
}

function startsColumn(before: PagedLine, line: PagedLine): boolean {
  if (!isOnOneSheet(before, line)) return true;
  const drop = dropBetween(before, line);
  return drop < -LEAST_COLUMN_RISE || (drop < 0 && isWide(before) && isWide(line) && line.left > before.right);
}

/** A short line may have no others to show its margin. These signs say that it is a title, or comes before one. */
function standsAlone(short: PrintedLine, next: PrintedLine): boolean {
  const isCentred = isWide(next) && short.left > next.left + next.size * COLUMN_TOLERANCE;
  if (isCentred || !hasSizeOf(next, short, SAME_SIZE_TOLERANCE)) return true;
  if (isPartTitle(short.text) || isPartTitle(next.text) || levelOfLabel(next.text) !== undefined) return true;
  return hasLabel(short.text) && (hasLabel(next.text) || isWide(next));
}

/** A paragraph is given as the indexes of its lines so far. */
export class PageLayout {
  readonly #lines: readonly PagedLine[];
  readonly #justified: JustifiedText;
  /** The usual distance between two lines of a paragraph. */
  readonly #spacing: number;

  constructor(lines: readonly PagedLine[]) {
    this.#lines = lines;
    this.#justified = new JustifiedText(lines, lines.filter(breaksOff));
    this.#spacing = commonest(lines, (_, i) => this.#spacingAfter(i)) ?? DEFAULT_SPACING;
  }

  /** Whether the line at an index goes on with the paragraph of the line before it. */
  continues(paragraph: readonly number[], at: number): boolean {
    const before = this.#lines[at - 1];
    const line = this.#lines[at];
    if (!hasSizeOf(line, before, SIZE_TOLERANCE) || before.turns !== line.turns) return false;
    if (startsColumn(before, line)) return !isCaption(line.text) && this.#goesOnInNewColumn(paragraph, at);
    // A formula that is drawn as a picture leaves a gap in its line.
    if (this.sharesRow(at - 1, at)) return paragraph.length > 1 && isWide(this.#lines[paragraph[0]]);
    if (!this.#isNextRow(paragraph, at) || !this.#wrapsTo(at - 1, at)) return false;
    if (this.#endsJustifiedParagraph(at - 1) || this.#startsTableRow(paragraph, at)) return false;

    if (ITEM_START.test(line.text) && ITEM_START.test(this.#lines[paragraph[0]].text)) return false;
    // After a first line, an indent is that of a list item or a reference, unless the next line goes back.
    const hasFirstLineIndent = (paragraph.length > 1 && isIndented(line, before)) || this.#wrapsBackLeft(at);
    const looksLikeFirstLine = ITEM_START.test(line.text) || hasFirstLineIndent;
    return !(looksLikeFirstLine && SENTENCE_END.test(before.text));
  }

  /** Whether the line at an index takes up a paragraph again, after footnotes or a figure. */
  resumes(paragraph: readonly number[], at: number): boolean {
    const lastAt = paragraph[paragraph.length - 1];
    const last = this.#lines[lastAt];
    const line = this.#lines[at];
    const isOfBody = (other: PagedLine): boolean =>
      other.turns === last.turns && hasSizeOf(other, last, SAME_SIZE_TOLERANCE);
    if (!isOfBody(line) || !startsColumn(last, line) || line.page > last.page + MOST_PAGES_AHEAD) return false;
    if (isCaption(line.text) || !this.#goesOnInNewColumn(paragraph, at)) return false;
    const isProse = this.isRunningText(at) || SENTENCE_END.test(line.text);
    const isMidSentence = !SENTENCE_END.test(last.text) && !UPPER_CASE_START.test(line.text);
    return isProse && (isMidSentence || !this.#lines.slice(lastAt + 1, at).some(isOfBody));
  }

  /** Whether a line fills a column. */
  isRunningText(at: number): boolean {
    const line = this.#lines[at];
    return isWide(line) && line.right > this.#marginAt(at) - line.size * FULL_LINE_TOLERANCE;
  }

  /** Whether two lines stand side by side, as the cells of a table do. */
  sharesRow(leftAt: number, rightAt: number): boolean {
    if (leftAt < 0 || rightAt >= this.#lines.length) return false;
    const a = this.#lines[leftAt];
    const b = this.#lines[rightAt];
    return isOnOneSheet(a, b) && Math.abs(dropBetween(a, b)) < NARROWEST_SPACING / 2 && b.left > a.right;
  }

  #goesOnInNewColumn(paragraph: readonly number[], at: number): boolean {
    const lastAt = paragraph[paragraph.length - 1];
    const last = this.#lines[lastAt];
    const line = this.#lines[at];
    if (!this.#wrapsTo(lastAt, at)) return false;
    const isProse = isWide(line) || SENTENCE_END.test(line.text);
    if (!SENTENCE_END.test(last.text)) return last.page !== line.page || (isWide(last) && isProse);
    const next = this.#lines.at(at + 1);
    const isFirstLine = next !== undefined && isOnOneSheet(line, next) && isIndented(line, next) && isWide(next);
    // A line by itself sets its own margin, and so always seems full.
    return paragraph.length > 1 && !isFirstLine && !ITEM_START.test(line.text);
  }

  /** Whether a line is the first cell of a row, below a paragraph that is a later cell of the row before. */
  #startsTableRow(paragraph: readonly number[], at: number): boolean {
    const first = this.#lines[paragraph[0]];
    const line = this.#lines[at];
    const liesToLeft = isOnOneSheet(first, line) && line.right < first.left;
    return liesToLeft && this.sharesRow(at, at + 1);
  }

  /** Stopping short is not enough, since a line before a long address may do so too. */
  #endsJustifiedParagraph(at: number): boolean {
    if (!this.#justified.stopsShort(at)) return false;
    const line = this.#lines[at];
    const next = this.#lines[at + 1];
    const leadsToIndent = isIndented(next, line) && !ITEM_START.test(line.text);
    const spacing = this.#spacingAfter(at + 1) ?? this.#spacing;
    const leadsToGap = dropBetween(line, next) > spacing * SHORT_LINE_SPACING_TOLERANCE;
    return SENTENCE_END.test(line.text) || leadsToIndent || leadsToGap;
  }

  /** Whether the sentence of a line goes on further to the left. */
  #wrapsBackLeft(at: number): boolean {
    const line = this.#lines[at];
    const next = this.#lines.at(at + 1);
    if (!next || !isOnOneSheet(line, next) || ITEM_START.test(next.text)) return false;
    return isIndented(line, next) && breaksOff(line) && this.#wrapsTo(at, at + 1);
  }

  #isNextRow(paragraph: readonly number[], at: number): boolean {
    const before = this.#lines[at - 1];
    const line = this.#lines[at];
    const drop = dropBetween(before, line);
    if (drop < NARROWEST_SPACING / 2) return false;
    // The spacing differs from part to part, and grows around a formula. A sentence that is cut off goes on anyway.
    const isCutOff = breaksOff(before) && !isCaption(line.text);
    // A picture within a line makes it as tall as itself.
    const isInReach = drop < WIDEST_SPACING || (this.isRunningText(at) && !UPPER_CASE_START.test(line.text));
    if (isCutOff && isInReach && !ITEM_START.test(line.text) && !isIndented(line, before)) return true;
    const ownSpacing = paragraph.length > 1 ? this.#spacingAfter(at - 2) : this.#spacingAfter(at);
    return drop <= (ownSpacing ?? this.#spacing) * SPACING_TOLERANCE;
  }

  /** Whether a line may have ended only because the first word of another had no room in it. */
  #wrapsTo(beforeAt: number, at: number): boolean {
    const before = this.#lines[beforeAt];
    const line = this.#lines[at];
    if (BULLET.test(line.text) || line.startsNote || isContentsEntry(before.text)) return false;
    if (!isWide(before) && standsAlone(before, line)) return false;
    return before.right + firstWordWidth(line) * before.size >= this.#marginAt(beforeAt);
  }

  /** How far the text around a line reaches to the right, in points. */
  #marginAt(at: number): number {
    const line = this.#lines[at];
    const { left, right, size, turns } = line;
    if (isWide(line) && this.#justified.isFlush(line)) return right;
    const nearby = this.#lines.slice(Math.max(at - NEARBY_LINES, 0), at + NEARBY_LINES);
    const inColumn = nearby.filter(
      (other) => other.turns === turns && Math.abs(other.left - left) < size * COLUMN_TOLERANCE,
    );
    // A justified quotation or abstract has a margin of its own, which the line above or below shares.
    const isFlush = (other: PagedLine | undefined): boolean =>
      other !== undefined && breaksOff(other) && Math.abs(other.right - right) < 1;
    if (isWide(line) && (isFlush(this.#lines[at - 1]) || isFlush(this.#lines[at + 1]))) return right;
    return Math.max(right, ...inColumn.map((other) => other.right));
  }

  /** The rounded distance to the next line, if the two seem to be of one paragraph. */
  #spacingAfter(at: number): number | undefined {
    const line = this.#lines[at];
    const next = this.#lines.at(at + 1);
    if (!next || LAST_LINE_END.test(line.text)) return undefined;
    const drop = dropBetween(line, next);
    const isPlausible = drop > NARROWEST_SPACING && drop < WIDEST_SPACING;
    if (!isPlausible || line.right <= this.#marginAt(at) - line.size * FULL_LINE_TOLERANCE) return undefined;
    return Math.round(drop * SPACING_STEPS_IN_EM) / SPACING_STEPS_IN_EM;
  }
}
