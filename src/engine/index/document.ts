import { type Format, proseOf } from '../formats/format';
import { Layout } from '../formats/layout';
import { CellMap } from '../text/cells';
import { LineMap, type Position } from '../text/line-map';
import type { Span } from '../text/span';
import { readUnits, type Units } from '../text/unit-reader';
import type { DistinctText } from './distinct-text';

/** A stretch of a document, in offsets. */
export interface Place extends Span {
  document: Document;
}

/** Prose that is long enough to be compared: a block, what boilerplate leaves of one, or a run of short ones. */
export interface Paragraph extends Place {
  distinctText: DistinctText;
}

const BETWEEN_LINES = ' / ';

/** One version of a file. An edit makes a new one. */
export class Document {
  readonly paragraphs: Paragraph[] = [];
  /** The length of those paragraphs. */
  words = 0;
  /** Where its headings, short lines and code stand, as well as those paragraphs. */
  layout = new Layout();
  /** The stretches that quote the boilerplate, in order. No paragraph reaches into one. */
  masked: readonly Span[] = [];
  /** Whether a paragraph may be a run of short blocks. */
  hasRuns = false;
  /** That of its texts. */
  partition = 0;
  /**
   * What has been worked out from it, by the function that did so. A weak map by document would gain a key with each
   * keystroke, and keep that room after the documents are collected.
   */
  readonly derived = new Map<unknown, unknown>();
  #lines: LineMap | CellMap | undefined;

  constructor(
    readonly path: string,
    readonly text: string,
    readonly format: Format,
    /** For extracted text, the page of each paragraph. */
    readonly pages?: readonly number[],
  ) {}

  positionAt(offset: number): Position {
    this.#lines ??= this.format.hasCells ? new CellMap(this.text) : new LineMap(this.text);
    return this.#lines.positionAt(offset);
  }

  /** Where an offset of extracted text stands in its file. Both count from 1. */
  printedAt(offset: number): { page?: number; paragraph?: number } {
    if (!this.format.isExtracted || this.format.hasCells) return {};
    // Extracted text has a paragraph on every other line.
    const paragraph = Math.ceil(this.positionAt(offset).line / 2);
    return { page: this.pages?.[paragraph - 1], paragraph };
  }

  /** A stretch of the document as it is written. */
  source({ start, end }: Span): string {
    return this.text.slice(start, end);
  }

  /** The units of a stretch. Their offsets count from its start. */
  units(span: Span): Units {
    const source = this.source(span);
    return readUnits(source, this.format.markup(source));
  }

  /** A stretch of the document as a reader sees it. */
  prose(span: Span): string {
    if (!this.hasRuns) return proseOf(this.source(span), this.format);
    const lines = this.linesOf(span).map((line) => proseOf(this.source(line), this.format));
    return lines.filter((line) => line !== '').join(BETWEEN_LINES);
  }

  /** What a stretch of a run has of each of its blocks. A stretch of any other paragraph is its own one line. */
  linesOf(span: Span): Span[] {
    const { layout } = this;
    const first = this.hasRuns ? layout.indexOf(span.start) : -1;
    if (first < 0) return [span];
    const lines: Span[] = [];
    for (let part = first; part < layout.count && layout.spanAt(part).start < span.end; part++) {
      const { start, end } = layout.spanAt(part);
      const isNote = start < (lines.at(-1)?.end ?? 0);
      if (isNote) continue;
      lines.push({ start: Math.max(start, span.start), end: Math.min(end, span.end) });
    }
    return lines;
  }
}

/** Works something out once for each version of a file. */
export function oncePerDocument<Result>(read: (document: Document) => Result): (document: Document) => Result {
  return (document) => {
    if (!document.derived.has(read)) document.derived.set(read, read(document));
    return document.derived.get(read) as Result;
  };
}

const CLOSING_PUNCTUATION = /^[.!?;:。！？；：…"'”’)）」』`*_]*/;
const LONGEST_CLOSING = 4;

/** A line of a paragraph, with the offsets of its units in it. */
interface ReadLine extends Span {
  units: Units;
  /** How many units of the paragraph come before its own. */
  unitsBefore: number;
}

function readLines(paragraph: Paragraph): ReadLine[] {
  const { document } = paragraph;
  const lines: ReadLine[] = [];
  let unitsBefore = 0;
  for (const { start, end } of document.linesOf(paragraph)) {
    const units = document.units({ start, end });
    lines.push({ start, end, units, unitsBefore });
    unitsBefore += units.hashes.length;
  }
  return lines;
}

function lineWith(unit: number, lines: readonly ReadLine[]): ReadLine {
  return lines.findLast(({ unitsBefore }) => unitsBefore <= unit) ?? lines[0];
}

function startOfUnit(unit: number, lines: readonly ReadLine[]): number {
  const { start, units, unitsBefore } = lineWith(unit, lines);
  return unit === unitsBefore ? start : start + units.starts[unit - unitsBefore];
}

function endOfUnit(unit: number, lines: readonly ReadLine[], { text }: Document): number {
  const { start, end, units, unitsBefore } = lineWith(unit, lines);
  if (unit === unitsBefore + units.hashes.length - 1) return end;
  const unitEnd = start + units.ends[unit - unitsBefore];
  const closing = CLOSING_PUNCTUATION.exec(text.slice(unitEnd, unitEnd + LONGEST_CLOSING))?.[0] ?? '';
  return unitEnd + closing.length;
}

/** Where a stretch of a paragraph's units stands in the source, with the punctuation that closes it. */
export function placeOfUnits(paragraph: Paragraph, units: Span): Place {
  const isAtStart = units.start === 0;
  const isAtEnd = units.end === paragraph.distinctText.units.length;
  if (isAtStart && isAtEnd) return paragraph;

  const { document } = paragraph;
  const lines = readLines(paragraph);
  return {
    document,
    start: isAtStart ? paragraph.start : startOfUnit(units.start, lines),
    end: isAtEnd ? paragraph.end : endOfUnit(units.end - 1, lines, document),
  };
}

/** Whether a block starts where a paragraph does, and so is long enough to be compared. */
export function startsParagraph({ document, start }: Place): boolean {
  return document.paragraphs.some((paragraph) => paragraph.start === start);
}

export function comparePaths(a: string, b: string): number {
  if (a === b) return 0;
  return a < b ? -1 : 1;
}

export function comparePlaces(a: Place, b: Place): number {
  return comparePaths(a.document.path, b.document.path) || a.start - b.start;
}

/** Whether a file or a path of the index names a document that was never saved. */
export function isUntitled(name: string): boolean {
  return name.startsWith('untitled:');
}
