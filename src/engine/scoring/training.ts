/** Fits a scorer to labelled pairs, and measures one. */
import { fitLogistic, fitNaiveBayes } from '../math/classifiers';
import { spearman } from '../metrics/spearman';
import { type Scorer, scoreWith, valuesOf } from './scorer';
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
  return {
    version: 1,
    signals: [...names],
    ...FITTERS[method](pairs.map(({ signals, label }) => ({ values: valuesOf(signals, names), label }))),
  };
}

/** A label of a half or more counts as alike, and so does a score of `bar` or more. */
export function qualityOf(scores: readonly number[], labels: readonly number[], bar = 0.5): Quality {
  const count = (said: boolean, is: boolean): number =>
    scores.filter((score, i) => score >= bar === said && labels[i] >= 0.5 === is).length;
  const [hits, wrong] = [count(true, true), count(true, false) + count(false, true)];
  return {
    accuracy: 1 - wrong / scores.length,
    f1: (2 * hits) / (2 * hits + wrong || 1),
    spearman: spearman(scores, labels),
  };
}

export function evaluateScorer(scorer: Scorer, pairs: readonly LabelledSignals[]): Quality {
  return qualityOf(
    pairs.map(({ signals }) => scoreWith(scorer, signals)),
    pairs.map(({ label }) => label),
  );
}

/** What a scorer has to beat: TF-IDF cosine, over the better of words and characters, at the bar that suits these pairs best. */
export function evaluateBaseline(pairs: readonly LabelledSignals[]): Quality {
  const labels = pairs.map(({ label }) => label);
  const qualities = ['word', 'char'].map((units) => {
    const scores = pairs.map(({ signals }) => signals[`cosine tfidf ${units}`] ?? 0);
    const order = [...scores.keys()].sort((a, b) => scores[b] - scores[a]);
    let [gain, best, bar] = [0, 0, Infinity];
    order.forEach((pair, i) => {
      gain += labels[pair] >= 0.5 ? 1 : -1;
      if (gain > best && scores[order[i + 1]] !== scores[pair]) [best, bar] = [gain, scores[pair]];
    });
    return qualityOf(scores, labels, bar);
  });
  const most = (key: keyof Quality): number => Math.max(...qualities.map((quality) => quality[key]));
  return { accuracy: most('accuracy'), f1: most('f1'), spearman: most('spearman') };
}
