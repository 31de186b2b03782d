const LARGEST_INT8 = 127;

/** A value is about its whole number times the scale of its row. */
export interface QuantisedRows {
  wholes: Int8Array;
  scales: Float32Array;
}

/** Symmetric 8-bit quantisation, with a scale for each row. */
export function quantiseRows(values: Float32Array, width: number): QuantisedRows {
  const wholes = new Int8Array(values.length);
  const scales = new Float32Array(values.length / width);
  for (let row = 0; row < scales.length; row++) {
    const start = row * width;
    let largest = 0;
    for (let i = start; i < start + width; i++) largest = Math.max(largest, Math.abs(values[i]));
    const scale = largest > 0 ? largest / LARGEST_INT8 : 1;
    for (let i = start; i < start + width; i++) wholes[i] = Math.floor(values[i] / scale + 0.5);
    scales[row] = scale;
  }
  return { wholes, scales };
}

export function transposed(values: Int8Array, width: number): Int8Array {
  const height = values.length / width;
  const result = new Int8Array(values.length);
  for (let row = 0; row < height; row++) {
    for (let column = 0; column < width; column++) result[column * height + row] = values[row * width + column];
  }
  return result;
}
