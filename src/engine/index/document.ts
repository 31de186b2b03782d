import { type Format, proseOf } from '../formats/format';
import { Layout } from '../formats/layout';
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
  /** Where its headings, short lines and code stand, as well as those paragraphs. */
  layout = new Layout();
  /** That of its texts. */
  partition = 0;
  /**
   * What has been worked out from it, by the function that did so. A weak map by document would gain a key with each
   * keystroke, and keep that room after the documents are collected.
   */
  readonly derived = new Map<unknown, unknown>();
  #lines: LineMap | undefined;

  constructor(
    readonly path: string,
    readonly text: string,
    readonly format: Format,
    /** For extracted text, the page of each paragraph. */
    readonly pages?: readonly number[],
  ) {}

  positionAt(offset: number): Position {
    this.#lines ??= new LineMap(this.text);
    return this.#lines.positionAt(offset);
  }

  /** Where an offset of extracted text stands in its file. Both count from 1. */
  printedAt(offset: number): { page?: number; paragraph?: number } {
    if (!this.format.isExtracted) return {};
    // Extracted text has a paragraph on every other line.
    const paragraph = Math.ceil(this.positionAt(offset).line / 2);
    return { page: this.pages?.[paragraph - 1], paragraph };
  }

  /** A stretch of the document as it is written. */
  source({ start, end }: Span): string {
    return this.text.slice(start, end);
  }

  /** A stretch of the document as a reader sees it. */
  prose(span: Span): string {
    return proseOf(this.source(span), this.format);
  }
}

const CLOSING_PUNCTUATION = /^[.!?;:。！？；：…"'”’)）」』`*_]*/;
const LONGEST_CLOSING = 4;

/** Where a stretch of a paragraph's units stands in the source, with the punctuation that closes it. */
export function placeOfUnits(paragraph: Paragraph, units: Span): Place {
  const isAtStart = units.start === 0;
  const isAtEnd = units.end === paragraph.distinctText.units.length;
  if (isAtStart && isAtEnd) return paragraph;

  const { document } = paragraph;
  const source = document.source(paragraph);
  const { starts, ends } = readUnits(source, document.format.markup(source));
  const lastUnitEnd = ends[units.end - 1];
  const closing = CLOSING_PUNCTUATION.exec(source.slice(lastUnitEnd, lastUnitEnd + LONGEST_CLOSING))?.[0] ?? '';
  return {
    document,
    start: isAtStart ? paragraph.start : paragraph.start + starts[units.start],
    end: isAtEnd ? paragraph.end : paragraph.start + lastUnitEnd + closing.length,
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
