/** A query's words. Where the corpus lacks one of them, other cuts of the same letters stand in. */
import { ngramsOf } from '../tokenizers/ngrams';
import { isHan, wordsOf } from '../tokenizers/words';
import { stemOf, type Vocabulary } from './vocabulary';

/** A pair of characters that is in more terms than this is too common to stand for them. */
const MOST_STAND_INS = 8;
const VERB_WITH_PARTICLE = /^(.{3,})(?:in|out|up|on|off|down)$/;
/** Bounds on the parts that a compound word is split into, in letters. */
const SHORTEST_PART = 2;
const LONGEST_FIRST_PART = 29;

interface WordInContext {
  previous: string;
  word: string;
  next: string;
}

/** The pairs of characters in and around a word, since a segmenter may cut 开发票 as 开发 and 票. */
function pairsAround({ previous, word, next }: WordInContext): string[] {
  const characters = Array.from(previous.slice(-1) + word + next.slice(0, 1));
  return ngramsOf(characters, 2).filter(isHan);
}

function chineseStandIns(context: WordInContext, corpusTerms: readonly string[]): string[] {
  return pairsAround(context).flatMap((pair) => {
    const containing = corpusTerms.filter((term) => term.includes(pair));
    return containing.length <= MOST_STAND_INS ? containing : containing.filter((term) => term === pair);
  });
}

/** The first split of a word into two that the corpus has, or an empty list. */
function splitCompound(word: string, isInCorpus: (word: string) => boolean): string[] {
  const lastCut = Math.min(word.length - SHORTEST_PART, LONGEST_FIRST_PART);
  for (let cut = SHORTEST_PART; cut <= lastCut; cut++) {
    const parts = [word.slice(0, cut), word.slice(cut)];
    if (parts.every(isInCorpus)) return parts;
  }
  return [];
}

/** "login" is "log in", "wifi" is "Wi-Fi", and the other way round. */
function spacedStandIns({ previous, word, next }: WordInContext, isInCorpus: (word: string) => boolean): string[] {
  const bareVerb = VERB_WITH_PARTICLE.exec(word)?.[1];
  const candidates = [bareVerb, ...splitCompound(word, isInCorpus), word + next, previous + word];
  return candidates.filter((candidate) => candidate !== undefined).filter(isInCorpus);
}

/** The words of a query, and after them the stand-ins for those that the corpus lacks. */
export function queryWords(text: string, vocabulary: Vocabulary, corpusTerms: readonly string[]): string[] {
  const termSet = new Set(corpusTerms);
  const isInCorpus = (word: string): boolean => termSet.has(stemOf(word));
  const words = wordsOf(text, vocabulary.segmenter);
  const standIns = words.flatMap((word, at) => {
    const isStopWord = vocabulary.idOf(word) === undefined;
    if (isStopWord || isInCorpus(word)) return [];
    const context = { previous: words[at - 1] ?? '', word, next: words.at(at + 1) ?? '' };
    return isHan(word) ? chineseStandIns(context, corpusTerms) : spacedStandIns(context, isInCorpus);
  });
  return [...words, ...new Set(standIns)];
}
