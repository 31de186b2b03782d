import { resolve } from 'node:path';
import { configuredPath, loadConfig } from '../../config/config';
import { labelsOf, readPairs } from '../../documents/pairs-file';
import { type Scorer, SHIPPED_SCORER } from '../../engine/scoring/scorer';
import { ALL_SIGNALS, PORTABLE_SIGNALS } from '../../engine/scoring/signals';
import {
  evaluateBaseline,
  evaluateScorer,
  fitScorer,
  type LabelledSignals,
  type Method,
  METHODS,
  type Quality,
} from '../../engine/scoring/training';
import { readScorer } from '../../models/scorer-file';
import { InputError } from '../../platform/errors';
import { writeWhole } from '../../platform/write-file';
import { qualityTable } from '../../reports/text/evaluation-text';
import { withCorpus } from '../../workspace/comparing';
import type { FormatFlags } from '../flags';
import { refuseToOverwrite } from '../overwriting';
import { notice, print } from '../terminal';

export interface TrainFlags extends FormatFlags {
  output: string;
  method?: Method;
  portable?: boolean;
}

export interface EvalFlags extends FormatFlags {
  classifier?: string;
}

const FEWEST_PAIRS = 20;
const HELD_OUT_EVERY = 5;
/** Labels run from 0 to 1. */
const LEAST_ALIKE = 0.5;

async function readLabelled(path: string): Promise<LabelledSignals[]> {
  const rows = readPairs(path);
  const labels = labelsOf(rows, path);
  const hasAlike = labels.some((label) => label >= LEAST_ALIKE);
  const hasUnlike = labels.some((label) => label < LEAST_ALIKE);
  if (!hasAlike || !hasUnlike) throw new InputError(`${path}: both alike and unlike pairs are needed.`);

  const texts = rows.flatMap(({ a, b }) => [a, b]);
  // The config's classifier is not loaded: it may be the very file that is about to be made.
  const options = { warn: notice, overrides: { classifier: '' } };
  const signalsOfRows = await withCorpus(texts, options, (model) => model.ask('signals', rows));
  return signalsOfRows.map((signals, i) => ({ signals, label: labels[i] }));
}

/** Prints how some classifiers did on some pairs, beside how TF-IDF cosine does on them. */
function printQualities(
  pairs: readonly LabelledSignals[],
  classifiers: Record<string, Quality>,
  { format, chosen }: FormatFlags & { chosen?: Method },
): Promise<void> {
  const qualities = { ...classifiers, 'tfidf cosine': evaluateBaseline(pairs) };
  if (format === 'json') return print(JSON.stringify({ pairs: pairs.length, chosen, ...qualities }));
  return print(qualityTable(pairs.length, qualities));
}

export async function train(path: string, { output, method, portable, format }: TrainFlags): Promise<void> {
  refuseToOverwrite(output, { inputs: [path] });
  const pairs = await readLabelled(path);
  if (pairs.length < FEWEST_PAIRS) throw new InputError(`${path}: at least ${FEWEST_PAIRS} pairs are needed.`);

  const signalNames = portable ? PORTABLE_SIGNALS : ALL_SIGNALS;
  const heldOut = pairs.filter((_, i) => i % HELD_OUT_EVERY === 0);
  const training = pairs.filter((_, i) => i % HELD_OUT_EVERY !== 0);
  const qualities: Record<string, Quality> = {};
  for (const candidate of METHODS) {
    qualities[candidate] = evaluateScorer(fitScorer(training, candidate, signalNames), heldOut);
  }
  const [best] = METHODS.toSorted((a, b) => qualities[b].spearman - qualities[a].spearman);
  const chosen = method ?? best;

  const scorer = fitScorer(pairs, chosen, signalNames);
  writeWhole(output, `${JSON.stringify(scorer, undefined, 2)}\n`);
  await printQualities(heldOut, qualities, { format, chosen });
  const written = `Wrote the ${chosen} classifier, fitted on all ${pairs.length} pairs, to ${output}.`;
  notice(`${written} Set "classifier" in .duplens.json to use it.`);
}

/** The classifier that the flag names, or else the config, or else the one that ships. */
async function scorerFor({ classifier }: EvalFlags): Promise<Scorer> {
  const config = await loadConfig(resolve('.'));
  const configured = config.classifier ? configuredPath(config, config.classifier) : undefined;
  const file = classifier ?? configured;
  return file ? readScorer(file) : SHIPPED_SCORER;
}

export async function evaluate(path: string, flags: EvalFlags): Promise<void> {
  const scorer = await scorerFor(flags);
  const pairs = await readLabelled(path);
  await printQualities(pairs, { classifier: evaluateScorer(scorer, pairs) }, flags);
}
