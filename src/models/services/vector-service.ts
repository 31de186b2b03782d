import * as l10n from '@vscode/l10n';
import { type Config, configuredPath } from '../../config/config';
import type { Segmenter } from '../../engine/tokenizers/segmenter';
import type { Synonym, WordVectors } from '../../engine/word2vec/word-vectors';
import { reasonOf } from '../../platform/errors';
import type { TaskOptions } from '../../platform/time-slices';
import type { TrainingJob } from '../requests';

const SIMILAR_WORDS = 30;

/** Trains, checks and loads word vectors. Few runs use any, so the code for them is loaded on demand. */
export class VectorService {
  readonly #segmenter: Segmenter;
  readonly #config: Config;
  readonly #warn: (message: string) => void;
  #loading: Promise<WordVectors> | undefined;
  #hasWarned = false;

  constructor(segmenter: Segmenter, config: Config, warn: (message: string) => void) {
    this.#segmenter = segmenter;
    this.#config = config;
    this.#warn = warn;
  }

  /** Resolves to the number of words that got a vector. */
  async train({ files, segmented, options, output, fewestWords }: TrainingJob, task: TaskOptions): Promise<number> {
    const { sentencesOf } = await import('../vectors/sentences');
    const { trainVectors } = await import('../vectors/training');
    const { saveVectors } = await import('../vectors/vector-files');
    const { formats, encoding } = this.#config;
    const sentences = sentencesOf({ files, segmented, formats, encoding }, this.#segmenter, this.#warn);
    const vectors = await trainVectors(sentences, options, task, fewestWords);
    saveVectors(vectors, output);
    return vectors.words.length;
  }

  /** Resolves to the number of words that would be loaded. Rejects if the file is not one of word vectors. */
  async check(path: string): Promise<number> {
    const vectors = await this.#read(path);
    return vectors.words.length;
  }

  async similarWords(word: string): Promise<Synonym[]> {
    const path = this.#configuredFile();
    if (!path) return [];
    const vectors = await this.#readOnce(path);
    return vectors.findSynonyms(word, SIMILAR_WORDS);
  }

  /** The configured vectors, for a job that can do without them. If they cannot be loaded, the user is told once. */
  async loadOrWarn(): Promise<WordVectors | undefined> {
    const path = this.#configuredFile();
    if (!path) return undefined;
    try {
      return await this.#readOnce(path);
    } catch (error) {
      if (!this.#hasWarned) this.#warn(l10n.t('The word vectors were not loaded: {0}', reasonOf(error)));
      this.#hasWarned = true;
      return undefined;
    }
  }

  /** Throws if the config names a file outside an untrusted workspace. */
  #configuredFile(): string | undefined {
    const { vectors, trainedVectors } = this.#config;
    if (!vectors) return undefined;
    // The vectors that the editor has trained lie outside the workspace, and are read even if that is untrusted.
    return vectors === trainedVectors ? vectors : configuredPath(this.#config, vectors);
  }

  #readOnce(path: string): Promise<WordVectors> {
    this.#loading ??= this.#read(path);
    return this.#loading;
  }

  async #read(path: string): Promise<WordVectors> {
    const { loadVectors } = await import('../vectors/vector-files');
    return loadVectors(path, this.#config.maxVectorWords);
  }
}
