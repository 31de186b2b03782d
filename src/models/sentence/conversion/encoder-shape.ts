/** The kinds of encoder whose graph can be built from their weights: BERT, and those that differ from it in names. */
import * as l10n from '@vscode/l10n';
import * as z from 'zod/mini';
import { InputError } from '../../../platform/errors';
import { readSettings } from '../model-settings';

/** The names of a layer's parts among the weights. */
export interface LayerNames {
  queryKeyValue: string[];
  attentionOutput: string;
  attentionNorm: string;
  expansion: string;
  contraction: string;
  outputNorm: string;
}

export interface EncoderShape {
  layers: LayerNames[];
  heads: number;
  /** What is added to a variance, so that it can be divided by. */
  epsilon: number;
  /** The row of the table of positions that the first token gets. */
  firstPosition: number;
}

const DISTILBERT_EPSILON = 1e-12;

const count = z.int().check(z.positive());
const gelu = z.literal('gelu', { error: () => l10n.t('only gelu is supported') });
const bertSchema = z.object({
  num_hidden_layers: count,
  num_attention_heads: count,
  layer_norm_eps: z.number(),
  pad_token_id: z.nullish(z.int()),
  hidden_act: gelu,
  position_embedding_type: z.nullish(
    z.literal('absolute', { error: () => l10n.t('only absolute positions are supported') }),
  ),
});
const distilbertSchema = z.object({ n_layers: count, n_heads: count, activation: gelu });

function bertLayer(number: number): LayerNames {
  const layer = `encoder.layer.${number}`;
  return {
    queryKeyValue: ['query', 'key', 'value'].map((part) => `${layer}.attention.self.${part}`),
    attentionOutput: `${layer}.attention.output.dense`,
    attentionNorm: `${layer}.attention.output.LayerNorm`,
    expansion: `${layer}.intermediate.dense`,
    contraction: `${layer}.output.dense`,
    outputNorm: `${layer}.output.LayerNorm`,
  };
}

function distilbertLayer(number: number): LayerNames {
  const layer = `transformer.layer.${number}`;
  return {
    queryKeyValue: ['q_lin', 'k_lin', 'v_lin'].map((part) => `${layer}.attention.${part}`),
    attentionOutput: `${layer}.attention.out_lin`,
    attentionNorm: `${layer}.sa_layer_norm`,
    expansion: `${layer}.ffn.lin1`,
    contraction: `${layer}.ffn.lin2`,
    outputNorm: `${layer}.output_layer_norm`,
  };
}

function readBert(folder: string, isRoberta: boolean): EncoderShape {
  const config = readSettings(bertSchema, folder, 'config.json');
  return {
    layers: Array.from({ length: config.num_hidden_layers }, (_, i) => bertLayer(i)),
    heads: config.num_attention_heads,
    epsilon: config.layer_norm_eps,
    // RoBERTa counts positions from after its padding token.
    firstPosition: isRoberta ? (config.pad_token_id ?? 1) + 1 : 0,
  };
}

function readDistilbert(folder: string): EncoderShape {
  const config = readSettings(distilbertSchema, folder, 'config.json');
  const layers = Array.from({ length: config.n_layers }, (_, i) => distilbertLayer(i));
  return { layers, heads: config.n_heads, epsilon: DISTILBERT_EPSILON, firstPosition: 0 };
}

/** Throws for any other kind of encoder. */
export function readEncoderShape(folder: string): EncoderShape {
  const { model_type: type } = readSettings(z.object({ model_type: z.string() }), folder, 'config.json');
  if (type === 'bert') return readBert(folder, false);
  if (type === 'roberta' || type === 'xlm-roberta') return readBert(folder, true);
  if (type === 'distilbert') return readDistilbert(folder);
  throw new InputError(l10n.t('It has no ONNX file, and none can be built for a model of the type {0}.', type));
}
