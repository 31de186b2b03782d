import { reindexed, type Sparse } from '../math/vectors';
import { countHolders } from './tfidf';
import type { Vocabulary } from './vocabulary';

/** Texts over the terms that two or more of them share. */
export interface TermMatrix {
  /** By column, the commonest first. */
  termIds: number[];
  rows: Sparse[];
}

/** This bounds the time and memory of a fit. */
const MOST_TERMS = 20_000;

/** At most `most` texts, at even intervals. */
function sampleOf(corpus: readonly Sparse[], most: number): Sparse[] {
  const stride = Math.max(corpus.length / most, 1);
  return Array.from({ length: Math.min(corpus.length, most) }, (_, i) => corpus[Math.floor(i * stride)]);
}

/** What a model is fitted to. A corpus of more than `mostRows` texts is sampled. */
export function termMatrix(corpus: readonly Sparse[], vocabulary: Vocabulary, mostRows: number): TermMatrix {
  const sample = sampleOf(corpus, mostRows);
  const { terms } = vocabulary;
  const holders = countHolders(sample, vocabulary);
  // Ties go by the terms themselves, since their ids depend on the order of reading.
  const alphabetically = (a: number, b: number): number => (terms[a] < terms[b] ? -1 : 1);
  const termIds = [...terms.keys()]
    .filter((id) => holders[id] > 1)
    .sort((a, b) => holders[b] - holders[a] || alphabetically(a, b))
    .slice(0, MOST_TERMS);

  const columnOf = new Int32Array(terms.length).fill(-1);
  for (const [column, id] of termIds.entries()) columnOf[id] = column;
  return { termIds, rows: sample.map((text) => reindexed(text, (id) => columnOf[id])) };
}
