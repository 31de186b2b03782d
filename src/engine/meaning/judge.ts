/** Whether two texts say the same. A high cosine alone means only the same topic. */
import { type Dense, dot } from '../math/vectors';
import { compareSequences, sharedLength } from '../metrics/alignment';
import { readUnits } from '../text/unit-reader';
import { languageOf } from '../tree/languages';
import type { EmbeddedSentence, EmbeddedText } from './embedded-text';
import { lackedShareOf } from './names';

/** A paragraph, or one of its sentences. */
export interface Statement extends EmbeddedText {
  text: string;
  units: Int32Array;
  language: string | undefined;
}

export interface Judgement {
  kind: 'reworded' | 'translated';
  /** The cosine, in thousandths. */
  similarity: number;
  /** How far the evidence lies above its bar. It is negative for texts that do not say the same. */
  excess: number;
}

export interface SentencePair {
  a: EmbeddedSentence;
  b: EmbeddedSentence;
  cosine: number;
}

/** The cosine of two texts that share only a topic. It stands in for the neighbours that a small corpus lacks. */
export const SAME_TOPIC = 0.62;
const LEAST_EVIDENCE = 1.0;
const ALIGNMENT_WEIGHT = 0.5;
/** More shared words than this are as likely one frame around two subjects. */
const MOST_CREDITED_ALIGNMENT = 0.4;
/** What is taken off if each text has a name that the other lacks, and if either lacks all of the other's. */
const PENALTY_FOR_OWN_NAMES = 0.15;
const PENALTY_FOR_LACKED_NAMES = 0.1;
/** A text of less than this share of the other's length says only a part of it. */
const LEAST_LENGTH_SHARE = 0.6;
const LENGTH_WEIGHT = 0.5;
/** A translation has no words in common with its source, so it is credited with those of a free paraphrase. */
const ALIGNMENT_OF_PARAPHRASE = 0.33;
/** Texts that align better than this are in one language, whatever they quote. */
const MOST_ALIGNMENT_OF_TRANSLATION = 0.3;
/** Two sentences with a lower cosine do not correspond, although each is the other's best. */
const LEAST_SENTENCE_COSINE = 0.6;
/** Shorter English may well lack every common word. */
const FEWEST_WORDS_TO_TELL = 15;
const LATIN_LETTER = /\p{sc=Latin}/u;
const RARER_ENGLISH_WORD = /\b(?:are|be|can|from|if|it|its|not|or|their|when|will|your)\b/i;

export function statementOf(text: string, embedded: EmbeddedText): Statement {
  return { ...embedded, text, units: readUnits(text).hashes, language: languageOf(text) };
}

function closestTo(vector: Dense, { sentences }: EmbeddedText): { sentence: EmbeddedSentence; cosine: number } {
  const all = sentences.map((sentence) => ({ sentence, cosine: dot(vector, sentence.vector) }));
  return all.reduce((best, each) => (each.cosine > best.cosine ? each : best));
}

/** How well another text says each sentence of one: the mean of their best cosines, by length. */
export function coverageOf(text: EmbeddedText, other: EmbeddedText): number {
  let sum = 0;
  for (const { words, vector } of text.sentences) sum += words * closestTo(vector, other).cosine;
  return sum / wordsOf(text);
}

function alignmentOf(a: Statement, b: Statement): number {
  const [longer, shorter] = [a.units, b.units].sort(compareSequences);
  return (2 * sharedLength(longer, shorter)) / (a.units.length + b.units.length);
}

function wordsOf({ sentences }: EmbeddedText): number {
  return sentences.reduce((sum, { words }) => sum + words, 0);
}

/** Whether a text whose language was not told could be English all the same. */
function couldBeEnglish(statement: Statement): boolean {
  if (!LATIN_LETTER.test(statement.text)) return false;
  return wordsOf(statement) < FEWEST_WORDS_TO_TELL || RARER_ENGLISH_WORD.test(statement.text);
}

function areInTwoLanguages(a: Statement, b: Statement): boolean {
  if (a.language === b.language) return false;
  return a.language === 'zh' || b.language === 'zh' || !couldBeEnglish(a.language === 'en' ? b : a);
}

/** What speaks against two texts that the model takes to be close. */
function penaltyFor(a: Statement, b: Statement): number {
  const lacked = [lackedShareOf(a.text, b.text), lackedShareOf(b.text, a.text)];
  const forOwnNames = Math.min(...lacked) > 0 ? PENALTY_FOR_OWN_NAMES : 0;
  const forLackedNames = PENALTY_FOR_LACKED_NAMES * Math.max(...lacked);
  const lengths = [wordsOf(a), wordsOf(b)];
  const shortfall = Math.max(LEAST_LENGTH_SHARE - Math.min(...lengths) / Math.max(...lengths), 0);
  return forOwnNames + forLackedNames + LENGTH_WEIGHT * shortfall;
}

/** The cheap half of `judge`, which most pairs fail: whether a pair could pass, were all else in its favour. */
export function couldSayTheSame(cosine: number, background: number): boolean {
  return 2 * cosine - background + ALIGNMENT_WEIGHT * MOST_CREDITED_ALIGNMENT >= LEAST_EVIDENCE;
}

/**
 * Adds up three things: how close the two are, as wholes and sentence by sentence; their margin over `background`, the
 * cosine that each has with its other neighbours (Artetxe and Schwenk, 2019); and the words that they share.
 */
export function judge(a: Statement, b: Statement, background: number): Judgement {
  const cosine = dot(a.vector, b.vector);
  const closeness = (cosine + Math.min(coverageOf(a, b), coverageOf(b, a))) / 2;
  const alignment = alignmentOf(a, b);
  const isTranslation = areInTwoLanguages(a, b) && alignment < MOST_ALIGNMENT_OF_TRANSLATION;
  const sharedWords = isTranslation ? ALIGNMENT_OF_PARAPHRASE : Math.min(alignment, MOST_CREDITED_ALIGNMENT);
  const evidence = closeness + (cosine - background) + ALIGNMENT_WEIGHT * sharedWords - penaltyFor(a, b);
  return {
    kind: isTranslation ? 'translated' : 'reworded',
    similarity: Math.min(Math.floor(cosine * 1000) / 1000, 1),
    excess: evidence - LEAST_EVIDENCE,
  };
}

/** For two texts that have no corpus around them. */
export function judgeAlone(a: Statement, b: Statement): Judgement {
  return judge(a, b, SAME_TOPIC);
}

/** The sentences of which one is closest to the other, in the order of the first text. One may stand for several. */
export function correspondingSentences(a: EmbeddedText, b: EmbeddedText): SentencePair[] {
  const pairs = a.sentences.map((sentence): SentencePair => {
    const closest = closestTo(sentence.vector, b);
    return { a: sentence, b: closest.sentence, cosine: closest.cosine };
  });
  for (const sentence of b.sentences) {
    const closest = closestTo(sentence.vector, a);
    const isPaired = pairs.some((pair) => pair.b === sentence && pair.a === closest.sentence);
    if (!isPaired) pairs.push({ a: closest.sentence, b: sentence, cosine: closest.cosine });
  }
  const close = pairs.filter(({ cosine }) => cosine >= LEAST_SENTENCE_COSINE);
  return close.sort((first, second) => first.a.start - second.a.start || first.b.start - second.b.start);
}
