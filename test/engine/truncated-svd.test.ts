import fc from 'fast-check';
import { Matrix, SingularValueDecomposition } from 'ml-matrix';
import { describe, expect, it } from 'vitest';
import { finish } from '../../src/engine/math/steps';
import { truncatedSvd } from '../../src/engine/math/truncated-svd';
import { dot, multiplyRow, normalise } from '../../src/engine/math/vectors';
import { randomOf, SEEDED } from '../support/prose';

function sparse(row: number[]) {
  return {
    indices: Int32Array.from(row.keys()).filter((i) => row[i] !== 0),
    values: Float32Array.from(row.filter(Boolean)),
  };
}

function svdOf(rows: number[][], rank: number, iterations = 1) {
  return finish(truncatedSvd(rows.map(sparse), rows[0].length, rank, iterations));
}

function near(values: number[], digits: number) {
  return values.map((value) => expect.closeTo(value, digits));
}

function columnOf(matrix: Float32Array, width: number, column: number) {
  return [...matrix].filter((_, at) => at % width === column);
}

describe('the ship and boat example', () => {
  const terms = [
    [1, 0, 1, 0, 0, 0],
    [0, 1, 0, 0, 0, 0],
    [1, 1, 0, 0, 0, 0],
    [1, 0, 0, 1, 1, 0],
    [0, 0, 0, 1, 0, 1],
  ];
  const documents = new Matrix(terms).transpose().to2DArray();

  it('has the known singular values', () => {
    expect(svdOf(documents, 5).values).toEqual(near([2.16, 1.59, 1.28, 1, 0.39], 2));
  });

  it('has the known first singular vector, up to its sign', () => {
    const first = columnOf(svdOf(documents, 2).vectors, 2, 0);
    expect(first.map(Math.abs)).toEqual(near([0.44, 0.13, 0.48, 0.7, 0.26], 2));
  });

  it('brings two documents that share no term close in two dimensions', () => {
    const { vectors } = svdOf(documents, 2);
    const a = multiplyRow(sparse(documents[1]), vectors, new Float32Array(2));
    const b = multiplyRow(sparse(documents[2]), vectors, new Float32Array(2));
    expect(dot(a, b)).toBeCloseTo(0.516, 3);
    expect(dot(normalise(a), normalise(b))).toBeCloseTo(0.937, 3);
  });
});

describe('a matrix of four blocks and some noise', () => {
  const BLOCKS = 4;
  const matrices = fc.nat().map((seed) => {
    const random = randomOf(seed);
    const entryAt = (row: number, column: number) => {
      const block = row % BLOCKS;
      return block === column % BLOCKS ? random(3) * (1 + block) : Number(random(20) === 0);
    };
    return Array.from({ length: 90 }, (_, row) => Array.from({ length: 48 }, (_, column) => entryAt(row, column)));
  });

  it('has the leading values of the full SVD', () => {
    const property = fc.property(matrices, (rows) => {
      const expected = new SingularValueDecomposition(new Matrix(rows)).diagonal;
      const ratios = svdOf(rows, BLOCKS, 3).values.map((value, i) => value / expected[i]);
      expect(ratios).toEqual(near([1, 1, 1, 1], 1));
    });
    fc.assert(property, { ...SEEDED, numRuns: 10 });
  });

  it('has the first vector of the full SVD, up to its sign', () => {
    const property = fc.property(matrices, (rows) => {
      const expected = new SingularValueDecomposition(new Matrix(rows)).rightSingularVectors.getColumn(0);
      const actual = columnOf(svdOf(rows, BLOCKS, 3).vectors, BLOCKS, 0);
      const cosine = expected.reduce((sum, entry, i) => sum + entry * actual[i], 0);
      expect(Math.abs(cosine)).toBeCloseTo(1, 3);
    });
    fc.assert(property, { ...SEEDED, numRuns: 10 });
  });
});

it('stops at the rank of the matrix', () => {
  const row = Array.from({ length: 40 }, (_, i) => i);
  expect(svdOf([row, row, row], 5).values).toHaveLength(1);
});

it('gives no values for an empty matrix', () => {
  expect(finish(truncatedSvd([], 0, 5, 1)).values).toEqual([]);
});
