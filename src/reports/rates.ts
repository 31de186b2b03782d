/** How much of each document is duplicated, and from where. */
import { comparePaths, type Document } from '../engine/index/document';
import type { Finding } from '../engine/findings/finding';
import { wordsFrom } from '../engine/findings/passages';

export interface DocumentRate {
  path: string;
  /** The denominator: the words of the paragraphs that are compared. Two Chinese characters count as one. */
  words: number;
  duplicatedWords: number;
  rate: number;
  /** The most important first. A passage counts for each source that has it, so the shares may add up to more. */
  sources: { path: string; words: number; rate: number }[];
}

export const DENOMINATOR =
  'the words of the paragraphs that are long enough to compare; headings, code and bibliographies do not count, and two Chinese characters are one word';
const MOST_SOURCES = 10;

export function formatRate(rate: number): string {
  return `${(rate * 100).toFixed(1)}%`;
}

export function wordsOf(documents: readonly Document[]): number {
  return documents.reduce((sum, { words }) => sum + words, 0);
}

function share(part: number, whole: number): number {
  return Math.round((1e4 * part) / (whole || 1)) / 1e4;
}

function duplicatedWordsOf(findings: readonly Finding[]): number {
  return findings.reduce((sum, { words }) => sum + words, 0);
}

/** The share of some documents' compared words that stand in their findings. */
export function rateOf(documents: readonly Document[], findings: readonly Finding[]): number {
  return share(duplicatedWordsOf(findings), wordsOf(documents));
}

/** The words that a document's findings have in common with each source. */
export function wordsBySource(findings: readonly Finding[]): Map<string, number> {
  const sources = new Map<string, number>();
  for (const finding of findings) {
    const hasPassages = finding.sources.some(({ kind }) => kind === 'contained');
    finding.sources.forEach(({ place: { document } }, i, all) => {
      if (all.findIndex(({ place }) => place.document === document) === i)
        sources.set(
          document.path,
          (sources.get(document.path) ?? 0) + (hasPassages ? wordsFrom(finding, document) : finding.words),
        );
    });
  }
  return sources;
}

export function findingsByDocument(
  documents: readonly Document[],
  findings: readonly Finding[],
): Map<Document, Finding[]> {
  const byDocument = new Map(documents.map((document) => [document, [] as Finding[]]));
  for (const finding of findings) byDocument.get(finding.place.document)?.push(finding);
  return byDocument;
}

export function documentRate(document: Document, findings: readonly Finding[]): DocumentRate {
  const { words } = document;
  const sources = [...wordsBySource(findings)]
    .sort((a, b) => b[1] - a[1] || comparePaths(a[0], b[0]))
    .slice(0, MOST_SOURCES);
  return {
    path: document.path,
    words,
    duplicatedWords: Math.round(duplicatedWordsOf(findings) * 2) / 2,
    rate: rateOf([document], findings),
    sources: sources.map(([path, shared]) => ({ path, words: Math.round(shared * 2) / 2, rate: share(shared, words) })),
  };
}

export function documentRates(documents: readonly Document[], findings: readonly Finding[]): DocumentRate[] {
  return [...findingsByDocument(documents, findings)].map(([document, own]) => documentRate(document, own));
}
