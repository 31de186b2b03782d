import * as l10n from '@vscode/l10n';
import * as z from 'zod/mini';
import type { Scorer } from '../engine/scoring/scorer';
import { ALL_SIGNALS } from '../engine/scoring/signals';
import { InputError } from '../platform/errors';
import { readJson } from '../documents/json-file';
import { validate } from '../config/schema';

const numbers = z.array(z.number());
const gaussian = z.object({
  prior: z.number().check(z.positive()),
  means: numbers,
  variances: z.array(z.number().check(z.positive())),
});
const sharedFields = {
  version: z.literal(1, { error: () => l10n.t('this release reads version 1') }),
  signals: z.array(z.enum(ALL_SIGNALS, { error: () => l10n.t('not a signal that this release knows') })),
};
const scorerSchema = z.discriminatedUnion('method', [
  z.object({ ...sharedFields, method: z.literal('logistic'), weights: numbers, bias: z.number() }),
  z.object({ ...sharedFields, method: z.literal('bayes'), alike: gaussian, unlike: gaussian }),
]);

/** The lists that need one number for each signal. */
function weightListsOf(scorer: z.infer<typeof scorerSchema>): number[][] {
  if (scorer.method === 'logistic') return [scorer.weights];
  return [scorer.alike, scorer.unlike].flatMap(({ means, variances }) => [means, variances]);
}

/** Reads what `duplens classifier train` wrote. */
export function readScorer(path: string): Scorer {
  const scorer = validate(scorerSchema, readJson(path), path);
  if (weightListsOf(scorer).some(({ length }) => length !== scorer.signals.length)) {
    throw new InputError(l10n.t('{0}: the weights are not as many as the signals', path));
  }
  return scorer;
}
