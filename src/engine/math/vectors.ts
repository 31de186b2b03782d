export type Dense = Float32Array;

/** The entries of a vector that are not zero. */
export interface Sparse {
  indices: Int32Array;
  values: Float32Array;
}

export function dot(a: Dense, b: Dense): number {
  // Four sums let the processor overlap the additions.
  let s0 = 0;
  let s1 = 0;
  let s2 = 0;
  let s3 = 0;
  let i = 0;
  for (const end = a.length - 3; i < end; i += 4) {
    s0 += a[i] * b[i];
    s1 += a[i + 1] * b[i + 1];
    s2 += a[i + 2] * b[i + 2];
    s3 += a[i + 3] * b[i + 3];
  }
  for (; i < a.length; i++) s0 += a[i] * b[i];
  return s0 + s1 + s2 + s3;
}

/** Adds `weight` times `length` values of `source` from `j` to those of `target` from `i`. */
export function addScaled(target: Dense, i: number, source: Dense, j: number, length: number, weight: number): void {
  const end = i + length;
  for (; i + 3 < end; i += 4, j += 4) {
    target[i] += weight * source[j];
    target[i + 1] += weight * source[j + 1];
    target[i + 2] += weight * source[j + 2];
    target[i + 3] += weight * source[j + 3];
  }
  for (; i < end; i++, j++) target[i] += weight * source[j];
}

/** Scales a vector to length 1, in place. The zero vector stays as it is. */
export function normalise(vector: Dense): Dense {
  const length = Math.sqrt(dot(vector, vector));
  if (length > 0) for (let i = 0; i < vector.length; i++) vector[i] /= length;
  return vector;
}

/** Writes the product of a sparse row and a row-major matrix to `product`, whose length is the matrix's width. */
export function multiplyRow({ indices, values }: Sparse, matrix: Dense, product: Dense): Dense {
  product.fill(0);
  for (let i = 0; i < indices.length; i++)
    addScaled(product, 0, matrix, indices[i] * product.length, product.length, values[i]);
  return product;
}

/** One sparse vector spread out, for many quick dot products with others. */
export class Scattered {
  #dense = new Float32Array(0);
  #vector: Sparse | undefined;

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
