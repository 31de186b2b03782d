import * as l10n from '@vscode/l10n';
import type { InferenceSession, Tensor } from 'onnxruntime-common';
import { addScaled, type Dense } from '../../engine/math/vectors';
import { InputError } from '../../platform/errors';
import type { Pooling } from './model-settings';
import { loadRuntime } from './runtime';

/** Plain data, since it is sent to threads. */
export interface EncoderSetup {
  graph: string;
  pooling: Pooling;
}

/** The names under which exporters give the vectors of the tokens. */
const OUTPUT_NAMES = ['last_hidden_state', 'token_embeddings'];

/** The value that each input of an encoder has for a token. */
const INPUTS: Partial<Record<string, (id: number, position: number) => number>> = {
  input_ids: (id) => id,
  attention_mask: () => 1,
  token_type_ids: () => 0,
  position_ids: (_, position) => position,
};

function pool(states: Dense, width: number, pooling: Pooling): Dense {
  if (pooling === 'lasttoken') return states.slice(-width);
  const pooled = states.slice(0, width);
  if (pooling === 'cls') return pooled;
  if (pooling === 'max') {
    for (let i = width; i < states.length; i++) pooled[i % width] = Math.max(pooled[i % width], states[i]);
    return pooled;
  }
  for (let start = width; start < states.length; start += width) addScaled(pooled, 0, states, start, width, 1);
  const tokenCount = states.length / width;
  return pooled.map((sum) => sum / tokenCount);
}

/**
 * A model's graph, run on the calling thread. It takes one sentence at a time: a quantised graph scales its numbers
 * by the largest in a batch, so that a batch would make each vector depend on the other sentences.
 */
export class Encoder {
  readonly #session: InferenceSession;
  readonly #output: string;
  readonly #pooling: Pooling;

  private constructor(session: InferenceSession, pooling: Pooling) {
    const output = OUTPUT_NAMES.find((name) => session.outputNames.includes(name));
    if (output === undefined)
      throw new InputError(l10n.t('Its graph has no output named {0}.', OUTPUT_NAMES.join(' or ')));
    const unknownInput = session.inputNames.find((name) => !(name in INPUTS));
    if (unknownInput !== undefined)
      throw new InputError(l10n.t("Its graph's input {0} is not supported.", unknownInput));
    this.#session = session;
    this.#output = output;
    this.#pooling = pooling;
  }

  static async load({ graph, pooling }: EncoderSetup): Promise<Encoder> {
    const { InferenceSession } = await loadRuntime();
    const session = await InferenceSession.create(graph, {
      // One sentence is too little work to share, so each thread has an encoder of its own.
      intraOpNumThreads: 1,
      // On x64 processors without VNNI, the quickest product of 8-bit numbers can overflow.
      extra: { session: { x64quantprecision: '1' } },
    });
    return new Encoder(session, pooling);
  }

  async encode(ids: readonly number[]): Promise<Dense> {
    const { Tensor } = await loadRuntime();
    const inputs: Record<string, Tensor> = {};
    for (const name of this.#session.inputNames) {
      const values = BigInt64Array.from(ids, (id, position) => BigInt(INPUTS[name]?.(id, position) ?? 0));
      inputs[name] = new Tensor('int64', values, [1, ids.length]);
    }
    const outputs = await this.#session.run(inputs, [this.#output]);
    const states = outputs[this.#output].data as Dense;
    return pool(states, states.length / ids.length, this.#pooling);
  }
}
