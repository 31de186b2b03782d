/** What the texts of a page and its translation show, worked out once for each version of the two. */
import { type ConflictingPair, fromOtherSide } from '../counterparts/pair';
import { type Document, oncePerDocument } from '../index/document';
import type { DuplicateIndex } from '../index/duplicate-index';
import { alignPages } from './alignment';
import { differingValuesOf } from './differing-values';
import { type Omission, omissionsOf } from './omissions';

/** Which pages translate which, by their paths. */
export interface TranslatedPages {
  sourceOf(path: string): string | undefined;
  translationsOf(path: string): readonly string[];
}

export interface Comparison {
  /** Each has its `here` in the source. */
  conflicts: ConflictingPair[];
  omissions: Omission[];
}

const comparisonsWithSource = oncePerDocument(() => new WeakMap<Document, Comparison>());

export function compareTranslation(source: Document, translation: Document): Comparison {
  const known = comparisonsWithSource(translation).get(source);
  if (known) return known;
  const alignment = alignPages(source, translation);
  const comparison = { conflicts: differingValuesOf(alignment), omissions: omissionsOf(alignment) };
  comparisonsWithSource(translation).set(source, comparison);
  return comparison;
}

/** The page that a document translates, if the index has it. */
export function sourceDocumentOf(path: string, pages: TranslatedPages, index: DuplicateIndex): Document | undefined {
  const sourcePath = pages.sourceOf(path);
  return sourcePath === undefined ? undefined : index.document(sourcePath);
}

/** The conflicts of a document with its source and with its translations. Each has its `here` in the document. */
export function translationConflictsIn(
  document: Document,
  pages: TranslatedPages,
  index: DuplicateIndex,
): ConflictingPair[] {
  const source = sourceDocumentOf(document.path, pages, index);
  const withSource = source ? compareTranslation(source, document).conflicts.map(fromOtherSide) : [];
  const translations = pages.translationsOf(document.path).flatMap((path) => index.document(path) ?? []);
  return [...withSource, ...translations.flatMap((each) => compareTranslation(document, each).conflicts)];
}
