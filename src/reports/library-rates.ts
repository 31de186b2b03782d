/** The rates of documents that are checked against a library. They are shares of all the body text. */
import { chaptersOf } from '../engine/borrowing/chapters';
import { CheckedDocument, type Source, type Tally } from '../engine/borrowing/checked-document';
import type { Finding } from '../engine/findings/finding';
import { type Matter, type MatterKind, matterOf } from '../engine/formats/matter/matter';
import { type Document, oncePerDocument } from '../engine/index/document';
import type { Span } from '../engine/text/span';
import { headingText } from './place-names';
import { type DocumentRate, findingsByDocument, share } from './rates';

export interface BodyRate {
  /** The length of the body. A Chinese character is one unit, and so is a word of another script. */
  units: number;
  duplicatedUnits: number;
  rate: number;
  /** Quotations that carry a citation are not counted as duplicated here. */
  rateWithoutQuotes: number;
}

export interface ChapterRate extends BodyRate {
  /** Empty for text that stands under no chapter's heading. */
  title: string;
}

export interface LibraryRate extends DocumentRate, BodyRate {
  /** Those that have body text. */
  chapters: ChapterRate[];
  /** The parts that were found and are not counted. */
  leftOut: MatterKind[];
}

export interface TalliedChapter {
  title: string;
  span: Span;
  tally: Tally;
}

export function checkedDocuments(documents: readonly Document[], findings: readonly Finding[]): CheckedDocument[] {
  return Array.from(findingsByDocument(documents, findings), ([document, own]) => new CheckedDocument(document, own));
}

/** Of one stretch of text, or of several together. */
export function bodyRateOf(tallies: readonly Tally[]): BodyRate {
  const sumOf = (count: (tally: Tally) => number): number => tallies.reduce((sum, tally) => sum + count(tally), 0);
  const units = sumOf(({ length }) => length);
  const duplicatedUnits = sumOf(({ borrowed }) => borrowed);
  const quotedUnits = sumOf(({ byKind }) => byKind.quoted);
  return {
    units,
    duplicatedUnits,
    rate: share(duplicatedUnits, units),
    rateWithoutQuotes: share(duplicatedUnits - quotedUnits, units),
  };
}

export function talliedChapters(checked: CheckedDocument): TalliedChapter[] {
  const { document, body } = checked;
  return chaptersOf(document)
    .map((span) => {
      const title = span.title ? headingText(document, span.title) : '';
      return { title, span, tally: checked.tally(body.unitsOfBlocksIn(span)) };
    })
    .filter(({ tally }) => tally.length > 0);
}

export function sourceRateOf({ borrowed }: Source, { body }: CheckedDocument): number {
  return share(borrowed, body.length);
}

export const matterIn = oncePerDocument(({ text, format }): readonly Matter[] =>
  matterOf(text, format.blocks(text), format),
);

export function leftOutOf(document: Document): MatterKind[] {
  return [...new Set(matterIn(document).map(({ kind }) => kind))];
}

/** The source that several documents have most from, with its share of all their text. */
export function largestSourceOf(all: readonly CheckedDocument[]): { path: string; rate: number } | undefined {
  const borrowedByPath = new Map<string, number>();
  for (const { document, borrowed } of all.flatMap((checked) => checked.sources())) {
    borrowedByPath.set(document.path, (borrowedByPath.get(document.path) ?? 0) + borrowed);
  }
  const length = all.reduce((sum, { body }) => sum + body.length, 0);
  const sources = Array.from(borrowedByPath, ([path, borrowed]) => ({ path, rate: share(borrowed, length) }));
  return sources.sort((a, b) => b.rate - a.rate).at(0);
}

export function libraryRate(checked: CheckedDocument): LibraryRate {
  const { document, body } = checked;
  const wordsOf = (spans: readonly Span[]): number => spans.reduce((sum, span) => sum + body.wordsIn(span), 0);
  return {
    path: document.path,
    words: body.wordsIn(),
    duplicatedWords: wordsOf(checked.stretches),
    ...bodyRateOf([checked.tally()]),
    sources: checked.sources().map((source) => ({
      path: source.document.path,
      words: wordsOf(source.spans),
      rate: sourceRateOf(source, checked),
    })),
    chapters: talliedChapters(checked).map(({ title, tally }) => ({ title, ...bodyRateOf([tally]) })),
    leftOut: leftOutOf(document),
  };
}
