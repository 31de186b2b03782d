/** How a model wants to be run, from the files that sentence-transformers keeps beside its weights. */
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import * as l10n from '@vscode/l10n';
import * as z from 'zod/mini';
import { validate } from '../../config/schema';
import { readJson } from '../../documents/json-file';
import { InputError } from '../../platform/errors';

/** No sentence that is given to a model is longer, and a model that states no limit reads this many. */
const MOST_TOKENS = 512;
const RUNNABLE_STEPS = /^Transformer Pooling( Dense)*( Normalize)?$/;

const POOLINGS = ['mean', 'cls', 'max', 'lasttoken'] as const;
export type Pooling = (typeof POOLINGS)[number];

/** Earlier releases of sentence-transformers have a switch for each. */
const POOLING_BY_SWITCH: Partial<Record<string, Pooling>> = {
  pooling_mode_mean_tokens: 'mean',
  pooling_mode_cls_token: 'cls',
  pooling_mode_max_tokens: 'max',
  pooling_mode_lasttoken: 'lasttoken',
};

const limit = z.nullish(z.number().check(z.positive()));
const modulesSchema = z.array(z.object({ type: z.string(), path: z.string().check(z.regex(/^\w*$/)) }));
const encoderSchema = z.object({ max_seq_length: limit, do_lower_case: z.nullish(z.boolean()) });
const promptsSchema = z.object({
  prompts: z.nullish(z.record(z.string(), z.string())),
  default_prompt_name: z.nullish(z.string()),
});

export interface ModelSettings {
  pooling: Pooling;
  /** With the opening and the closing one. */
  mostTokens: number;
  /** What goes before every sentence. */
  prompt: string;
  lowersCase: boolean;
  /** The folders of the layers that follow the pooling. */
  denseFolders: string[];
}

/** A file that is not there counts as one that sets nothing. */
export function readSettings<Value>(schema: z.ZodMiniType<Value>, folder: string, name: string): Value {
  const path = join(folder, name);
  return validate(schema, existsSync(path) ? readJson(path) : {}, path);
}

function readPooling(folder: string, hasPrompt: boolean): Pooling {
  const config = readSettings(z.record(z.string(), z.unknown()), folder, 'config.json');
  const switchedOn = Object.keys(config).filter((key) => key.startsWith('pooling_mode_') && config[key] === true);
  const modes = [config.pooling_mode ?? switchedOn.map((key) => POOLING_BY_SWITCH[key] ?? key)].flat();
  const pooling = POOLINGS.find((known) => modes.length === 1 && modes[0] === known);
  if (!pooling) throw new InputError(l10n.t("The model's pooling, {0}, is not supported.", JSON.stringify(modes)));
  if (hasPrompt && config.include_prompt === false) {
    throw new InputError(l10n.t('A model that leaves its prompt out of the pooling is not supported.'));
  }
  return pooling;
}

/** A model with no list of steps is a bare encoder, of which sentence-transformers takes the mean. */
function readSteps(folder: string, hasPrompt: boolean): Pick<ModelSettings, 'pooling' | 'denseFolders'> {
  if (!existsSync(join(folder, 'modules.json'))) return { pooling: 'mean', denseFolders: [] };
  const steps = readSettings(modulesSchema, folder, 'modules.json').map(({ type, path }) => ({
    kind: type.replace(/^.*\./, ''),
    folder: join(folder, path),
  }));
  const kinds = steps.map(({ kind }) => kind);
  if (!RUNNABLE_STEPS.test(kinds.join(' '))) {
    throw new InputError(l10n.t('A model whose steps are {0} is not supported.', kinds.join(', ')));
  }
  return {
    pooling: readPooling(steps[1].folder, hasPrompt),
    denseFolders: steps.filter(({ kind }) => kind === 'Dense').map((step) => step.folder),
  };
}

function readImpliedLimit(folder: string): number {
  const tokenizer = readSettings(z.object({ model_max_length: limit }), folder, 'tokenizer_config.json');
  const encoder = readSettings(z.object({ max_position_embeddings: limit }), folder, 'config.json');
  return Math.min(tokenizer.model_max_length ?? Infinity, encoder.max_position_embeddings ?? Infinity);
}

/** Throws if the model needs something that is not supported. */
export function readModelSettings(folder: string): ModelSettings {
  const encoder = readSettings(encoderSchema, folder, 'sentence_bert_config.json');
  const prompting = readSettings(promptsSchema, folder, 'config_sentence_transformers.json');
  const prompt = prompting.prompts?.[prompting.default_prompt_name ?? ''] ?? '';
  return {
    ...readSteps(folder, prompt !== ''),
    mostTokens: Math.min(encoder.max_seq_length ?? readImpliedLimit(folder), MOST_TOKENS),
    prompt,
    lowersCase: encoder.do_lower_case ?? false,
  };
}
