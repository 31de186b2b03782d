/** How much of each document is duplicated, and from where. */
import { comparePaths, type Document } from '../engine/index/document';
import type { Finding } from '../engine/findings/finding';
import { wordsBySource } from '../engine/findings/source-shares';

export interface DocumentRate {
  path: string;
  /** The denominator: the words of the paragraphs that are compared. Two Chinese characters count as one. */
  words: number;
  duplicatedWords: number;
  rate: number;
  /** The most important first. A passage counts for each source that has it, so the shares may add up to more. */
  sources: { path: string; words: number; rate: number }[];
}

/** What documents are ranked by. It costs far less to work out than their sources. */
type Rated = Pick<DocumentRate, 'rate' | 'words'>;

const MOST_SOURCES = 10;
/** Rates are rounded to four decimals. */
export const RATE_STEPS = 10_000;

export function wordsOf(documents: readonly Document[]): number {
  return documents.reduce((sum, { words }) => sum + words, 0);
}

export function share(part: number, whole: number): number {
  return Math.round((RATE_STEPS * part) / (whole || 1)) / RATE_STEPS;
}

/** Half a word is one Chinese character, the least that can be counted. */
function roundToHalf(words: number): number {
  return Math.round(words * 2) / 2;
}

function duplicatedWordsOf(findings: readonly Finding[]): number {
  return findings.reduce((sum, { words }) => sum + words, 0);
}

/** The share of some documents' compared words that stand in their findings. */
export function rateOf(documents: readonly Document[], findings: readonly Finding[]): number {
  return share(duplicatedWordsOf(findings), wordsOf(documents));
}

export function findingsByDocument(
  documents: readonly Document[],
  findings: readonly Finding[],
): Map<Document, Finding[]> {
  const byDocument = new Map<Document, Finding[]>(documents.map((document) => [document, []]));
  for (const finding of findings) byDocument.get(finding.place.document)?.push(finding);
  return byDocument;
}

export function documentRate(document: Document, findings: readonly Finding[]): DocumentRate {
  const { words } = document;
  const sources = Array.from(wordsBySource(findings), ([path, shared]) => ({ path, shared }))
    .sort((a, b) => b.shared - a.shared || comparePaths(a.path, b.path))
    .slice(0, MOST_SOURCES);
  return {
    path: document.path,
    words,
    duplicatedWords: roundToHalf(duplicatedWordsOf(findings)),
    rate: rateOf([document], findings),
    sources: sources.map(({ path, shared }) => ({ path, words: roundToHalf(shared), rate: share(shared, words) })),
  };
}

export function highestRateFirst(a: Rated, b: Rated): number {
  return b.rate - a.rate || b.words - a.words;
}
