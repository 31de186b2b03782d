export type Dense = Float32Array;

/** The entries of a vector that are not zero. */
export interface Sparse {
  indices: Int32Array;
  values: Float32Array;
}

export function sumOf(values: ArrayLike<number>): number {
  let sum = 0;
  for (let i = 0; i < values.length; i++) sum += values[i];
  return sum;
}

export function isZero(vector: Dense): boolean {
  return !vector.some(Boolean);
}

export function dot(a: Dense, b: Dense): number {
  // Four sums let the processor overlap the additions.
  let sum0 = 0;
  let sum1 = 0;
  let sum2 = 0;
  let sum3 = 0;
  let i = 0;
  for (const end = a.length - 3; i < end; i += 4) {
    sum0 += a[i] * b[i];
    sum1 += a[i + 1] * b[i + 1];
    sum2 += a[i + 2] * b[i + 2];
    sum3 += a[i + 3] * b[i + 3];
  }
  for (; i < a.length; i++) sum0 += a[i] * b[i];
  return sum0 + sum1 + sum2 + sum3;
}

/** Adds `weight` times a stretch of `source` to a stretch of `target`. */
export function addScaled(
  target: Dense,
  targetStart: number,
  source: Dense,
  sourceStart: number,
  length: number,
  weight: number,
): void {
  const end = targetStart + length;
  let to = targetStart;
  let from = sourceStart;
  // Four at a time, since fitting a model spends most of its time in this loop.
  for (; to + 3 < end; to += 4, from += 4) {
    target[to] += weight * source[from];
    target[to + 1] += weight * source[from + 1];
    target[to + 2] += weight * source[from + 2];
    target[to + 3] += weight * source[from + 3];
  }
  for (; to < end; to++, from++) target[to] += weight * source[from];
}

/** Scales a vector to length 1, in place. The zero vector stays as it is. */
export function normalise(vector: Dense): Dense {
  const length = Math.sqrt(dot(vector, vector));
  if (length > 0) {
    for (let i = 0; i < vector.length; i++) vector[i] /= length;
  }
  return vector;
}

/** Writes the product of a sparse row and a row-major matrix to `product`, whose length is the matrix's width. */
export function multiplyRow({ indices, values }: Sparse, matrix: Dense, product: Dense): Dense {
  const width = product.length;
  product.fill(0);
  for (let i = 0; i < indices.length; i++) addScaled(product, 0, matrix, indices[i] * width, width, values[i]);
  return product;
}

/** A sparse vector with other indices. An entry whose new index is negative is left out. */
export function reindexed({ indices, values }: Sparse, newIndexOf: (index: number) => number): Sparse {
  const newIndices = indices.map(newIndexOf);
  return {
    indices: newIndices.filter((index) => index >= 0),
    values: values.filter((_, i) => newIndices[i] >= 0),
  };
}

/** One sparse vector spread out, for many quick dot products with others. */
export class Scattered {
  #dense = new Float32Array(0);
  #vector: Sparse | undefined;

  /** Takes the place of the vector that was set before. */
  set(vector: Sparse): this {
    for (const index of this.#vector?.indices ?? []) this.#dense[index] = 0;
    const size = vector.indices.reduce((most, index) => Math.max(most, index + 1), 0);
    if (size > this.#dense.length) this.#dense = new Float32Array(size * 2);
    for (let i = 0; i < vector.indices.length; i++) this.#dense[vector.indices[i]] = vector.values[i];
    this.#vector = vector;
    return this;
  }

  at(index: number): number {
    return index < this.#dense.length ? this.#dense[index] : 0;
  }

  dot({ indices, values }: Sparse): number {
    let sum = 0;
    for (let i = 0; i < indices.length; i++) sum += this.at(indices[i]) * values[i];
    return sum;
  }
}
