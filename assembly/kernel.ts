/**
 * The inner loops of word2vec, in AssemblyScript for its SIMD. Every argument that is a `usize` is an address in the
 * memory that `src/engine/vectors/kernel.ts` lays out. A row is `stride` bytes, a multiple of 16, padded with zeros.
 */

/** The most context words around one word. */
const MOST_CONTEXTS: usize = 128;
const SIGMOID_LIMIT: f32 = 6;
const SIGMOID_STEPS: usize = 1024;

// Globals belong to an instance, so each thread has its own.
let stride: usize = 0;
let inputs: usize = 0;
let nodes: usize = 0;
let outputs: usize = 0;
let pathStarts: usize = 0;
let paths: usize = 0;
let partStarts: usize = 0;
let parts: usize = 0;
let noise: usize = 0;
let noiseSize: u32 = 0;
let sigmoid: usize = 0;
let gradients: usize = 0;
let hidden: usize = 0;
let errors: usize = 0;
let state: u64 = 0;

function dot(a: usize, b: usize, length: usize): f32 {
  let even = f32x4.splat(0);
  let odd = f32x4.splat(0);
  let at: usize = 0;
  for (; at + 16 < length; at += 32) {
    even = f32x4.add(even, f32x4.mul(v128.load(a + at), v128.load(b + at)));
    odd = f32x4.add(odd, f32x4.mul(v128.load(a + at, 16), v128.load(b + at, 16)));
  }
  if (at < length) even = f32x4.add(even, f32x4.mul(v128.load(a + at), v128.load(b + at)));
  const sum = f32x4.add(even, odd);
  return (
    f32x4.extract_lane(sum, 0) + f32x4.extract_lane(sum, 1) + (f32x4.extract_lane(sum, 2) + f32x4.extract_lane(sum, 3))
  );
}

function addScaled(target: usize, source: usize, weight: f32): void {
  const scale = f32x4.splat(weight);
  for (let at: usize = 0, end = stride; at < end; at += 16)
    v128.store(target + at, f32x4.add(v128.load(target + at), f32x4.mul(scale, v128.load(source + at))));
}

function randomBelow(limit: u32): u32 {
  // eslint-disable-next-line no-loss-of-precision -- These are 64-bit integers here, from Knuth’s MMIX generator.
  state = state * 6364136223846793005 + 1442695040888963407;
  return u32(((state >> 32) * u64(limit)) >> 32);
}

/** Writes the dot product of `query` with each of `count` rows to `products`. */
export function dotRows(query: usize, rows: usize, count: u32, rowBytes: usize, products: usize): void {
  for (let row: usize = 0; row < count; row++)
    store<f32>(products + (row << 2), dot(query, rows + row * rowBytes, rowBytes));
}

/** The bytes that `prepare` needs for one thread's own use. */
export function scratchBytes(rowBytes: usize): usize {
  return ((SIGMOID_STEPS + MOST_CONTEXTS) << 2) + 2 * MOST_CONTEXTS * rowBytes;
}

/** `addresses` holds those of the model's arrays, in the order in which they are read here. */
export function prepare(addresses: usize, rowBytes: usize, noiseEntries: u32, scratch: usize, seed: u32): void {
  inputs = load<usize>(addresses);
  nodes = load<usize>(addresses, 4);
  outputs = load<usize>(addresses, 8);
  pathStarts = load<usize>(addresses, 12);
  paths = load<usize>(addresses, 16);
  partStarts = load<usize>(addresses, 20);
  parts = load<usize>(addresses, 24);
  noise = load<usize>(addresses, 28);
  stride = rowBytes;
  noiseSize = noiseEntries;
  state = seed;
  sigmoid = scratch;
  gradients = sigmoid + (SIGMOID_STEPS << 2);
  hidden = gradients + (MOST_CONTEXTS << 2);
  errors = hidden + MOST_CONTEXTS * stride;
}

/**
 * One step of logistic regression from every context to one target row. The contexts share the step (Ji et al. 2016),
 * so the row is written once, which spares the cores most of their fights over the top of the Huffman tree.
 */
function learn(target: usize, label: f32, contexts: usize, rate: f32): void {
  const length = stride;
  const firstHidden = hidden;
  const toErrors = errors - hidden;
  const table = gradients;
  for (let context: usize = 0; context < contexts; context++) {
    const score = min<f32>(
      max<f32>(inline.always(dot(firstHidden + context * length, target, length)), -SIGMOID_LIMIT),
      SIGMOID_LIMIT,
    );
    const step = usize((score + SIGMOID_LIMIT) * (f32(SIGMOID_STEPS - 1) / (2 * SIGMOID_LIMIT)) + 0.5);
    store<f32>(table + (context << 2), (label - load<f32>(sigmoid + (step << 2))) * rate);
  }
  let at: usize = 0;
  // Four vectors at a time, to spread the cost of the inner loop.
  for (; at + 64 <= length; at += 64) {
    const row = target + at;
    const t0 = v128.load(row),
      t1 = v128.load(row, 16),
      t2 = v128.load(row, 32),
      t3 = v128.load(row, 48);
    let s0 = t0,
      s1 = t1,
      s2 = t2,
      s3 = t3;
    for (let slot = table, end = table + (contexts << 2), h = firstHidden + at; slot < end; slot += 4, h += length) {
      const g = v128.load_splat<f32>(slot);
      const e = h + toErrors;
      s0 = f32x4.add(s0, f32x4.mul(g, v128.load(h)));
      s1 = f32x4.add(s1, f32x4.mul(g, v128.load(h, 16)));
      s2 = f32x4.add(s2, f32x4.mul(g, v128.load(h, 32)));
      s3 = f32x4.add(s3, f32x4.mul(g, v128.load(h, 48)));
      v128.store(e, f32x4.add(v128.load(e), f32x4.mul(g, t0)));
      v128.store(e, f32x4.add(v128.load(e, 16), f32x4.mul(g, t1)), 16);
      v128.store(e, f32x4.add(v128.load(e, 32), f32x4.mul(g, t2)), 32);
      v128.store(e, f32x4.add(v128.load(e, 48), f32x4.mul(g, t3)), 48);
    }
    v128.store(row, s0);
    v128.store(row, s1, 16);
    v128.store(row, s2, 32);
    v128.store(row, s3, 48);
  }
  for (; at < length; at += 16) {
    const before = v128.load(target + at);
    let sum = before;
    for (let slot = table, end = table + (contexts << 2), h = firstHidden + at; slot < end; slot += 4, h += length) {
      const g = v128.load_splat<f32>(slot);
      sum = f32x4.add(sum, f32x4.mul(g, v128.load(h)));
      v128.store(h + toErrors, f32x4.add(v128.load(h + toErrors), f32x4.mul(g, before)));
    }
    v128.store(target + at, sum);
  }
}

function clear(row: usize): void {
  for (let at: usize = 0, end = stride; at < end; at += 16) v128.store(row + at, f32x4.splat(0));
}

/** Writes a word's vector to `row`: the mean of its own and those of its n-grams. */
export function compose(word: usize, row: usize): void {
  const first = load<usize>(partStarts + (word << 2));
  const end = load<usize>(partStarts + (word << 2), 4);
  clear(row);
  for (let part = first; part < end; part++)
    addScaled(row, inputs + load<usize>(parts + (part << 2)) * stride, 1 / f32(end - first));
}

function correct(word: usize, error: usize): void {
  for (
    let part = load<usize>(partStarts + (word << 2)), end = load<usize>(partStarts + (word << 2), 4);
    part < end;
    part++
  ) {
    addScaled(inputs + load<usize>(parts + (part << 2)) * stride, error, 1);
  }
}

/** Skip-gram over one sentence of word numbers. With no `negative` samples, it uses the hierarchical softmax. */
export function train(sentence: usize, length: i32, windowSize: i32, negative: i32, rate: f32): void {
  for (let centre = 0; centre < length; centre++) {
    const word = load<usize>(sentence + (centre << 2));
    const reach = 1 + i32(randomBelow(windowSize));
    const first = max(centre - reach, 0);
    const last = min(centre + reach, length - 1);
    let contexts: usize = 0;
    for (let at = first; at <= last; at++) {
      if (at == centre) continue;
      compose(load<usize>(sentence + (at << 2)), hidden + contexts * stride);
      clear(errors + contexts++ * stride);
    }
    // A step of a path holds the number of a node, and in its lowest bit the way that the path goes from it.
    for (
      let step = load<usize>(pathStarts + (word << 2)), end = load<usize>(pathStarts + (word << 2), 4);
      step < end;
      step++
    ) {
      const entry = load<usize>(paths + (step << 2));
      learn(nodes + (entry >> 1) * stride, f32(entry & 1), contexts, rate);
    }
    if (negative > 0) learn(outputs + word * stride, 1, contexts, rate);
    for (let sample = 0; sample < negative; sample++) {
      const other = load<usize>(noise + (randomBelow(noiseSize) << 2));
      if (other != word) learn(outputs + other * stride, 0, contexts, rate);
    }
    contexts = 0;
    for (let at = first; at <= last; at++)
      if (at != centre) correct(load<usize>(sentence + (at << 2)), errors + contexts++ * stride);
  }
}
