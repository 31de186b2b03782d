/** Pairs the sections of two pages, or the elements of two sections. */
import type { Place } from '../index/document';
import { groupBy } from '../math/arrays';
import { bestPairs } from './best-pairs';
import { lengthGap, Likeness, traitsOf } from './traits';

export interface Pair<Item> {
  source: Item;
  translated: Item;
  /** From -1 to 1. It is 1 if they have one key. */
  likeness: number;
  lengthGap: number;
}

export interface PairingRules<Item> {
  /** A name that is not translated, such as an anchor. Empty if there is none. */
  keyOf(item: Item): string;
  /** How well two items fit by their kind and shape, up to 1. With 0 they are never paired. */
  fitOf(source: Item, translated: Item): number;
}

const LIKENESS_WEIGHT = 1.5;
/** Two items that fit are paired, however unlike, if neither has a better use. */
const LEAST_SCORE = 0.01;
/** Two items that are this alike are a pair, even out of order. */
const MOVED_LIKENESS = 0.4;

function soleIndexByKey(keys: readonly string[]): Map<string, number> {
  const holders = groupBy(keys.keys(), (i) => keys[i]);
  const sole = [...holders].filter(([key, indices]) => key !== '' && indices.length === 1);
  return new Map(sole.map(([key, [index]]) => [key, index]));
}

function pairsByKey(sourceKeys: readonly string[], translatedKeys: readonly string[]): { a: number; b: number }[] {
  const translated = soleIndexByKey(translatedKeys);
  return [...soleIndexByKey(sourceKeys)].flatMap(([key, a]) => {
    const b = translated.get(key);
    return b === undefined ? [] : { a, b };
  });
}

/** The pairs in the order of the source. Those that have moved are found by their keys and their rarest marks. */
export function pairUp<Item extends Place>(
  sources: readonly Item[],
  translations: readonly Item[],
  rules: PairingRules<Item>,
): Pair<Item>[] {
  const sourceTraits = sources.map(traitsOf);
  const translatedTraits = translations.map(traitsOf);
  const sourceKeys = sources.map((item) => rules.keyOf(item));
  const translatedKeys = translations.map((item) => rules.keyOf(item));
  const byMarks = new Likeness(sourceTraits, translatedTraits);

  const haveOneKey = (a: number, b: number): boolean => sourceKeys[a] !== '' && sourceKeys[a] === translatedKeys[b];
  const likenessOf = (a: number, b: number): number => (haveOneKey(a, b) ? 1 : byMarks.between(a, b));
  const gapOf = (a: number, b: number): number => lengthGap(sourceTraits[a].length, translatedTraits[b].length);
  const fitOf = (a: number, b: number): number => rules.fitOf(sources[a], translations[b]);
  const inOrder = bestPairs(sources.length, translations.length, (a, b) => {
    const fit = fitOf(a, b);
    if (fit === 0) return 0;
    const evidence = byMarks.between(a, b) + Number(haveOneKey(a, b));
    return Math.max(LEAST_SCORE * fit, fit + LIKENESS_WEIGHT * evidence - gapOf(a, b));
  });

  const ordered = Array.from(inOrder, ([a, b]) => ({ a, b }));
  const alike = [...ordered, ...byMarks.soleHolders()].filter(({ a, b }) => likenessOf(a, b) >= MOVED_LIKENESS);
  alike.sort((first, second) => likenessOf(second.a, second.b) - likenessOf(first.a, first.b));
  const pairs: Pair<Item>[] = [];
  const taken = new Set<Item>();
  for (const { a, b } of [...pairsByKey(sourceKeys, translatedKeys), ...alike, ...ordered]) {
    if (taken.has(sources[a]) || taken.has(translations[b]) || fitOf(a, b) === 0) continue;
    taken.add(sources[a]).add(translations[b]);
    pairs.push({ source: sources[a], translated: translations[b], likeness: likenessOf(a, b), lengthGap: gapOf(a, b) });
  }
  return pairs.sort((first, second) => first.source.start - second.source.start);
}
