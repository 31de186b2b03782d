import { type Dense, normalise } from '../../engine/math/vectors';
import { type DenseLayer, loadDenseLayer } from './dense-layer';
import { EncoderPool } from './encoder-pool';
import type { ReadyModel } from './model-location';
import { readModelSettings } from './model-settings';
import { SentenceTokenizer } from './sentence-tokenizer';

/** A pretrained model that gives a sentence a vector. */
export class SentenceModel {
  readonly #tokenizer: SentenceTokenizer;
  readonly #encoders: EncoderPool;
  readonly #denseLayers: DenseLayer[];

  private constructor(tokenizer: SentenceTokenizer, encoders: EncoderPool, denseLayers: DenseLayer[]) {
    this.#tokenizer = tokenizer;
    this.#encoders = encoders;
    this.#denseLayers = denseLayers;
  }

  static async load({ folder, graph }: ReadyModel): Promise<SentenceModel> {
    const settings = readModelSettings(folder);
    const tokenizer = new SentenceTokenizer(folder, settings);
    const encoders = await EncoderPool.load({ graph, pooling: settings.pooling });
    return new SentenceModel(tokenizer, encoders, await Promise.all(settings.denseFolders.map(loadDenseLayer)));
  }

  /** Each is of length 1. */
  async embed(sentences: readonly string[]): Promise<Dense[]> {
    const pooled = await this.#encoders.encodeAll(sentences, (sentence) => this.#tokenizer.idsOf(sentence));
    return pooled.map((vector) => normalise(this.#denseLayers.reduce((input, layer) => layer(input), vector)));
  }
}
