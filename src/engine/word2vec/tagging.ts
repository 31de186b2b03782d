/** A small sequence tagger over word vectors, which shows how much they know of each token. */
import { hashText } from '../math/hash';
import { Random } from '../math/random';
import type { Dense } from '../math/vectors';
import { TagClassifier } from './tag-classifier';

export interface TaggedToken {
  token: string;
  tag: string;
}

/** It keeps a sequence of tags that was never seen, or a tag that a classifier rules out, from being impossible. */
const LEAST_CHANCE = 1e-12;

/** The tokens on each side of one that are seen with it. */
const REACH = 2;
const WINDOW_LENGTH = 2 * REACH + 1;
/** A step moves a unit by the rate times the number of features, so the rate is this over their number. */
const FIRST_STEP = 4;
const HIGHEST_RATE = 0.01;
const FEWEST_PASSES = 2;
/** A small set is passed over until so many tokens have been seen. */
const FEWEST_STEPS = 300_000;

/** A dimension that varies less is constant but for rounding. */
const LEAST_DEVIATION = 1e-6;

/** What a tagger knows of tokens. */
export interface TokenVectors {
  kernel: WebAssembly.Module;
  vectorSize: number;
  vectorOf(token: string): Dense | undefined;
}

/** Always the same for one token, with a mean of 0 and a variance of 1. It tells tokens apart, and no more. */
function randomVector(token: string, size: number): Dense {
  const random = new Random(hashText(token));
  return Float32Array.from({ length: size }, () => (random.next() < 0.5 ? -1 : 1));
}

/** Gives each dimension a mean of 0 and a variance of 1 over the training text, so that no scale is favoured. */
function standardiser(source: TokenVectors, training: readonly TaggedToken[]): (vector: Dense) => Dense {
  const counts = new Map<string, number>();
  for (const { token } of training) counts.set(token, (counts.get(token) ?? 0) + 1);
  const means = new Float64Array(source.vectorSize);
  const meanSquares = new Float64Array(source.vectorSize);
  for (const [token, count] of counts) {
    const vector = source.vectorOf(token);
    if (!vector) continue;
    for (const [i, value] of vector.entries()) {
      means[i] += (value * count) / training.length;
      meanSquares[i] += (value * value * count) / training.length;
    }
  }
  const deviations = means.map((mean, i) => Math.sqrt(Math.max(meanSquares[i] - mean * mean, 0)));
  const scaled = (value: number, i: number): number =>
    deviations[i] > LEAST_DEVIATION ? (value - means[i]) / deviations[i] : 0;
  return (vector) => vector.map(scaled);
}

/** What the classifier sees of each token. One with no vector, such as a comma, gets a random one. */
function featureReader(source: TokenVectors, training: readonly TaggedToken[]): (token: string) => Dense {
  const standardise = standardiser(source, training);
  const featuresByToken = new Map<string, Dense>();
  return (token) => {
    const known = featuresByToken.get(token);
    if (known) return known;
    const vector = source.vectorOf(token);
    const features = vector ? standardise(vector) : randomVector(token, source.vectorSize);
    featuresByToken.set(token, features);
    return features;
  };
}

/** Writes the vectors around a token end to end. Beyond the text they are zeros. */
function writeWindow(text: readonly Dense[], centre: number, features: Dense): void {
  const size = text[centre].length;
  for (let place = 0; place < WINDOW_LENGTH; place++) {
    const at = centre - REACH + place;
    if (at >= 0 && at < text.length) features.set(text[at], place * size);
    else features.fill(0, place * size, (place + 1) * size);
  }
}

/** The rate falls evenly to nothing. */
function fit(classifier: TagClassifier, text: readonly Dense[], tags: readonly number[]): void {
  const order = [...text.keys()];
  const random = new Random();
  const stepCount = Math.max(FEWEST_PASSES * order.length, FEWEST_STEPS);
  const firstRate = Math.min(FIRST_STEP / classifier.features.length, HIGHEST_RATE);
  for (let step = 0; step < stepCount; step++) {
    if (step % order.length === 0) random.shuffle(order);
    const at = order[step % order.length];
    writeWindow(text, at, classifier.features);
    classifier.learn(tags[at], firstRate * (1 - step / stepCount));
  }
}

/**
 * By tag and next tag, a score that rules out what the training text never has, such as `I-PER` after `B-LOC`. How
 * likely the rest are is left to the classifier, which sees the neighbours already.
 */
function transitionScores(sequence: readonly number[], tagCount: number): number[][] {
  const scores = Array.from({ length: tagCount }, () => new Array<number>(tagCount).fill(Math.log(LEAST_CHANCE)));
  for (let at = 1; at < sequence.length; at++) scores[sequence[at - 1]][sequence[at]] = 0;
  return scores;
}

function indexOfMax(values: readonly number[]): number {
  let best = 0;
  for (let i = 1; i < values.length; i++) {
    if (values[i] > values[best]) best = i;
  }
  return best;
}

/** The likeliest sequence of tags (Viterbi), given each token's chance of each tag. */
function likeliestTags(chances: readonly Dense[], transitions: readonly number[][]): number[] {
  // By tag, the score of the best sequence so far that ends in it.
  let scores = transitions.map(() => 0);
  // By token and tag, the tag before it in that sequence.
  const previousTags: number[][] = [];
  for (const chanceOfTag of chances) {
    const arrivals = transitions.map((_, to) => scores.map((score, from) => score + transitions[from][to]));
    const previous = arrivals.map(indexOfMax);
    scores = previous.map((from, to) => arrivals[to][from] + Math.log(chanceOfTag[to] + LEAST_CHANCE));
    previousTags.push(previous);
  }

  const tags: number[] = [];
  let tag = indexOfMax(scores);
  for (const previous of previousTags.toReversed()) {
    tags.push(tag);
    tag = previous[tag];
  }
  return tags.reverse();
}

/** Fits a classifier to all of `training`, and returns a tag for each token of `test`. */
export function predictTags(
  source: TokenVectors,
  training: readonly TaggedToken[],
  test: readonly TaggedToken[],
): string[] {
  const tags = [...new Set(training.map(({ tag }) => tag))];
  const trainingSequence = training.map(({ tag }) => tags.indexOf(tag));
  const featuresOf = featureReader(source, training);
  const classifier = new TagClassifier(source.kernel, WINDOW_LENGTH * source.vectorSize, tags.length);
  const trainingText = training.map(({ token }) => featuresOf(token));
  fit(classifier, trainingText, trainingSequence);

  const text = test.map(({ token }) => featuresOf(token));
  const chances = text.map((_, at) => {
    writeWindow(text, at, classifier.features);
    return Float32Array.from(classifier.classify());
  });
  return likeliestTags(chances, transitionScores(trainingSequence, tags.length)).map((tag) => tags[tag]);
}
