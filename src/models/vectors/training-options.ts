import { availableParallelism } from 'node:os';
import * as z from 'zod/mini';
import { validate } from '../../config/schema';
import { DEFAULT_TRAINING, type TrainingOptions } from '../../engine/word2vec/trained-model';

function integerBetween(least: number, most: number): z.ZodMiniNumberFormat {
  return z.int().check(z.gte(least), z.lte(most));
}

const optionsSchema = z.strictObject({
  vectorSize: integerBetween(1, 2000),
  windowSize: integerBetween(1, 64),
  minCount: integerBetween(0, 1e9),
  maxSentenceLength: integerBetween(2, 1e6),
  numPartitions: integerBetween(1, 256),
  maxIter: integerBetween(1, 10_000),
  stepSize: z.number().check(z.positive(), z.lte(1)),
  seed: integerBetween(0, 2 ** 31),
  negative: integerBetween(0, 100),
  sample: z.number().check(z.gte(0), z.lte(1)),
  subwords: z.boolean(),
  components: z.boolean(),
  cbow: z.boolean(),
});

/** Fills in the defaults, and refuses a value that is out of range. */
export function trainingOptions(given: Partial<TrainingOptions>): TrainingOptions {
  const defaults = { ...DEFAULT_TRAINING, numPartitions: availableParallelism() };
  const definedEntries = Object.entries<unknown>(given).filter(([, value]) => value !== undefined);
  return validate(optionsSchema, { ...defaults, ...Object.fromEntries(definedEntries) }, 'Options');
}
