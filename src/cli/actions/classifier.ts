import { resolve } from 'node:path';
import { configuredPath, loadConfig } from '../../config/config';
import { labelsOf, readPairs } from '../../documents/pairs-file';
import { MODEL_METRIC } from '../../engine/scoring/metric-names';
import { needsModel } from '../../engine/scoring/scorer';
import { PORTABLE_SIGNALS, WORD_SIGNALS } from '../../engine/scoring/signals';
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
import { withPercentProgress } from '../progress';
import { notice, print } from '../terminal';

export interface TrainFlags extends FormatFlags {
  output: string;
  method?: Method;
  portable?: boolean;
  meaning?: boolean;
}

export interface EvalFlags extends FormatFlags {
  classifier?: string;
  meaning?: boolean;
}

const FEWEST_PAIRS = 20;
const HELD_OUT_EVERY = 5;
/** Labels run from 0 to 1. */
const LEAST_ALIKE = 0.5;

async function readLabelled(path: string, meaning: boolean): Promise<LabelledSignals[]> {
  const rows = readPairs(path);
  const labels = labelsOf(rows, path);
  const hasAlike = labels.some((label) => label >= LEAST_ALIKE);
  const hasUnlike = labels.some((label) => label < LEAST_ALIKE);
  if (!hasAlike || !hasUnlike) throw new InputError(`${path}: both alike and unlike pairs are needed.`);

  const texts = rows.flatMap(({ a, b }) => [a, b]);
  // The config's classifier is not loaded: it may be the very file that is about to be made.
  const options = {
    warn: notice,
    overrides: { classifier: '', meaning },
    withProgress: withPercentProgress,
    needsSentenceModel: true,
  };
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

export async function train(path: string, flags: TrainFlags): Promise<void> {
  const { output, method, portable, meaning = false, format } = flags;
  refuseToOverwrite(output, { inputs: [path] });
  const pairs = await readLabelled(path, meaning);
  if (pairs.length < FEWEST_PAIRS) throw new InputError(`${path}: at least ${FEWEST_PAIRS} pairs are needed.`);

  const wordSignals = portable ? PORTABLE_SIGNALS : WORD_SIGNALS;
  const signalNames = meaning ? [...wordSignals, MODEL_METRIC] : wordSignals;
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

/** Measures the classifier that the flag names, or else the config, or else those that ship. */
export async function evaluate(path: string, flags: EvalFlags): Promise<void> {
  const config = await loadConfig(resolve('.'));
  const configured = config.classifier ? configuredPath(config, config.classifier) : undefined;
  const file = flags.classifier ?? configured;
  const scorer = file ? readScorer(file) : undefined;
  const meaning = flags.meaning ?? config.meaning;
  if (scorer && needsModel(scorer) && !meaning)
    throw new InputError(`${file} was trained with --meaning, and needs it.`);
  const pairs = await readLabelled(path, meaning);
  await printQualities(pairs, { classifier: evaluateScorer(scorer, pairs) }, flags);
}
