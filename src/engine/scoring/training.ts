/** Fits a scorer to labelled pairs, and measures one. */
import { fitLogistic, fitNaiveBayes } from '../math/classifiers';
import { isPositive } from '../math/prediction';
import { spearman } from '../metrics/spearman';
import { type Scorer, scoreOf, valuesOf } from './scorer';
import type { Signals } from './signals';

export interface LabelledSignals {
  signals: Signals;
  /** From 0 to 1. */
  label: number;
}

export interface Quality {
  accuracy: number;
  f1: number;
  spearman: number;
}

const FITTERS = { logistic: fitLogistic, bayes: fitNaiveBayes };
export type Method = keyof typeof FITTERS;
export const METHODS = Object.keys(FITTERS) as Method[];

export function fitScorer(pairs: readonly LabelledSignals[], method: Method, names: readonly string[]): Scorer {
  const examples = pairs.map(({ signals, label }) => ({ values: valuesOf(signals, names), label }));
  return { version: 1, signals: [...names], ...FITTERS[method](examples) };
}

/** A label of a half or more counts as alike, and so does a score of `bar` or more. */
export function qualityOf(scores: readonly number[], labels: readonly number[], bar = 0.5): Quality {
  let truePositives = 0;
  let errors = 0;
  for (const [i, score] of scores.entries()) {
    const isJudgedAlike = score >= bar;
    const isAlike = isPositive(labels[i]);
    if (isJudgedAlike !== isAlike) errors++;
    else if (isAlike) truePositives++;
  }
  return {
    accuracy: 1 - errors / scores.length,
    f1: (2 * truePositives) / (2 * truePositives + errors || 1),
    spearman: spearman(scores, labels),
  };
}

/** Without a scorer, it measures those that ship. */
export function evaluateScorer(scorer: Scorer | undefined, pairs: readonly LabelledSignals[]): Quality {
  const scores = pairs.map(({ signals }) => scoreOf(signals, scorer).value);
  const labels = pairs.map(({ label }) => label);
  return qualityOf(scores, labels);
}

/** The bar that judges the most pairs right. It is lowered past one score after another, from above them all. */
function mostAccurateBar(scores: readonly number[], labels: readonly number[]): number {
  const ranked = scores.map((score, i) => ({ score, label: labels[i] })).sort((a, b) => b.score - a.score);
  let best = { bar: Infinity, gain: 0 };
  let gain = 0;
  for (const [rank, { score, label }] of ranked.entries()) {
    gain += isPositive(label) ? 1 : -1;
    // No bar can separate equal scores.
    const tiesWithNext = ranked.at(rank + 1)?.score === score;
    if (gain > best.gain && !tiesWithNext) best = { bar: score, gain };
  }
  return best.bar;
}

/**
 * What a scorer has to beat: TF-IDF cosine, over the better of words and characters, at the bar that suits these pairs
 * best.
 */
export function evaluateBaseline(pairs: readonly LabelledSignals[]): Quality {
  const labels = pairs.map(({ label }) => label);
  const qualities = ['word', 'char'].map((units) => {
    const scores = pairs.map(({ signals }) => signals[`cosine tfidf ${units}`] ?? 0);
    return qualityOf(scores, labels, mostAccurateBar(scores, labels));
  });
  const best = (key: keyof Quality): number => Math.max(...qualities.map((quality) => quality[key]));
  return { accuracy: best('accuracy'), f1: best('f1'), spearman: best('spearman') };
}
