/**
 * The inner loops of word2vec, in AssemblyScript for its SIMD. They work on the memory that `src/engine/word2vec` lays
 * out, and take addresses in it. A row holds one word vector, padded with zeros to whole SIMD vectors.
 */

/** Of a float or an integer. */
const VALUE_BYTES: usize = 4;
/** Of a SIMD vector, which holds four floats. */
const SIMD_BYTES: usize = 16;
/** The most context words around one word. */
const MOST_CONTEXTS: usize = 128;
/** The table of the sigmoid has so many steps, from minus the limit to plus the limit. */
const SIGMOID_STEPS: usize = 1024;
const SIGMOID_LIMIT: f32 = 6;

// The model, which all threads share.
let rowBytes: usize = 0;
/** A row for each word and n-gram. */
let inputs: usize = 0;
/** A row for each inner node of the Huffman tree or, with negative sampling, for each word. */
let targets: usize = 0;
/** For each word, the steps to it in the tree. Those of word `i` run from `pathStarts[i]` to `pathStarts[i + 1]`. */
let pathStarts: usize = 0;
let paths: usize = 0;
/** For each word, the input rows that its vector is the mean of. They are laid out like the paths. */
let partStarts: usize = 0;
let parts: usize = 0;
/** The words that negative samples are drawn from. */
let noise: usize = 0;
let noiseSize: u32 = 0;

// One thread's own. Globals belong to an instance, and each thread has an instance.
let sigmoid: usize = 0;
/** For each context word: a gradient, a row with its vector, and a row with the correction that is due to it. */
let gradients: usize = 0;
let contextRows: usize = 0;
let errorRows: usize = 0;
let randomState: u64 = 0;

function integerAt(array: usize, index: usize): usize {
  return load<usize>(array + index * VALUE_BYTES);
}

/** `sum + a * b`, in each lane. */
function multiplyAdd(sum: v128, a: v128, b: v128): v128 {
  return f32x4.add(sum, f32x4.mul(a, b));
}

function dot(a: usize, b: usize, bytes: usize): f32 {
  // Two sums let the processor overlap the additions.
  let even = f32x4.splat(0);
  let odd = f32x4.splat(0);
  let at: usize = 0;
  for (; at + SIMD_BYTES < bytes; at += 2 * SIMD_BYTES) {
    even = multiplyAdd(even, v128.load(a + at), v128.load(b + at));
    odd = multiplyAdd(odd, v128.load(a + at, SIMD_BYTES), v128.load(b + at, SIMD_BYTES));
  }
  if (at < bytes) even = multiplyAdd(even, v128.load(a + at), v128.load(b + at));
  const sum = f32x4.add(even, odd);
  const lowLanes = f32x4.extract_lane(sum, 0) + f32x4.extract_lane(sum, 1);
  const highLanes = f32x4.extract_lane(sum, 2) + f32x4.extract_lane(sum, 3);
  return lowLanes + highLanes;
}

function addScaled(target: usize, source: usize, weight: f32): void {
  const scale = f32x4.splat(weight);
  const end = rowBytes;
  for (let at: usize = 0; at < end; at += SIMD_BYTES) {
    v128.store(target + at, multiplyAdd(v128.load(target + at), scale, v128.load(source + at)));
  }
}

function clear(row: usize): void {
  const end = rowBytes;
  for (let at: usize = 0; at < end; at += SIMD_BYTES) v128.store(row + at, f32x4.splat(0));
}

function randomBelow(limit: u32): u32 {
  // eslint-disable-next-line no-loss-of-precision -- These are 64-bit integers here, from Knuth’s MMIX generator.
  randomState = randomState * 6364136223846793005 + 1442695040888963407;
  return u32(((randomState >> 32) * u64(limit)) >> 32);
}

/** Writes the dot product of `query` with each of `count` rows to `products`. */
export function dotRows(query: usize, rows: usize, count: u32, bytesPerRow: usize, products: usize): void {
  for (let row: usize = 0; row < count; row++) {
    store<f32>(products + row * VALUE_BYTES, dot(query, rows + row * bytesPerRow, bytesPerRow));
  }
}

/** The bytes that `prepare` needs for one thread's own use. */
export function scratchBytes(bytesPerRow: usize): usize {
  return (SIGMOID_STEPS + MOST_CONTEXTS) * VALUE_BYTES + 2 * MOST_CONTEXTS * bytesPerRow;
}

/**
 * `addresses` holds those of the model's arrays, in the order in which they are read here.
 * `scratch` starts with the table of the sigmoid, which the caller has filled.
 */
export function prepare(addresses: usize, bytesPerRow: usize, noiseEntries: u32, scratch: usize, seed: u32): void {
  inputs = integerAt(addresses, 0);
  targets = integerAt(addresses, 1);
  pathStarts = integerAt(addresses, 2);
  paths = integerAt(addresses, 3);
  partStarts = integerAt(addresses, 4);
  parts = integerAt(addresses, 5);
  noise = integerAt(addresses, 6);
  rowBytes = bytesPerRow;
  noiseSize = noiseEntries;
  randomState = seed;
  sigmoid = scratch;
  gradients = sigmoid + SIGMOID_STEPS * VALUE_BYTES;
  contextRows = gradients + MOST_CONTEXTS * VALUE_BYTES;
  errorRows = contextRows + MOST_CONTEXTS * rowBytes;
}

function sigmoidOf(score: f32): f32 {
  const bounded = min<f32>(max<f32>(score, -SIGMOID_LIMIT), SIGMOID_LIMIT);
  const stepsPerUnit = f32(SIGMOID_STEPS - 1) / (2 * SIGMOID_LIMIT);
  const nearestStep = usize((bounded + SIGMOID_LIMIT) * stepsPerUnit + 0.5);
  return load<f32>(sigmoid + nearestStep * VALUE_BYTES);
}

/** For each context: how far its prediction for the target falls short of the label, times the learning rate. */
function writeGradients(target: usize, label: f32, contexts: usize, rate: f32): void {
  for (let context: usize = 0; context < contexts; context++) {
    const score = inline.always(dot(contextRows + context * rowBytes, target, rowBytes));
    const prediction = inline.always(sigmoidOf(score));
    store<f32>(gradients + context * VALUE_BYTES, (label - prediction) * rate);
  }
}

/**
 * Over one SIMD vector, `offset` bytes into the rows: adds each context to the target, and the target as it was to each
 * context's error, both times the context's gradient.
 */
function applyGradients(target: usize, offset: usize, contexts: usize): void {
  const before = v128.load(target + offset);
  let after = before;
  // Locals stay in registers, where a global is read again after each store.
  const stride = rowBytes;
  const contextToError = errorRows - contextRows;
  const end = gradients + contexts * VALUE_BYTES;
  let context = contextRows + offset;
  for (let gradientAt = gradients; gradientAt < end; gradientAt += VALUE_BYTES) {
    const gradient = v128.load_splat<f32>(gradientAt);
    const error = context + contextToError;
    after = multiplyAdd(after, gradient, v128.load(context));
    v128.store(error, multiplyAdd(v128.load(error), gradient, before));
    context += stride;
  }
  v128.store(target + offset, after);
}

/** `applyGradients` over four SIMD vectors at once, to spread the cost of its loop. */
function applyGradientsFourWide(target: usize, offset: usize, contexts: usize): void {
  const start = target + offset;
  const before0 = v128.load(start);
  const before1 = v128.load(start, 16);
  const before2 = v128.load(start, 32);
  const before3 = v128.load(start, 48);
  let after0 = before0;
  let after1 = before1;
  let after2 = before2;
  let after3 = before3;
  const stride = rowBytes;
  const contextToError = errorRows - contextRows;
  const end = gradients + contexts * VALUE_BYTES;
  let context = contextRows + offset;
  for (let gradientAt = gradients; gradientAt < end; gradientAt += VALUE_BYTES) {
    const gradient = v128.load_splat<f32>(gradientAt);
    const error = context + contextToError;
    after0 = multiplyAdd(after0, gradient, v128.load(context));
    after1 = multiplyAdd(after1, gradient, v128.load(context, 16));
    after2 = multiplyAdd(after2, gradient, v128.load(context, 32));
    after3 = multiplyAdd(after3, gradient, v128.load(context, 48));
    v128.store(error, multiplyAdd(v128.load(error), gradient, before0));
    v128.store(error, multiplyAdd(v128.load(error, 16), gradient, before1), 16);
    v128.store(error, multiplyAdd(v128.load(error, 32), gradient, before2), 32);
    v128.store(error, multiplyAdd(v128.load(error, 48), gradient, before3), 48);
    context += stride;
  }
  v128.store(start, after0);
  v128.store(start, after1, 16);
  v128.store(start, after2, 32);
  v128.store(start, after3, 48);
}

/**
 * One step of logistic regression from every context to one target row. The contexts share the step (Ji et al. 2016),
 * so the row is written once, and threads seldom contend for the rows at the top of the Huffman tree.
 */
function learn(targetRow: usize, label: f32, contexts: usize, rate: f32): void {
  const end = rowBytes;
  const target = targets + targetRow * end;
  inline.always(writeGradients(target, label, contexts, rate));
  let offset: usize = 0;
  for (; offset + 4 * SIMD_BYTES <= end; offset += 4 * SIMD_BYTES) {
    inline.always(applyGradientsFourWide(target, offset, contexts));
  }
  for (; offset < end; offset += SIMD_BYTES) inline.always(applyGradients(target, offset, contexts));
}

/** Writes a word's vector to `row`: the mean of its own and those of its n-grams. */
export function compose(word: usize, row: usize): void {
  const first = integerAt(partStarts, word);
  const end = integerAt(partStarts, word + 1);
  clear(row);
  for (let part = first; part < end; part++) {
    addScaled(row, inputs + integerAt(parts, part) * rowBytes, 1 / f32(end - first));
  }
}

/** Adds the row at `error` to a word's own row and to those of its n-grams. */
function correct(word: usize, error: usize): void {
  const end = integerAt(partStarts, word + 1);
  for (let part = integerAt(partStarts, word); part < end; part++) {
    addScaled(inputs + integerAt(parts, part) * rowBytes, error, 1);
  }
}

/** The hierarchical softmax: at each node on the path to a word, learns which branch the path takes. */
function learnPath(word: usize, contexts: usize, rate: f32): void {
  const end = integerAt(pathStarts, word + 1);
  for (let at = integerAt(pathStarts, word); at < end; at++) {
    const step = integerAt(paths, at);
    const node = step >> 1;
    const branch = f32(step & 1);
    learn(node, branch, contexts, rate);
  }
}

/** Negative sampling: learns to tell a word from some that are drawn at random. */
function learnAgainstNoise(word: usize, samples: i32, contexts: usize, rate: f32): void {
  learn(word, 1, contexts, rate);
  for (let sample = 0; sample < samples; sample++) {
    const other = integerAt(noise, randomBelow(noiseSize));
    if (other != word) learn(other, 0, contexts, rate);
  }
}

/** Fills the context rows from the words around `centre`, and clears their errors. Returns how many there are. */
function loadContexts(sentence: usize, first: i32, centre: i32, last: i32): usize {
  let contexts: usize = 0;
  for (let at = first; at <= last; at++) {
    if (at == centre) continue;
    compose(integerAt(sentence, at), contextRows + contexts * rowBytes);
    clear(errorRows + contexts * rowBytes);
    contexts++;
  }
  return contexts;
}

function correctContexts(sentence: usize, first: i32, centre: i32, last: i32): void {
  let error = errorRows;
  for (let at = first; at <= last; at++) {
    if (at == centre) continue;
    correct(integerAt(sentence, at), error);
    error += rowBytes;
  }
}

/** Skip-gram over one sentence of word numbers. With no `negative` samples, it uses the hierarchical softmax. */
export function train(sentence: usize, length: i32, windowSize: i32, negative: i32, rate: f32): void {
  for (let centre = 0; centre < length; centre++) {
    const word = integerAt(sentence, centre);
    const reach = 1 + i32(randomBelow(windowSize));
    const first = max(centre - reach, 0);
    const last = min(centre + reach, length - 1);
    const contexts = loadContexts(sentence, first, centre, last);
    if (negative > 0) learnAgainstNoise(word, negative, contexts, rate);
    else learnPath(word, contexts, rate);
    correctContexts(sentence, first, centre, last);
  }
}
