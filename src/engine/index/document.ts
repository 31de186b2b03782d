import { type Format, proseOf } from '../formats/format';
import { LineMap, type Position } from '../text/line-map';
import type { Span } from '../text/span';
import { readUnits } from '../text/unit-reader';
import type { DistinctText } from './distinct-text';

/** A stretch of a document, in offsets. */
export interface Place extends Span {
  document: Document;
}

/** A block of prose that is long enough to be compared. */
export interface Paragraph extends Place {
  distinctText: DistinctText;
}

/** One version of a file. An edit makes a new one. */
export class Document {
  readonly paragraphs: Paragraph[] = [];
  /** The length of those paragraphs. */
  words = 0;
  /** Set when a later version, or nothing, has taken its place. */
  replaced = false;
  #lines: LineMap | undefined;

  constructor(
    readonly path: string,
    readonly text: string,
    readonly format: Format,
    /** For extracted text, the page of each paragraph. */
    readonly pages?: readonly number[],
  ) {}

  positionAt(offset: number): Position {
    return (this.#lines ??= new LineMap(this.text)).positionAt(offset);
  }

  /** Where an offset of extracted text stands in its file. Both count from 1. */
  printedAt(offset: number): { page?: number; paragraph?: number } {
    if (!this.format.isExtracted) return {};
    const paragraph = (this.positionAt(offset).line + 1) >> 1;
    return { page: this.pages?.[paragraph - 1], paragraph };
  }

  /** A stretch of the document as a reader sees it. */
  prose({ start, end }: Span): string {
    return proseOf(this.text.slice(start, end), this.format);
  }
}

const CLOSING_PUNCTUATION = /^[.!?;:。！？；：…"'”’)）」』`*_]{0,4}/;

/** Where a stretch of a paragraph's units stands in the source, with the punctuation that closes it. */
export function placeOfUnits(paragraph: Paragraph, units: Span): Place {
  const { document, start, end, distinctText } = paragraph;
  const [atStart, atEnd] = [units.start === 0, units.end === distinctText.units.length];
  if (atStart && atEnd) return paragraph;
  const source = document.text.slice(start, end);
  const { starts, ends } = readUnits(source, document.format.markup(source));
  const last = ends[units.end - 1];
  const closing = CLOSING_PUNCTUATION.exec(source.slice(last, last + 4))?.[0].length ?? 0;
  return { document, start: atStart ? start : start + starts[units.start], end: atEnd ? end : start + last + closing };
}

export function comparePaths(a: string, b: string): number {
  return a < b ? -1 : Number(a > b);
}

export function comparePlaces(a: Place, b: Place): number {
  return comparePaths(a.document.path, b.document.path) || a.start - b.start;
}
