import { type Dense, normalise } from '../../engine/math/vectors';
import { type DenseLayer, loadDenseLayer } from './dense-layer';
import { Encoder } from './encoder';
import type { ReadyModel } from './model-location';
import { readModelSettings } from './model-settings';
import { SentenceTokenizer } from './sentence-tokenizer';

/** A pretrained model that gives a sentence a vector. */
export class SentenceModel {
  readonly #tokenizer: SentenceTokenizer;
  readonly #encoder: Encoder;
  readonly #denseLayers: DenseLayer[];

  private constructor(tokenizer: SentenceTokenizer, encoder: Encoder, denseLayers: DenseLayer[]) {
    this.#tokenizer = tokenizer;
    this.#encoder = encoder;
    this.#denseLayers = denseLayers;
  }

  static async load({ folder, graph }: ReadyModel): Promise<SentenceModel> {
    const settings = readModelSettings(folder);
    const tokenizer = new SentenceTokenizer(folder, settings);
    const encoder = await Encoder.load({ graph, pooling: settings.pooling });
    return new SentenceModel(tokenizer, encoder, await Promise.all(settings.denseFolders.map(loadDenseLayer)));
  }

  /** Of length 1. */
  async embed(sentence: string): Promise<Dense> {
    let vector = await this.#encoder.encode(this.#tokenizer.idsOf(sentence));
    for (const layer of this.#denseLayers) vector = layer(vector);
    return normalise(vector);
  }
}
