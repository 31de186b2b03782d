/** SIMD arithmetic. A row of floats is given by its address, and is padded with zeros to whole SIMD vectors. */

/** Of a float or an integer. */
export const VALUE_BYTES: usize = 4;
/** Of a SIMD vector, which holds four floats. */
const SIMD_BYTES: usize = 16;
/** A score beyond this counts as this, as in word2vec. */
const SIGMOID_LIMIT: f32 = 6;

export function integerAt(array: usize, index: usize): usize {
  return load<usize>(array + index * VALUE_BYTES);
}

export function floatAt(array: usize, index: usize): f32 {
  return load<f32>(array + index * VALUE_BYTES);
}

/** `sum + a * b`, in each lane. */
function multiplyAdd(sum: v128, a: v128, b: v128): v128 {
  return f32x4.add(sum, f32x4.mul(a, b));
}

/** `a * x * x + b * x + c`, in each lane. */
function quadratic(x: v128, a: f32, b: f32, c: f32): v128 {
  return multiplyAdd(f32x4.splat(c), x, multiplyAdd(f32x4.splat(b), x, f32x4.splat(a)));
}

/** Of each lane, to within 0.0003. It is `(1 + tanh(score / 2)) / 2`, with a Padé approximant for the tangent. */
export function sigmoidOf(scores: v128): v128 {
  const half = f32x4.splat(0.5);
  const limit = f32x4.splat(SIGMOID_LIMIT);
  const x = f32x4.mul(half, f32x4.pmin(limit, f32x4.pmax(f32x4.neg(limit), scores)));
  const square = f32x4.mul(x, x);
  const numerator = f32x4.mul(x, inline.always(quadratic(square, 1, 105, 945)));
  const denominator = inline.always(quadratic(square, 15, 420, 945));
  return multiplyAdd(half, half, f32x4.div(numerator, denominator));
}

/** The sums of neighbouring lanes: two of `a`, then two of `b`. */
function addPairs(a: v128, b: v128): v128 {
  return f32x4.add(v128.shuffle<f32>(a, b, 0, 2, 4, 6), v128.shuffle<f32>(a, b, 1, 3, 5, 7));
}

/** The dot products of `query` with four rows, one in each lane. Four sums let the processor overlap the additions. */
export function dotFour(query: usize, a: usize, b: usize, c: usize, d: usize, rowBytes: usize): v128 {
  let sumA = f32x4.splat(0);
  let sumB = f32x4.splat(0);
  let sumC = f32x4.splat(0);
  let sumD = f32x4.splat(0);
  for (let at: usize = 0; at < rowBytes; at += SIMD_BYTES) {
    const values = v128.load(query + at);
    sumA = multiplyAdd(sumA, values, v128.load(a + at));
    sumB = multiplyAdd(sumB, values, v128.load(b + at));
    sumC = multiplyAdd(sumC, values, v128.load(c + at));
    sumD = multiplyAdd(sumD, values, v128.load(d + at));
  }
  return addPairs(addPairs(sumA, sumB), addPairs(sumC, sumD));
}

export function addScaled(sum: usize, row: usize, weight: f32, rowBytes: usize): void {
  const scale = f32x4.splat(weight);
  for (let at: usize = 0; at < rowBytes; at += SIMD_BYTES) {
    v128.store(sum + at, multiplyAdd(v128.load(sum + at), scale, v128.load(row + at)));
  }
}

export function clear(row: usize, rowBytes: usize): void {
  for (let at: usize = 0; at < rowBytes; at += SIMD_BYTES) v128.store(row + at, f32x4.splat(0));
}

/** `addWeighted` over the one SIMD vector at `offset`. */
function addWeightedNarrow(sum: usize, offset: usize, rows: usize, count: usize, weights: usize, step: usize): void {
  let total = v128.load(sum + offset);
  for (let i: usize = 0; i < count; i++) {
    total = multiplyAdd(total, v128.load_splat<f32>(weights + i * step), v128.load(integerAt(rows, i) + offset));
  }
  v128.store(sum + offset, total);
}

/** `addWeighted` over five SIMD vectors. So many sums stay in registers until every row is added. */
function addWeightedWide(sum: usize, offset: usize, rows: usize, count: usize, weights: usize, step: usize): void {
  const start = sum + offset;
  let total0 = v128.load(start, 0);
  let total1 = v128.load(start, 16);
  let total2 = v128.load(start, 32);
  let total3 = v128.load(start, 48);
  let total4 = v128.load(start, 64);
  for (let i: usize = 0; i < count; i++) {
    const weight = v128.load_splat<f32>(weights + i * step);
    const row = integerAt(rows, i) + offset;
    total0 = multiplyAdd(total0, weight, v128.load(row, 0));
    total1 = multiplyAdd(total1, weight, v128.load(row, 16));
    total2 = multiplyAdd(total2, weight, v128.load(row, 32));
    total3 = multiplyAdd(total3, weight, v128.load(row, 48));
    total4 = multiplyAdd(total4, weight, v128.load(row, 64));
  }
  v128.store(start, total0, 0);
  v128.store(start, total1, 16);
  v128.store(start, total2, 32);
  v128.store(start, total3, 48);
  v128.store(start, total4, 64);
}

/** Adds `count` rows to `sum`, each times its weight. `rows` lists their addresses. Weights are `step` bytes apart. */
export function addWeighted(sum: usize, rows: usize, count: usize, weights: usize, step: usize, rowBytes: usize): void {
  let offset: usize = 0;
  for (; offset + 5 * SIMD_BYTES <= rowBytes; offset += 5 * SIMD_BYTES) {
    inline.always(addWeightedWide(sum, offset, rows, count, weights, step));
  }
  for (; offset < rowBytes; offset += SIMD_BYTES) {
    inline.always(addWeightedNarrow(sum, offset, rows, count, weights, step));
  }
}

/** Writes the dot product of `query` with each of `count` rows to `products`, which has room for whole SIMD vectors. */
export function dotRows(query: usize, rows: usize, count: usize, rowBytes: usize, products: usize): void {
  const last = rows + (count - 1) * rowBytes;
  for (let row: usize = 0; row < count; row += 4) {
    const a = rows + row * rowBytes;
    const b = min(a + rowBytes, last);
    const c = min(b + rowBytes, last);
    const d = min(c + rowBytes, last);
    v128.store(products + row * VALUE_BYTES, dotFour(query, a, b, c, d, rowBytes));
  }
}

/** Adds `source` to each of `count` rows, times that row's entry in `weights`. */
export function addToRows(source: usize, rows: usize, count: usize, rowBytes: usize, weights: usize): void {
  for (let row: usize = 0; row < count; row++) {
    const weight = floatAt(weights, row);
    if (weight != 0) addScaled(rows + row * rowBytes, source, weight, rowBytes);
  }
}
