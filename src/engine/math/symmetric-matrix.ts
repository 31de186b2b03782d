import { Matrix } from 'ml-matrix';

/** A symmetric matrix, given its lower triangle: `entryAt` is asked only where `column` is at most `row`. */
export function symmetricMatrix(size: number, entryAt: (row: number, column: number) => number): Matrix {
  const matrix = new Matrix(size, size);
  for (let row = 0; row < size; row++) {
    for (let column = 0; column <= row; column++) {
      const entry = entryAt(row, column);
      matrix.set(row, column, entry);
      matrix.set(column, row, entry);
    }
  }
  return matrix;
}
