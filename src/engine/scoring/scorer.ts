import { type Classifier, probability } from '../math/prediction';
import shipped from './shipped-scorer.json';
import type { Signals } from './signals';

/** A classifier, with the names of the signals that it was fitted to. Users store these as JSON. */
export type Scorer = Classifier & { version: 1; signals: string[] };

export const SHIPPED_SCORER = shipped as Scorer;

/** The signals in the order of `names`. One that is unavailable counts as 0. */
export function valuesOf(signals: Signals, names: readonly string[]): number[] {
  return names.map((name) => signals[name] ?? 0);
}

export function scoreWith(scorer: Scorer, signals: Signals): number {
  return probability(scorer, valuesOf(signals, scorer.signals));
}
