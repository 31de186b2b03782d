/** A text as a sentence model sees it. */
import { addScaled, type Dense, normalise } from '../math/vectors';
import type { Sentence } from './sentences';

export interface EmbeddedSentence extends Sentence {
  /** Of length 1. */
  vector: Dense;
}

export interface EmbeddedText {
  /** Never an empty list. */
  sentences: EmbeddedSentence[];
  /** The mean of its sentences, by their lengths. Unlike the model itself, it holds for a text of any length. */
  vector: Dense;
}

/** Nothing for a text that has no sentence. */
export function embeddedTextOf(sentences: EmbeddedSentence[]): EmbeddedText | undefined {
  if (sentences.length === 0) return undefined;
  if (sentences.length === 1) return { sentences, vector: sentences[0].vector };
  const sum = new Float32Array(sentences[0].vector.length);
  for (const { vector, words } of sentences) addScaled(sum, 0, vector, 0, sum.length, words);
  return { sentences, vector: normalise(sum) };
}
