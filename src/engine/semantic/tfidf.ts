import { normalise, type Sparse } from '../math/vectors';
import type { Vocabulary } from './vocabulary';

/** A smaller corpus is topped up to this many documents with what is known of everyday text. */
const ENOUGH_DOCUMENTS = 500;
/** The share of everyday documents that is taken to hold a term about which nothing is known. */
const UNKNOWN_COMMONNESS = 0.005;

/** The smoothed inverse document frequency of something that `holders` of `documents` have. */
export function inverseFrequency(
  holders: number,
  documents: number,
  commonness: () => number | undefined = () => undefined,
): number {
  const missing = Math.max(ENOUGH_DOCUMENTS - documents, 0);
  const everyday = missing > 0 ? missing * (commonness() ?? UNKNOWN_COMMONNESS) : 0;
  return Math.log((documents + missing + 1) / (holders + everyday + 1)) + 1;
}

/** By term, the number of texts that hold it. */
export function countHolders(corpus: readonly Sparse[], vocabulary: Vocabulary): Int32Array {
  const holders = new Int32Array(vocabulary.terms.length);
  for (const { indices } of corpus) {
    for (let i = 0; i < indices.length; i++) holders[indices[i]]++;
  }
  return holders;
}

/** Repeats count logarithmically, so that one term cannot drown the others. */
export function dampened(count: number): number {
  return 1 + Math.log(count);
}

/** Weights term counts by how rare each term was in a corpus. A term that the corpus lacked is as rare as can be. */
export class TfIdf {
  /** By term, the number of documents that held it. */
  readonly holders: Int32Array;
  readonly documents: number;
  readonly #vocabulary: Vocabulary;
  readonly #weights = new Map<number, number>();

  constructor(corpus: readonly Sparse[], vocabulary: Vocabulary) {
    this.#vocabulary = vocabulary;
    this.documents = corpus.length;
    this.holders = countHolders(corpus, vocabulary);
  }

  weightOf(term: number): number {
    let weight = this.#weights.get(term);
    if (weight === undefined) {
      const { segmenter, terms } = this.#vocabulary;
      weight = inverseFrequency(this.holders.at(term) ?? 0, this.documents, () => segmenter.commonness(terms[term]));
      this.#weights.set(term, weight);
    }
    return weight;
  }

  /** A vector of length 1. */
  weigh({ indices, values }: Sparse): Sparse {
    const weighted = values.map((count, i) => dampened(count) * this.weightOf(indices[i]));
    return { indices, values: normalise(weighted) };
  }
}
