import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Tokenizer } from '@huggingface/tokenizers';
import { InferenceSession, Tensor } from 'onnxruntime-node';
import { addScaled, type Dense, normalise } from '../../engine/math/vectors';

const MOST_TOKENS = 128;

function readJson(folder: string, name: string): object {
  return JSON.parse(readFileSync(join(folder, name), 'utf8')) as object;
}

/** A pretrained model that gives a sentence a vector. */
export class SentenceModel {
  constructor(
    readonly tokenizer: Tokenizer,
    readonly session: InferenceSession,
  ) {}

  static async load(folder: string): Promise<SentenceModel> {
    const tokenizer = new Tokenizer(readJson(folder, 'tokenizer.json'), readJson(folder, 'tokenizer_config.json'));
    const session = await InferenceSession.create(join(folder, 'onnx/model_quantized.onnx'), { intraOpNumThreads: 1 });
    return new SentenceModel(tokenizer, session);
  }

  /** The mean of the vectors of its tokens, at length 1. */
  async embed(sentence: string): Promise<Dense> {
    const ids = this.tokenizer.encode(sentence).ids.slice(0, MOST_TOKENS);
    const tensorOf = (values: number[]): Tensor =>
      new Tensor('int64', BigInt64Array.from(values, BigInt), [1, ids.length]);
    const inputs = { input_ids: tensorOf(ids), attention_mask: tensorOf(ids.map(() => 1)) };
    const { last_hidden_state: states } = await this.session.run(inputs);
    const sum = new Float32Array(states.dims[2]);
    for (let i = 0; i < ids.length; i++) addScaled(sum, 0, states.data as Dense, i * sum.length, sum.length, 1);
    return normalise(sum);
  }
}
