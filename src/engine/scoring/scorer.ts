import { type Classifier, probability } from '../math/prediction';
import { MODEL_METRIC } from './metric-names';
import byBoth from './shipped-blended-scorer.json';
import byModel from './shipped-model-scorer.json';
import byWords from './shipped-scorer.json';
import type { Signals } from './signals';

/** A classifier, with the names of the signals that it was fitted to. Users store these as JSON. */
export type Scorer = Classifier & { version: 1; signals: string[] };

export interface Score {
  value: number;
  /** Whether the sentence model had a part in it. */
  compared: 'words' | 'meaning';
}

/** What a shipped score loses if the roles are swapped in every clause. The labelled pairs have too few to fit it. */
const LOSS_FOR_SWAPPED_ROLES = 0.65;

/** The signals in the order of `names`. One that is unavailable counts as 0. */
export function valuesOf(signals: Signals, names: readonly string[]): number[] {
  return names.map((name) => signals[name] ?? 0);
}

export function needsModel(scorer: Scorer): boolean {
  return scorer.signals.includes(MODEL_METRIC);
}

function scoreWith(scorer: Scorer, signals: Signals): Score {
  const value = probability(scorer, valuesOf(signals, scorer.signals));
  return { value, compared: needsModel(scorer) ? 'meaning' : 'words' };
}

/**
 * Shared words are evidence of one meaning, but their absence is none against it: a free paraphrase has few, and a
 * translation none. So the model's own judgement is the least that a pair gets.
 */
function shippedScore(signals: Signals): Score {
  if (signals[MODEL_METRIC] === undefined) return scoreWith(byWords as Scorer, signals);
  const blended = scoreWith(byBoth as Scorer, signals);
  const alone = scoreWith(byModel as Scorer, signals);
  return blended.value > alone.value ? blended : alone;
}

function suits(scorer: Scorer, signals: Signals): boolean {
  return needsModel(scorer) ? signals[MODEL_METRIC] !== undefined : !signals['languages differ'];
}

/** By the user's own classifier, where it can judge the pair, and otherwise by one that ships. */
export function scoreOf(signals: Signals, own?: Scorer): Score {
  if (own && suits(own, signals)) return scoreWith(own, signals);
  const { value, compared } = shippedScore(signals);
  return { value: value * (1 - LOSS_FOR_SWAPPED_ROLES * (signals['roles swapped'] ?? 0)), compared };
}
