import { resolve } from 'node:path';
import * as l10n from '@vscode/l10n';
import { configuredPath, loadConfig } from '../../config/config';
import { labelsOf, type PairRow, readPairs } from '../../documents/pairs-file';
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
import { configuredFiles } from '../configured-files';
import type { FormatFlags } from '../flags';
import { refuseToOverwrite } from '../overwriting';
import type { PairsFlags } from '../pairs-flags';
import { withPercentProgress } from '../progress';
import { notice, print } from '../terminal';

export interface TrainFlags extends FormatFlags, PairsFlags {
  output: string;
  method?: Method;
  portable?: boolean;
  meaning?: boolean;
}

export interface EvalFlags extends FormatFlags, PairsFlags {
  classifier?: string;
  meaning?: boolean;
}

const FEWEST_PAIRS = 20;
const HELD_OUT_EVERY = 5;
/** Labels run from 0 to 1. */
const LEAST_ALIKE = 0.5;

/** A row that lacks a text teaches nothing, and if it is a row of totals, its label would pass for the top grade. */
async function readWholePairs(path: string, flags: PairsFlags): Promise<PairRow[]> {
  const rows = readPairs(path, { ...flags, fileSystem: await configuredFiles(flags), warn: notice });
  const isWhole = ({ a, b }: PairRow): boolean => a !== '' && b !== '';
  const lacking = rows.filter((row) => !isWhole(row));
  if (lacking.length > 0) {
    notice(
      l10n.t('Rows that lack a text were left out: {0}, the first at {1}:{2}.', lacking.length, path, lacking[0].line),
    );
  }
  return rows.filter(isWhole);
}

async function readLabelled(path: string, flags: PairsFlags, meaning: boolean): Promise<LabelledSignals[]> {
  const rows = await readWholePairs(path, flags);
  const labels = labelsOf(rows, path);
  const hasAlike = labels.some((label) => label >= LEAST_ALIKE);
  const hasUnlike = labels.some((label) => label < LEAST_ALIKE);
  if (!hasAlike || !hasUnlike) throw new InputError(l10n.t('{0}: both alike and unlike pairs are needed.', path));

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
  const pairs = await readLabelled(path, flags, meaning);
  if (pairs.length < FEWEST_PAIRS) {
    throw new InputError(l10n.t('{0}: at least {1} pairs are needed.', path, FEWEST_PAIRS));
  }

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
  const written = l10n.t('Wrote the {0} classifier, fitted on all {1} pairs, to {2}.', chosen, pairs.length, output);
  notice(`${written} ${l10n.t('Set "classifier" in .duplens.json to use it.')}`);
}

/** Measures the classifier that the flag names, or else the config, or else those that ship. */
export async function evaluate(path: string, flags: EvalFlags): Promise<void> {
  const config = await loadConfig(resolve('.'));
  const configured = config.classifier ? configuredPath(config, config.classifier) : undefined;
  const file = flags.classifier ?? configured;
  const scorer = file ? readScorer(file) : undefined;
  const meaning = flags.meaning ?? config.meaning;
  if (scorer && needsModel(scorer) && !meaning) {
    throw new InputError(l10n.t('{0} was trained with --meaning, and needs it.', String(file)));
  }
  const pairs = await readLabelled(path, flags, meaning);
  await printQualities(pairs, { classifier: evaluateScorer(scorer, pairs) }, flags);
}
