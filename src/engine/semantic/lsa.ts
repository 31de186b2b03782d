/** Latent semantic analysis (Deerwester et al. 1990): texts are compared along the corpus's main singular vectors. */
import type { Steps } from '../math/steps';
import { truncatedSvd } from '../math/truncated-svd';
import { addScaled, type Dense, dot, normalise, type Sparse } from '../math/vectors';
import type { Vocabulary } from './vocabulary';

/** A fitted model, as it is cached. */
export interface LsaModel {
  terms: string[];
  dimensions: number;
  /** A row for each term. */
  projection: Dense;
}

/** With fewer paragraphs than this, which terms occur together is chance. */
export const LEAST_PARAGRAPHS = 50;
const MOST_CHOSEN_DIMENSIONS = 100;
/** Unless it is set, the number of dimensions is the least that keeps this share of the corpus's variance. */
const KEPT_VARIANCE = 0.5;
/** These bound the time and memory of a fit. What is left out is folded in. */
const MOST_TERMS = 20_000;
const MOST_ROWS = 30_000;
/** More would sharpen the last dimensions, which changes no verdict. */
const POWER_ITERATIONS = 1;

/** The terms that two or more texts share, the commonest first, and the texts over those terms alone. */
export function termMatrix(
  corpus: readonly Sparse[],
  vocabulary: Vocabulary,
  mostRows: number,
): { ids: number[]; rows: Sparse[] } {
  const stride = Math.max(corpus.length / mostRows, 1);
  const sample = Array.from({ length: Math.min(corpus.length, mostRows) }, (_, i) => corpus[Math.floor(i * stride)]);
  const { terms } = vocabulary;
  const holders = new Int32Array(terms.length);
  for (const { indices } of sample) for (const id of indices) holders[id]++;
  const ids = [...terms.keys()]
    .filter((id) => holders[id] > 1)
    .sort((a, b) => holders[b] - holders[a] || (terms[a] < terms[b] ? -1 : 1))
    .slice(0, MOST_TERMS);
  const columnOf = new Int32Array(terms.length).fill(-1);
  ids.forEach((id, column) => (columnOf[id] = column));
  const rows = sample.map(({ indices, values }) => ({
    indices: indices.map((id) => columnOf[id]).filter((column) => column >= 0),
    values: values.filter((_, i) => columnOf[indices[i]] >= 0),
  }));
  return { ids, rows };
}

function chooseDimensions(values: readonly number[], rows: readonly Sparse[]): number {
  let missing = KEPT_VARIANCE * rows.reduce((sum, row) => sum + dot(row.values, row.values), 0);
  const enough = values.findIndex((value) => (missing -= value * value) <= 0);
  return enough < 0 ? values.length : enough + 1;
}

/** Fits a model to weighted term vectors. With `dimensions` 0, their number is chosen from the data. */
export function* fitLsa(corpus: readonly Sparse[], vocabulary: Vocabulary, dimensions: number): Steps<LsaModel> {
  const { ids, rows } = termMatrix(corpus, vocabulary, MOST_ROWS);
  const { values, vectors } = yield* truncatedSvd(
    rows,
    ids.length,
    dimensions || MOST_CHOSEN_DIMENSIONS,
    POWER_ITERATIONS,
  );
  const kept = dimensions > 0 ? values.length : chooseDimensions(values, rows);
  const projection = kept === values.length ? vectors : vectors.filter((_, at) => at % values.length < kept);
  return { terms: ids.map((id) => vocabulary.terms[id]), dimensions: kept, projection };
}

/** Folds texts into a model's space, whether or not it was fitted on them. */
export class Lsa {
  readonly #rowOfTerm: Map<string, number>;
  readonly #rowOfId: number[] = [];
  readonly #vocabulary: Vocabulary;

  constructor(
    readonly model: LsaModel,
    vocabulary: Vocabulary,
  ) {
    this.#rowOfTerm = new Map(model.terms.map((term, row) => [term, row]));
    this.#vocabulary = vocabulary;
  }

  /** A vector of length 1, or of zeros if the model knows none of the terms. */
  project({ indices, values }: Sparse): Dense {
    const { dimensions, projection } = this.model;
    const vector = new Float32Array(dimensions);
    for (let i = 0; i < indices.length; i++) {
      const row = this.#rowOf(indices[i]);
      if (row >= 0) addScaled(vector, 0, projection, row * dimensions, dimensions, values[i]);
    }
    return normalise(vector);
  }

  #rowOf(id: number): number {
    const rows = this.#rowOfId;
    while (rows.length <= id) rows.push(this.#rowOfTerm.get(this.#vocabulary.terms[rows.length]) ?? -1);
    return rows[id];
  }
}
