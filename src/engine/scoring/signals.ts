/** The numbers that a classifier sees: metrics of the table, and a few more that are the same in any language. */
import { NEGATION } from '../conflicts/negation';
import { numbersIn } from '../text/numbers';
import type { AnalysedText } from './analysed-text';
import { isReason } from './availability';
import { mapSides, type Metric } from './comparison';
import { MODEL_METRIC, nameOf } from './metric-names';
import { termOverlap } from './term-overlap';
import type { TextPair } from './text-pair';

/** By name. Stored classifiers hold these names, so none may change. */
export type Signals = Record<string, number | undefined>;

/** Weights that were fitted to these in one language serve another. */
export const PORTABLE_SIGNALS = [
  'cosine of word parts',
  'covered words',
  'shared weight',
  'length',
  'numbers differ',
  'numbers clash',
  'negation differs',
];

const TABLE_SIGNALS = ['char', 'bigram', 'trigram', 'word'].flatMap((units) =>
  ['manhattan tfidf', 'containment set', 'jaccard set', 'cosine tf'].map((metric) => `${metric} ${units}`),
);
export const WORD_SIGNALS = [
  ...PORTABLE_SIGNALS,
  ...TABLE_SIGNALS,
  'cosine tfidf char',
  'cosine tfidf word',
  'levenshtein sequence char',
  'levenshtein sequence word',
  'length ratio',
];
export const ALL_SIGNALS = [...WORD_SIGNALS, MODEL_METRIC, 'languages differ', 'roles swapped'];

/** Past this many words, a text's length says no more about how far to trust the other signals. */
const ENOUGH_WORDS = 30;

function overlapSignals(pair: TextPair): Signals {
  const { cosine, coverage, sharedWeight } = termOverlap(pair);
  return { 'cosine of word parts': Math.sqrt(cosine), 'covered words': coverage, 'shared weight': sharedWeight };
}

/** At least 1, so that it has a logarithm and can be divided by. */
function wordCountOf(text: AnalysedText): number {
  const words = text.units('word');
  return isReason(words) ? 1 : words.length;
}

function lengthSignals({ texts }: TextPair): Signals {
  const { a, b } = mapSides(texts, wordCountOf);
  return { length: Math.log(Math.min(a, b, ENOUGH_WORDS)), 'length ratio': Math.min(a, b) / Math.max(a, b) };
}

function numbersOf({ plain }: AnalysedText): Set<string> {
  const numbers = new Set(numbersIn(plain).map(({ value }) => value));
  // "One" and 一 are more often articles than counts.
  numbers.delete('1');
  return numbers;
}

function numberSignals({ texts }: TextPair): Signals {
  const { a, b } = mapSides(texts, numbersOf);
  const inEither = new Set([...a, ...b]).size;
  const inBoth = a.size + b.size - inEither;
  const differingShare = inEither > 0 ? (inEither - inBoth) / inEither : 0;
  const bothHaveNumbers = a.size > 0 && b.size > 0;
  return { 'numbers differ': differingShare, 'numbers clash': bothHaveNumbers ? differingShare : 0 };
}

function hasNegation({ plain }: AnalysedText): boolean {
  // The pattern is global, so `test` would carry its position from one text to the next.
  return plain.search(NEGATION) >= 0;
}

export function signalsOf(pair: TextPair, metrics: readonly Metric[]): Signals {
  const negationDiffers = hasNegation(pair.texts.a) !== hasNegation(pair.texts.b);
  return {
    ...Object.fromEntries(metrics.map((metric) => [nameOf(metric), metric.similarity])),
    ...overlapSignals(pair),
    ...lengthSignals(pair),
    ...numberSignals(pair),
    'negation differs': Number(negationDiffers),
    'languages differ': Number(pair.languagesDiffer),
    'roles swapped': pair.roleSwap?.share ?? 0,
  };
}
