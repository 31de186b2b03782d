/** A simple sequence tagger over word vectors, which shows how much they know of each token. */
import { fitLogistic } from '../math/classifiers';
import { probability } from '../math/prediction';
import { sumOf } from '../math/vectors';
import type { WordVectors } from './word-vectors';

export interface TaggedToken {
  token: string;
  tag: string;
}

/** These keep a sequence of tags that was never seen, or a tag that a classifier rules out, from being impossible. */
const LEAST_TRANSITION_COUNT = 1e-3;
const LEAST_CHANCE = 1e-12;

/** The vectors of a token and of its two neighbours, end to end. Beyond the text they are zeros. */
function windowAround(tokens: readonly TaggedToken[], centre: number, vectors: WordVectors): number[] {
  return [centre - 1, centre, centre + 1].flatMap((at) => {
    const isInText = at >= 0 && at < tokens.length;
    return [...vectors.transform(isInText ? [tokens[at].token] : [])];
  });
}

/** By tag and next tag, the logarithm of how much likelier the first makes the second. */
function transitionScores(sequence: readonly number[], tagCount: number): number[][] {
  const counts = Array.from({ length: tagCount }, () => new Array<number>(tagCount).fill(LEAST_TRANSITION_COUNT));
  for (let at = 1; at < sequence.length; at++) counts[sequence[at - 1]][sequence[at]]++;
  const totals = counts.map((row) => sumOf(row));
  return counts.map((row, from) =>
    row.map((count, to) => {
      const chanceAfterFrom = count / totals[from];
      // A classifier's chance already holds the tag's own frequency, which must not count twice.
      return Math.log((chanceAfterFrom * sequence.length) / totals[to]);
    }),
  );
}

function indexOfMax(values: readonly number[]): number {
  let best = 0;
  for (let i = 1; i < values.length; i++) {
    if (values[i] > values[best]) best = i;
  }
  return best;
}

/** The likeliest sequence of tags (Viterbi), given each token's chance of each tag. */
function likeliestTags(chances: readonly number[][], transitions: readonly number[][]): number[] {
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

/** Fits a classifier for each tag of `training`, and returns a tag for each token of `test`. */
export function predictTags(
  vectors: WordVectors,
  training: readonly TaggedToken[],
  test: readonly TaggedToken[],
): string[] {
  const tags = [...new Set(training.map(({ tag }) => tag))];
  const windows = training.map((_, at) => windowAround(training, at, vectors));
  const classifiers = tags.map((tag) => {
    const examples = training.map((token, at) => ({ values: windows[at], label: Number(token.tag === tag) }));
    return fitLogistic(examples);
  });
  const trainingSequence = training.map(({ tag }) => tags.indexOf(tag));
  const transitions = transitionScores(trainingSequence, tags.length);

  const chances = test.map((_, at) => {
    const values = windowAround(test, at, vectors);
    return classifiers.map((classifier) => probability(classifier, values));
  });
  return likeliestTags(chances, transitions).map((tag) => tags[tag]);
}
