/** Latent semantic analysis (Deerwester et al. 1990): texts are compared along the corpus's main singular vectors. */
import type { Steps } from '../math/steps';
import { truncatedSvd } from '../math/truncated-svd';
import { addScaled, type Dense, dot, normalise, type Sparse } from '../math/vectors';
import { termMatrix } from './term-matrix';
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
/** This bounds the time and memory of a fit. The texts that are left out are folded in. */
const MOST_ROWS = 30_000;
/** More would sharpen the last dimensions, which changes no verdict. */
const POWER_ITERATIONS = 1;

function chooseDimensions(singularValues: readonly number[], rows: readonly Sparse[]): number {
  const totalVariance = rows.reduce((sum, row) => sum + dot(row.values, row.values), 0);
  let missingVariance = KEPT_VARIANCE * totalVariance;
  for (const [i, value] of singularValues.entries()) {
    missingVariance -= value * value;
    if (missingVariance <= 0) return i + 1;
  }
  return singularValues.length;
}

/** The first `count` columns of a row-major matrix. */
function firstColumns(matrix: Dense, width: number, count: number): Dense {
  return count === width ? matrix : matrix.filter((_, at) => at % width < count);
}

/** Fits a model to weighted term vectors. With `dimensions` 0, their number is chosen from the data. */
export function* fitLsa(corpus: readonly Sparse[], vocabulary: Vocabulary, dimensions: number): Steps<LsaModel> {
  const { termIds, rows } = termMatrix(corpus, vocabulary, MOST_ROWS);
  const rank = dimensions || MOST_CHOSEN_DIMENSIONS;
  const { values, vectors } = yield* truncatedSvd(rows, termIds.length, rank, POWER_ITERATIONS);
  const kept = dimensions > 0 ? values.length : chooseDimensions(values, rows);
  return {
    terms: termIds.map((id) => vocabulary.terms[id]),
    dimensions: kept,
    projection: firstColumns(vectors, values.length, kept),
  };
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

  /** The row of a term in the projection, or -1. The vocabulary keeps growing, so the table is filled on demand. */
  #rowOf(id: number): number {
    const rows = this.#rowOfId;
    while (rows.length <= id) {
      const term = this.#vocabulary.terms[rows.length];
      rows.push(this.#rowOfTerm.get(term) ?? -1);
    }
    return rows[id];
  }
}
