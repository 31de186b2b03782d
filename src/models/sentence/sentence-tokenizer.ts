import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Tokenizer } from '@huggingface/tokenizers';
import * as z from 'zod/mini';
import { type ModelSettings, readSettings } from './model-settings';

/** Cuts sentences into a model's tokens. */
export class SentenceTokenizer {
  readonly #tokenizer: Tokenizer;
  readonly #settings: ModelSettings;
  /** How many tokens the model wants after a sentence. */
  readonly #closingCount: number;

  constructor(folder: string, settings: ModelSettings) {
    const definition = JSON.parse(readFileSync(join(folder, 'tokenizer.json'), 'utf8')) as object;
    this.#tokenizer = new Tokenizer(definition, readSettings(z.looseObject({}), folder, 'tokenizer_config.json'));
    this.#settings = settings;
    this.#closingCount = this.#countClosingTokens();
  }

  /** A sentence that is too long loses its last words, but not its closing token. */
  idsOf(sentence: string): number[] {
    const { prompt, lowersCase, mostTokens } = this.#settings;
    const text = (prompt + sentence).trim();
    const { ids } = this.#tokenizer.encode(lowersCase ? text.toLowerCase() : text);
    const excess = ids.length - mostTokens;
    if (excess > 0) ids.splice(mostTokens - this.#closingCount, excess);
    return ids;
  }

  #countClosingTokens(): number {
    const sample = 'a';
    const bare = this.#tokenizer.encode(sample, { add_special_tokens: false }).ids;
    const framed = this.#tokenizer.encode(sample).ids;
    return framed.length - 1 - framed.lastIndexOf(bare[bare.length - 1]);
  }
}
