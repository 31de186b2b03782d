/** The largest singular values of a sparse matrix, by randomised subspace iteration (Halko, Martinsson and Tropp 2011). */
import { EigenvalueDecomposition, Matrix } from 'ml-matrix';
import { Random } from './random';
import { forEachStep, part, type Steps } from './steps';
import { addScaled, type Dense, multiplyRow, type Sparse } from './vectors';

export interface TruncatedSvd {
  /** Descending. Fewer than were asked for if the matrix's rank is lower. */
  values: number[];
  /** The right singular vectors: a row for each column of the matrix, and in it an entry for each value. */
  vectors: Dense;
}

const OVERSAMPLING = 8;
/** In single precision, an eigenvalue this far below the largest is rounding error. */
const NEGLIGIBLE = 1e-6;

/** A tall row-major matrix. */
interface Tall {
  data: Dense;
  width: number;
}

/** `basis` multiplied by the matrix and then by its transpose, in one pass over the rows. */
function* multiplyBothWays(rows: readonly Sparse[], { data, width }: Tall): Steps<Tall> {
  const result = new Float32Array(data.length);
  const product = new Float32Array(width);
  yield* forEachStep(rows, (row) => {
    multiplyRow(row, data, product);
    for (let i = 0; i < row.indices.length; i++)
      addScaled(result, row.indices[i] * width, product, 0, width, row.values[i]);
  });
  return { data: result, width };
}

/** The eigenvalues of the symmetric matrix `aᵀb` that are not negligible, largest first, each with its vector. */
function eigenpairs(a: Tall, b: Tall): { value: number; vector: number[] }[] {
  const { width } = a;
  const upper = new Float32Array(width * width);
  for (let row = 0; row < a.data.length; row += width) {
    for (let i = 0; i < width; i++) addScaled(upper, i * width + i, b.data, row + i, width - i, a.data[row + i]);
  }
  const small = new Matrix(width, width);
  for (let i = 0; i < width; i++)
    for (let j = i; j < width; j++) small.set(i, j, upper[i * width + j]).set(j, i, upper[i * width + j]);
  const { realEigenvalues, eigenvectorMatrix } = new EigenvalueDecomposition(small, { assumeSymmetric: true });
  const floor = Math.max(...realEigenvalues, 0) * NEGLIGIBLE;
  return realEigenvalues
    .map((value, i) => ({ value, vector: eigenvectorMatrix.getColumn(i) }))
    .filter(({ value }) => value > floor)
    .sort((x, y) => y.value - x.value);
}

/** A tall matrix multiplied by a small one, which is given as its columns. */
function combine({ data, width }: Tall, columns: readonly number[][]): Tall {
  const small = Float32Array.from(
    { length: width * columns.length },
    (_, at) => columns[at % columns.length][Math.floor(at / columns.length)],
  );
  const height = data.length / width;
  const result = new Float32Array(height * columns.length);
  const indices = Int32Array.from({ length: width }, (_, i) => i);
  for (let row = 0; row < height; row++) {
    multiplyRow(
      { indices, values: data.subarray(row * width, (row + 1) * width) },
      small,
      result.subarray(row * columns.length, (row + 1) * columns.length),
    );
  }
  return { data: result, width: columns.length };
}

function orthonormalise(tall: Tall): Tall {
  return combine(
    tall,
    eigenpairs(tall, tall).map(({ value, vector }) => vector.map((entry) => entry / Math.sqrt(value))),
  );
}

export function* truncatedSvd(
  rows: readonly Sparse[],
  columns: number,
  rank: number,
  iterations: number,
): Steps<TruncatedSvd> {
  const random = new Random();
  const width = Math.min(rank + OVERSAMPLING, columns);
  // Where the sketch would be as wide as the matrix, the identity is exact, and better conditioned than noise.
  const start = (_: unknown, at: number): number =>
    width === columns ? Number(at % (width + 1) === 0) : random.next() - 0.5;
  let basis: Tall = { data: Float32Array.from({ length: columns * width }, start), width };
  const passes = width === columns ? 1 : iterations + 1;
  for (let pass = 0; basis.width > 0; pass++) {
    const product = yield* part(multiplyBothWays(rows, basis), pass / passes, (pass + 1) / passes);
    if (pass < passes - 1) {
      basis = orthonormalise(product);
      continue;
    }
    const pairs = eigenpairs(basis, product).slice(0, rank);
    const { data } = combine(
      basis,
      pairs.map(({ vector }) => vector),
    );
    return { values: pairs.map(({ value }) => Math.sqrt(value)), vectors: data };
  }
  return { values: [], vectors: new Float32Array(0) };
}
