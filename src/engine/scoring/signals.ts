/** The numbers that a classifier sees: metrics of the table, and a few more that are the same in any language. */
import { NEGATION } from '../conflicts/facts';
import { stemOf } from '../semantic/vocabulary';
import { numbersIn } from '../text/numbers';
import { ngramsOf } from '../tokenizers/ngrams';
import { isHan } from '../tokenizers/words';
import { mapSides, type Metric, type Sides } from './comparison';
import { nameOf } from './metric-names';
import type { TextPair } from './text-pair';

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
export const ALL_SIGNALS = [
  ...PORTABLE_SIGNALS,
  ...TABLE_SIGNALS,
  'cosine tfidf char',
  'cosine tfidf word',
  'levenshtein sequence char',
  'levenshtein sequence word',
  'length ratio',
];

/** Long texts share most word parts by chance, so from this many terms on, whole words count more and more. */
const SHORT_TEXT = 25;
const LONG_TEXT = 60;
/** More shared weight than a long sentence has is no further evidence. */
const ENOUGH_WEIGHT = 100;

/** The characters of a Chinese word, or the trigrams of another: about as much meaning either way. */
function partsOf(term: string): string[] {
  return isHan(term) ? Array.from(term) : term.length < 3 ? [term] : ngramsOf(Array.from(` ${term}`), 3);
}

/** How two sets of terms overlap when each term is cut into `parts`, weighted by rarity. */
function overlap(
  terms: Sides<string[]>,
  parts: (term: string) => string[],
  rarityOfPart: (part: string) => number,
  rarityOfTerm: (term: string) => number,
): number[] {
  const sets = mapSides(terms, (list) => new Set(list.flatMap(parts)));
  const sum = (items: Iterable<string>, term: (item: string) => number): number =>
    [...items].reduce((total, item) => total + term(item), 0);
  const square = (part: string): number => rarityOfPart(part) ** 2;
  const shared = [...sets.a].filter((part) => sets.b.has(part));
  const covered = (list: string[], other: Set<string>): number => {
    const found = (term: string): number =>
      (parts(term).filter((part) => other.has(part)).length / parts(term).length) ** (isHan(term) ? 0.5 : 2);
    return sum(list, (term) => rarityOfTerm(term) * found(term)) / (sum(list, rarityOfTerm) || 1);
  };
  const cosine = sum(shared, square) / (Math.sqrt(sum(sets.a, square) * sum(sets.b, square)) || 1);
  const weight = Math.min(
    sum(shared, (part) => Math.sqrt(rarityOfPart(part))),
    cosine * 2 * ENOUGH_WEIGHT,
    ENOUGH_WEIGHT,
  );
  return [cosine, (covered(terms.a, sets.b) + covered(terms.b, sets.a)) / 2, Math.log1p(weight)];
}

function termSignals({ texts, resources: { vocabulary, rarity } }: TextPair): Signals {
  const terms = mapSides(texts, (text) => {
    const words = text.words();
    const all = typeof words === 'string' ? [] : [...new Set(words)];
    const content = all.filter((word) => vocabulary?.idOf(word) !== undefined);
    return [...new Set((content.length > 0 ? content : all).map(stemOf))];
  });
  const ofTerm = (term: string): number => rarity?.of('word', term) ?? 1;
  const fineShare = Math.min(SHORT_TEXT / Math.max(terms.a.length, terms.b.length), 1);
  const fine = overlap(terms, partsOf, (part) => rarity?.of(isHan(part) ? 'char' : 'trigram', part) ?? 1, ofTerm);
  const whole = fineShare < 1 ? overlap(terms, (term) => [term], ofTerm, ofTerm) : fine;
  const [cosine, covered, weight] = fine.map((value, i) => fineShare * value + (1 - fineShare) * whole[i]);
  // Whole documents on one subject have half of their vocabulary in common, and that must not look like a copy.
  const discount = 1 + Math.max(Math.log10(Math.min(terms.a.length, terms.b.length) / LONG_TEXT), 0);
  return {
    'cosine of word parts': Math.sqrt(cosine ** discount),
    'covered words': covered ** discount,
    'shared weight': weight,
  };
}

export function signalsOf(pair: TextPair, metrics: readonly Metric[]): Signals {
  const { texts } = pair;
  const lengths = [texts.a, texts.b]
    .map((text) => text.units('word'))
    .map((words) => (typeof words === 'string' ? 1 : words.length));
  // "One" and 一 are more often articles than counts.
  const numbers = mapSides(
    texts,
    ({ plain }) =>
      new Set(
        numbersIn(plain)
          .map(({ value }) => value)
          .filter((value) => value !== '1'),
      ),
  );
  const all = new Set([...numbers.a, ...numbers.b]).size;
  const differing = all > 0 ? (2 * all - numbers.a.size - numbers.b.size) / all : 0;
  return {
    ...Object.fromEntries(metrics.map((metric) => [nameOf(metric), metric.similarity])),
    ...termSignals(pair),
    length: Math.log(Math.min(...lengths, 30)),
    'length ratio': Math.min(...lengths) / Math.max(...lengths),
    'numbers differ': differing,
    'numbers clash': numbers.a.size > 0 && numbers.b.size > 0 ? differing : 0,
    'negation differs': Number(texts.a.plain.search(NEGATION) < 0 !== texts.b.plain.search(NEGATION) < 0),
  };
}
