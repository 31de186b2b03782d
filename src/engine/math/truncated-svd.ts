/**
 * The largest singular values of a sparse matrix, by randomised subspace iteration (Halko, Martinsson and Tropp 2011).
 */
import { EigenvalueDecomposition, Matrix } from 'ml-matrix';
import { Random } from './random';
import { forEachStep, part, type Steps } from './steps';
import { symmetricMatrix } from './symmetric-matrix';
import { addScaled, type Dense, multiplyRow, type Sparse } from './vectors';

export interface TruncatedSvd {
  /** Descending. Fewer than were asked for if the matrix's rank is lower. */
  values: number[];
  /** The right singular vectors: a row for each column of the matrix, and in it an entry for each value. */
  vectors: Dense;
}

/** The basis has this many vectors more than are asked for, which makes the last of those more exact. */
const OVERSAMPLING = 8;
/** In single precision, an eigenvalue this far below the largest is rounding error. */
const NEGLIGIBLE = 1e-6;

/** A tall row-major matrix. */
interface Tall {
  data: Dense;
  width: number;
}

interface Eigenpair {
  value: number;
  vector: number[];
}

/** `basis` multiplied by the matrix and then by its transpose, in one pass over the rows. */
function* multiplyBothWays(rows: readonly Sparse[], basis: Tall): Steps<Tall> {
  const { data, width } = basis;
  const result = new Float32Array(data.length);
  const product = new Float32Array(width);
  yield* forEachStep(rows, (row) => {
    multiplyRow(row, data, product);
    for (let i = 0; i < row.indices.length; i++) {
      addScaled(result, row.indices[i] * width, product, 0, width, row.values[i]);
    }
  });
  return { data: result, width };
}

/** The product `aᵀb`. It must be symmetric, since only half of it is computed. */
function symmetricProduct(a: Tall, b: Tall): Matrix {
  const { width } = a;
  const upper = new Float32Array(width * width);
  for (let rowStart = 0; rowStart < a.data.length; rowStart += width) {
    for (let i = 0; i < width; i++) {
      const diagonal = i * width + i;
      addScaled(upper, diagonal, b.data, rowStart + i, width - i, a.data[rowStart + i]);
    }
  }
  return symmetricMatrix(width, (row, column) => upper[column * width + row]);
}

/** The eigenvalues that are not negligible, largest first, each with its vector. */
function eigenpairsOf(symmetric: Matrix): Eigenpair[] {
  const { realEigenvalues, eigenvectorMatrix } = new EigenvalueDecomposition(symmetric, { assumeSymmetric: true });
  const floor = Math.max(...realEigenvalues, 0) * NEGLIGIBLE;
  return realEigenvalues
    .map((value, i) => ({ value, vector: eigenvectorMatrix.getColumn(i) }))
    .filter(({ value }) => value > floor)
    .sort((a, b) => b.value - a.value);
}

/** A tall matrix multiplied by a small one, which is given as its columns. */
function multiplyBySmall(tall: Tall, columns: readonly number[][]): Tall {
  const width = columns.length;
  const entryAt = (at: number): number => columns[at % width][Math.floor(at / width)];
  const small = Float32Array.from({ length: tall.width * width }, (_, at) => entryAt(at));
  const height = tall.data.length / tall.width;
  const data = new Float32Array(height * width);
  const indices = Int32Array.from({ length: tall.width }, (_, i) => i);
  for (let row = 0; row < height; row++) {
    const values = tall.data.subarray(row * tall.width, (row + 1) * tall.width);
    multiplyRow({ indices, values }, small, data.subarray(row * width, (row + 1) * width));
  }
  return { data, width };
}

/** An orthonormal basis for the columns. It is narrower if they depend on one another. */
function orthonormalise(tall: Tall): Tall {
  const eigenpairs = eigenpairsOf(symmetricProduct(tall, tall));
  const columns = eigenpairs.map(({ value, vector }) => vector.map((entry) => entry / Math.sqrt(value)));
  return multiplyBySmall(tall, columns);
}

function identityBasis(size: number): Tall {
  const data = new Float32Array(size * size);
  for (let i = 0; i < size; i++) data[i * size + i] = 1;
  return { data, width: size };
}

function randomBasis(height: number, width: number): Tall {
  const random = new Random();
  return { data: Float32Array.from({ length: height * width }, () => random.next() - 0.5), width };
}

export function* truncatedSvd(
  rows: readonly Sparse[],
  columns: number,
  rank: number,
  iterations: number,
): Steps<TruncatedSvd> {
  // Where the basis would be as wide as the matrix, the identity is exact, and better conditioned than noise.
  const isExact = rank + OVERSAMPLING >= columns;
  const refinements = isExact ? 0 : iterations;
  const passes = refinements + 1;
  let basis = isExact ? identityBasis(columns) : randomBasis(columns, rank + OVERSAMPLING);
  for (let pass = 0; pass < refinements && basis.width > 0; pass++) {
    const product = yield* part(multiplyBothWays(rows, basis), pass / passes, (pass + 1) / passes);
    basis = orthonormalise(product);
  }
  if (basis.width === 0) return { values: [], vectors: new Float32Array(0) };

  const product = yield* part(multiplyBothWays(rows, basis), refinements / passes, 1);
  const eigenpairs = eigenpairsOf(symmetricProduct(basis, product)).slice(0, rank);
  const eigenvectors = eigenpairs.map(({ vector }) => vector);
  return {
    values: eigenpairs.map(({ value }) => Math.sqrt(value)),
    vectors: multiplyBySmall(basis, eigenvectors).data,
  };
}
