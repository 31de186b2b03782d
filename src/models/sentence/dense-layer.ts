import { join } from 'node:path';
import * as l10n from '@vscode/l10n';
import * as z from 'zod/mini';
import { type Dense, dot } from '../../engine/math/vectors';
import { WEIGHTS_FILE } from './model-layout';
import { readSettings } from './model-settings';
import { Safetensors } from './safetensors';

const TANH = 'torch.nn.modules.activation.Tanh';
const IDENTITY = 'torch.nn.modules.linear.Identity';
const configSchema = z.object({
  bias: z.boolean(),
  activation_function: z.enum([TANH, IDENTITY], { error: () => l10n.t('only Tanh and Identity are supported') }),
});

export type DenseLayer = (vector: Dense) => Dense;

/** The step that sentence-transformers calls Dense: a matrix, a bias and an activation. */
export function loadDenseLayer(folder: string): Promise<DenseLayer> {
  const config = readSettings(configSchema, folder, 'config.json');
  const activate = config.activation_function === TANH ? Math.tanh : (value: number): number => value;
  return Safetensors.read(join(folder, WEIGHTS_FILE), async (weights) => {
    const [height, width] = weights.shapeOf('linear.weight');
    const matrix = await weights.values('linear.weight');
    const biases = config.bias ? await weights.values('linear.bias') : new Float32Array(height);
    const rowAt = (row: number): Dense => matrix.subarray(row * width, (row + 1) * width);
    return (vector: Dense) => biases.map((bias, row) => activate(bias + dot(rowAt(row), vector)));
  });
}
