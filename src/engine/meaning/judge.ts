/** Whether two texts say the same. A high cosine alone means only the same topic. */
import { type Dense, dot } from '../math/vectors';
import { compareSequences, sharedLength } from '../metrics/alignment';
import { readUnits } from '../text/unit-reader';
import { languageOf } from '../tree/languages';
import type { EmbeddedSentence, EmbeddedText } from './embedded-text';

/** A paragraph, or one of its sentences. */
export interface Statement extends EmbeddedText {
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
/** A translation has no words in common with its source, so it is credited with those of a free paraphrase. */
const ALIGNMENT_OF_PARAPHRASE = 0.33;
/** Texts that align better than this are in one language, whatever they quote. */
const MOST_ALIGNMENT_OF_TRANSLATION = 0.3;
/** Two sentences with a lower cosine do not correspond, although each is the other's best. */
const LEAST_SENTENCE_COSINE = 0.6;

export function statementOf(text: string, embedded: EmbeddedText): Statement {
  return { ...embedded, units: readUnits(text).hashes, language: languageOf(text) };
}

function closestTo(vector: Dense, { sentences }: EmbeddedText): { sentence: EmbeddedSentence; cosine: number } {
  const all = sentences.map((sentence) => ({ sentence, cosine: dot(vector, sentence.vector) }));
  return all.reduce((best, each) => (each.cosine > best.cosine ? each : best));
}

/** How well another text says each sentence of one: the mean of their best cosines, by length. */
function coverageOf({ sentences }: EmbeddedText, other: EmbeddedText): number {
  let sum = 0;
  let words = 0;
  for (const sentence of sentences) {
    sum += sentence.words * closestTo(sentence.vector, other).cosine;
    words += sentence.words;
  }
  return sum / words;
}

function alignmentOf(a: Statement, b: Statement): number {
  const [longer, shorter] = [a.units, b.units].sort(compareSequences);
  return (2 * sharedLength(longer, shorter)) / (a.units.length + b.units.length);
}

/** The least cosine at which two texts could pass, were all else in their favour. */
export function couldSayTheSame(cosine: number, background: number): boolean {
  return 2 * cosine - background + ALIGNMENT_WEIGHT >= LEAST_EVIDENCE;
}

/**
 * Adds up three things: how close the two are, as wholes and sentence by sentence; their margin over `background`, the
 * cosine that each has with its other neighbours (Artetxe and Schwenk, 2019); and the words that they share.
 */
export function judge(a: Statement, b: Statement, background: number): Judgement {
  const cosine = dot(a.vector, b.vector);
  const closeness = (cosine + Math.min(coverageOf(a, b), coverageOf(b, a))) / 2;
  const alignment = alignmentOf(a, b);
  const isTranslation = a.language !== b.language && alignment < MOST_ALIGNMENT_OF_TRANSLATION;
  const sharedWords = isTranslation ? ALIGNMENT_OF_PARAPHRASE : alignment;
  const evidence = closeness + (cosine - background) + ALIGNMENT_WEIGHT * sharedWords;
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
