/**
 * Finds "X does something to Y" beside "Y does something to X". Bags of words and sentence models alike take these for
 * the same. It goes by the order of the words, since a tagger often misreads just such short clauses.
 */
import { sumOf } from '../math/vectors';
import type { Segmenter } from '../tokenizers/segmenter';
import { isHan, wordsOf } from '../tokenizers/words';
import { mapSides, type Sides } from './comparison';

export interface RoleSwap {
  /** What each text has in the first of the two places. */
  first: Sides<string>;
  /** The share of the two texts' words that stand in clauses with swapped roles. */
  share: number;
}

const CLAUSE_END = /[。！？；，、：\n]|[.!?;,:](?:\s|$)/;
/** What these join may change places and say the same. */
const CONJUNCTIONS = new Set('and or nor but with 和 与 或 或者 及 以及 跟 同 并 并且 而 而且 又 也 还是'.split(' '));
/** So may the two sides of these, if no other word stands between them. */
const EQUATING_WORDS = new Set('is are was were equals a an the 是 就是 等于 即'.split(' '));
/** A longer run of words is no clause, and is not searched. */
const MOST_WORDS = 60;

function areEqual(a: readonly string[], b: readonly string[]): boolean {
  return a.length === b.length && a.every((word, i) => word === b[i]);
}

function phraseOf(words: readonly string[]): string {
  return words.join(words.every(isHan) ? '' : ' ');
}

/** Whether the words between two phrases give them different roles. `before` are the words ahead of the first. */
function assignsRoles(between: readonly string[], before: readonly string[]): boolean {
  if (between.some((word) => CONJUNCTIONS.has(word))) return false;
  if (between.every((word) => EQUATING_WORDS.has(word))) return false;
  // In "in the park in the morning", each phrase takes its own "in the" along.
  return !areEqual(between, before.slice(-between.length));
}

/** The first phrase of each clause, if one clause is the other with two phrases exchanged. They have the same words. */
function exchangedPhrases({ a, b }: Sides<string[]>): Sides<string> | undefined {
  const start = a.findIndex((word, i) => word !== b[i]);
  const end = a.findLastIndex((word, i) => word !== b[i]) + 1;
  if (start < 0) return undefined;
  for (let firstEnd = start + 1; firstEnd < end; firstEnd++) {
    for (let secondStart = firstEnd + 1; secondStart < end; secondStart++) {
      const first = a.slice(start, firstEnd);
      const between = a.slice(firstEnd, secondStart);
      const second = a.slice(secondStart, end);
      if (!areEqual([...second, ...between, ...first], b.slice(start, end))) continue;
      if (assignsRoles(between, a.slice(0, start))) return { a: phraseOf(first), b: phraseOf(second) };
    }
  }
  return undefined;
}

function bagOf(clause: readonly string[]): string {
  return clause.toSorted().join(' ');
}

/** The clauses of each text that the other does not have word for word. */
function unsharedClauses(clauses: Sides<string[][]>): Sides<string[][]> {
  const spelled = mapSides(clauses, (list) => new Set(list.map((clause) => clause.join(' '))));
  const isShared = (clause: string[]): boolean => spelled.a.has(clause.join(' ')) && spelled.b.has(clause.join(' '));
  return mapSides(clauses, (list) => list.filter((clause) => clause.length <= MOST_WORDS && !isShared(clause)));
}

export function roleSwapOf(texts: Sides<string>, segmenter: Segmenter): RoleSwap | undefined {
  const clauses = mapSides(texts, (text) => text.split(CLAUSE_END).map((clause) => wordsOf(clause, segmenter)));
  const unshared = unsharedClauses(clauses);
  const byBag = new Map(unshared.b.map((clause) => [bagOf(clause), clause]));
  let first: Sides<string> | undefined;
  let swappedWords = 0;
  for (const a of unshared.a) {
    const b = byBag.get(bagOf(a));
    const phrases = b && exchangedPhrases({ a, b });
    if (!phrases) continue;
    byBag.delete(bagOf(a));
    first ??= phrases;
    swappedWords += a.length + b.length;
  }
  const allWords = sumOf([...clauses.a, ...clauses.b].map((clause) => clause.length));
  return first && { first, share: swappedWords / allWords };
}
