/**
 * The inner loops of word2vec, in AssemblyScript for its SIMD. They work on the memory that `src/engine/word2vec` lays
 * out, and take addresses in it. A row holds one word vector.
 */
import { addScaled, addWeighted, clear, dotFour, floatAt, integerAt, sigmoidOf, VALUE_BYTES } from './rows';

export { addToRows, dotRows } from './rows';

/** The most contexts around one word, and the most targets that they predict for it. */
const LONGEST_LIST: usize = 128;
const LIST_BYTES: usize = LONGEST_LIST * VALUE_BYTES;

// The model, which all threads share.
let rowBytes: usize = 0;
/** A row for each inner node of the Huffman tree or, with negative sampling, for each word. */
let targets: usize = 0;
/** For each word, the steps to it in the tree. Those of word `i` run from `pathStarts[i]` to `pathStarts[i + 1]`. */
let pathStarts: usize = 0;
let paths: usize = 0;
/** For each word, the addresses of the rows that make up its vector, its own first, and each one's share in it. */
let partStarts: usize = 0;
let parts: usize = 0;
let partShares: usize = 0;
/** The words that negative samples are drawn from. */
let noise: usize = 0;
let noiseSize: u32 = 0;

// One thread's own. Globals belong to an instance, and each thread has an instance.
let randomState: u64 = 0;
/** The words around the centre, and the address of each one's vector. */
let contextWords: usize = 0;
let contextList: usize = 0;
let contextCount: usize = 0;
/** The address of each row that the contexts predict, and the answer that is right for it, 0 or 1. */
let targetList: usize = 0;
let labels: usize = 0;
let targetCount: usize = 0;
/** For each context, a list with a gradient for each target. */
let gradients: usize = 0;
/** For each context, room for its vector, and a row with the correction that is due to it. */
let composedRows: usize = 0;
let errorRows: usize = 0;

function randomBelow(limit: u32): u32 {
  // eslint-disable-next-line no-loss-of-precision -- These are 64-bit integers here, from Knuth’s MMIX generator.
  randomState = randomState * 6364136223846793005 + 1442695040888963407;
  return u32(((randomState >> 32) * u64(limit)) >> 32);
}

/** The bytes that `prepare` needs for one thread's own use. */
export function scratchBytes(bytesPerRow: usize): usize {
  return (4 + LONGEST_LIST) * LIST_BYTES + 2 * LONGEST_LIST * bytesPerRow;
}

/** `addresses` holds those of the model's arrays, in the order in which they are read here. */
export function prepare(addresses: usize, bytesPerRow: usize, noiseEntries: u32, scratch: usize, seed: u32): void {
  targets = integerAt(addresses, 0);
  pathStarts = integerAt(addresses, 1);
  paths = integerAt(addresses, 2);
  partStarts = integerAt(addresses, 3);
  parts = integerAt(addresses, 4);
  partShares = integerAt(addresses, 5);
  noise = integerAt(addresses, 6);
  rowBytes = bytesPerRow;
  noiseSize = noiseEntries;
  randomState = seed;
  contextWords = scratch;
  contextList = contextWords + LIST_BYTES;
  targetList = contextList + LIST_BYTES;
  labels = targetList + LIST_BYTES;
  gradients = labels + LIST_BYTES;
  composedRows = gradients + LONGEST_LIST * LIST_BYTES;
  errorRows = composedRows + LONGEST_LIST * rowBytes;
}

/** Writes a word's vector to `row`: the weighted mean of its own and those of its parts. */
export function compose(word: usize, row: usize): void {
  const first = integerAt(partStarts, word);
  const end = integerAt(partStarts, word + 1);
  const offset = first * VALUE_BYTES;
  clear(row, rowBytes);
  addWeighted(row, parts + offset, end - first, partShares + offset, VALUE_BYTES, rowBytes);
}

/** Adds the row at `error` to a word's own row, and in proportion to those of its parts. */
function correct(word: usize, error: usize): void {
  const first = integerAt(partStarts, word);
  const end = integerAt(partStarts, word + 1);
  const ownShare = floatAt(partShares, first);
  for (let part = first; part < end; part++) {
    addScaled(integerAt(parts, part), error, floatAt(partShares, part) / ownShare, rowBytes);
  }
}

function addContext(word: usize): void {
  const first = integerAt(partStarts, word);
  const hasOnlyOwnRow = integerAt(partStarts, word + 1) == first + 1;
  const row = hasOnlyOwnRow ? integerAt(parts, first) : composedRows + contextCount * rowBytes;
  if (!hasOnlyOwnRow) compose(word, row);
  store<usize>(contextWords + contextCount * VALUE_BYTES, word);
  store<usize>(contextList + contextCount * VALUE_BYTES, row);
  contextCount++;
}

/** Leaves the mean of the contexts as the only one. */
function averageContexts(): void {
  // One context needs only the first row of errors.
  const mean = errorRows + rowBytes;
  clear(mean, rowBytes);
  for (let context: usize = 0; context < contextCount; context++) {
    addScaled(mean, integerAt(contextList, context), 1 / f32(contextCount), rowBytes);
  }
  store<usize>(contextList, mean);
  contextCount = 1;
}

function addTarget(row: usize, label: f32): void {
  store<usize>(targetList + targetCount * VALUE_BYTES, targets + row * rowBytes);
  store<f32>(labels + targetCount * VALUE_BYTES, label);
  targetCount++;
}

/** The hierarchical softmax: at each node on the path to a word, the answer is the branch that the path takes. */
function addPathTargets(word: usize): void {
  const end = integerAt(pathStarts, word + 1);
  for (let at = integerAt(pathStarts, word); at < end; at++) {
    const step = integerAt(paths, at);
    const node = step >> 1;
    const branch = f32(step & 1);
    addTarget(node, branch);
  }
}

/** Negative sampling: a word is to be told from some that are drawn at random. */
function addNoiseTargets(word: usize, samples: i32): void {
  addTarget(word, 1);
  for (let sample = 0; sample < samples; sample++) {
    const other = integerAt(noise, randomBelow(noiseSize));
    if (other != word) addTarget(other, 0);
  }
}

/**
 * For each context and target: how far the prediction falls short of the label, times the learning rate. Targets go
 * four at a time. Those past the end of the list are left from earlier words, and their gradients are never used.
 */
function writeGradients(rate: f32): void {
  for (let target: usize = 0; target < targetCount; target += 4) {
    const a = integerAt(targetList, target);
    const b = integerAt(targetList, target + 1);
    const c = integerAt(targetList, target + 2);
    const d = integerAt(targetList, target + 3);
    const answers = v128.load(labels + target * VALUE_BYTES);
    for (let context: usize = 0; context < contextCount; context++) {
      const scores = inline.always(dotFour(integerAt(contextList, context), a, b, c, d, rowBytes));
      const shortfalls = f32x4.sub(answers, inline.always(sigmoidOf(scores)));
      v128.store(gradients + context * LIST_BYTES + target * VALUE_BYTES, f32x4.mul(shortfalls, f32x4.splat(rate)));
    }
  }
}

/**
 * One step of logistic regression from every context to every target. They share the step (Ji et al. 2016), so each row
 * is written once, and threads seldom contend for the rows at the top of the Huffman tree.
 */
function learn(rate: f32): void {
  writeGradients(rate);
  for (let context: usize = 0; context < contextCount; context++) {
    const error = errorRows + context * rowBytes;
    clear(error, rowBytes);
    addWeighted(error, targetList, targetCount, gradients + context * LIST_BYTES, VALUE_BYTES, rowBytes);
  }
  for (let target: usize = 0; target < targetCount; target++) {
    const row = integerAt(targetList, target);
    addWeighted(row, contextList, contextCount, gradients + target * VALUE_BYTES, LIST_BYTES, rowBytes);
  }
}

/**
 * Trains on one sentence of word numbers. In skip-gram each context predicts the centre, and in CBOW their mean does.
 * With no `negative` samples, it uses the hierarchical softmax.
 */
export function train(sentence: usize, length: i32, windowSize: i32, negative: i32, isCbow: bool, rate: f32): void {
  if (length < 2) return;
  for (let centre = 0; centre < length; centre++) {
    const word = integerAt(sentence, centre);
    const reach = 1 + i32(randomBelow(windowSize));
    const last = min(centre + reach, length - 1);
    contextCount = 0;
    for (let at = max(centre - reach, 0); at <= last; at++) {
      if (at != centre) addContext(integerAt(sentence, at));
    }
    const wordCount = contextCount;
    if (isCbow) averageContexts();

    targetCount = 0;
    if (negative > 0) addNoiseTargets(word, negative);
    else addPathTargets(word);
    learn(rate);

    for (let context: usize = 0; context < wordCount; context++) {
      correct(integerAt(contextWords, context), isCbow ? errorRows : errorRows + context * rowBytes);
    }
  }
}
