import type { Config } from '../../config/config';
import { type EmbeddedText, embeddedTextOf } from '../../engine/meaning/embedded-text';
import { type Sentence, sentencesIn } from '../../engine/meaning/sentences';
import { TimeSlices, type TaskOptions } from '../../platform/time-slices';
import type { SentenceVectors } from '../sentence/sentence-vectors';

/** Gives texts their vectors. The front end has called `getSentenceModel` before it asks for any. */
export class SentenceService {
  readonly #config: Config;
  readonly #warn: (message: string) => void;
  #vectors: SentenceVectors | undefined;

  constructor(config: Config, warn: (message: string) => void = console.warn) {
    this.#config = config;
    this.#warn = warn;
  }

  /** Whether the user has asked for the model. */
  get isWanted(): boolean {
    return this.#config.meaning;
  }

  /** Takes plain texts. One that has no word gets nothing. */
  async embed(texts: readonly string[], task: TaskOptions = {}): Promise<(EmbeddedText | undefined)[]> {
    const { SentenceVectors } = await import('../sentence/sentence-vectors');
    this.#vectors ??= new SentenceVectors(this.#config, this.#warn);

    const sentencesByText = await cutIntoSentences(texts);
    const sources = texts.flatMap((text, i) => sentencesByText[i].map(({ start, end }) => text.slice(start, end)));
    const vectors = await this.#vectors.of(sources, task);
    let first = 0;
    return sentencesByText.map((sentences) => {
      const embedded = sentences.map((sentence, i) => ({ ...sentence, vector: vectors[first + i] }));
      first += sentences.length;
      return embeddedTextOf(embedded);
    });
  }
}

async function cutIntoSentences(texts: readonly string[]): Promise<Sentence[][]> {
  const slices = new TimeSlices();
  const sentencesByText: Sentence[][] = [];
  for (const text of texts) {
    sentencesByText.push(sentencesIn(text));
    if (slices.isSpent) await slices.next();
  }
  return sentencesByText;
}
