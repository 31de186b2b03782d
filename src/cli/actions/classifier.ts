import { resolve } from 'node:path';
import { SHIPPED_SCORER } from '../../engine/scoring/scorer';
import { ALL_SIGNALS, PORTABLE_SIGNALS } from '../../engine/scoring/signals';
import {
  evaluateBaseline,
  evaluateScorer,
  fitScorer,
  type LabelledSignals,
  METHODS,
  type Quality,
} from '../../engine/scoring/training';
import { withCorpus } from '../../workspace/comparing';
import { configuredPath, loadConfig } from '../../config/config';
import { readScorer } from '../../models/scorer-file';
import { InputError } from '../../platform/errors';
import { refuseToOverwrite } from '../overwriting';
import { labelsOf, readPairs } from '../../documents/pairs-file';
import { writeWhole } from '../../platform/write-file';
import type { EvalFlags, TrainFlags } from '../commands/classifier';
import { notice, print } from '../terminal';

const FEWEST_PAIRS = 20;
const HELD_OUT_EVERY = 5;

async function readLabelled(path: string): Promise<LabelledSignals[]> {
  const rows = readPairs(path);
  const labels = labelsOf(rows, path);
  if (new Set(labels.map((label) => label >= 0.5)).size < 2)
    throw new InputError(`${path}: both alike and unlike pairs are needed.`);
  // The config's classifier may be the very file that is about to be made.
  const options = { warn: notice, overrides: { classifier: '' } };
  const signals = await withCorpus(
    rows.flatMap(({ a, b }) => [a, b]),
    options,
    (model) => model.ask('signals', rows),
  );
  return signals.map((each, i) => ({ signals: each, label: labels[i] }));
}

async function report(
  pairs: number,
  qualities: Record<string, Quality>,
  format: string,
  chosen?: string,
): Promise<void> {
  const row = (name: string, cells: string[]): string =>
    name.padEnd(14) + cells.map((cell) => cell.padStart(10)).join('');
  const rows = Object.entries(qualities).map(([name, { accuracy, f1, spearman }]) =>
    row(
      name,
      [accuracy, f1, spearman].map((value) => value.toFixed(3)),
    ),
  );
  await print(
    format === 'json'
      ? JSON.stringify({ pairs, chosen, ...qualities })
      : [row(`${pairs} pairs`, ['accuracy', 'F1', 'Spearman']), ...rows].join('\n'),
  );
}

export async function train(path: string, { output, method, portable, format }: TrainFlags): Promise<void> {
  refuseToOverwrite(output, { inputs: [path] });
  const pairs = await readLabelled(path);
  if (pairs.length < FEWEST_PAIRS) throw new InputError(`${path}: at least ${FEWEST_PAIRS} pairs are needed.`);
  const names = portable ? PORTABLE_SIGNALS : ALL_SIGNALS;
  const heldOut = pairs.filter((_, i) => i % HELD_OUT_EVERY === 0);
  const rest = pairs.filter((_, i) => i % HELD_OUT_EVERY !== 0);
  const trials = METHODS.map((each) => [each, evaluateScorer(fitScorer(rest, each, names), heldOut)] as const);
  const chosen = method ?? trials.toSorted(([, a], [, b]) => b.spearman - a.spearman)[0][0];
  writeWhole(output, `${JSON.stringify(fitScorer(pairs, chosen, names), undefined, 2)}\n`);
  await report(
    heldOut.length,
    { ...Object.fromEntries(trials), 'tfidf cosine': evaluateBaseline(heldOut) },
    format,
    chosen,
  );
  notice(
    `Wrote the ${chosen} classifier, fitted on all ${pairs.length} pairs, to ${output}. Set "classifier" in .duplens.json to use it.`,
  );
}

export async function evaluate(path: string, { classifier, format }: EvalFlags): Promise<void> {
  const config = await loadConfig(resolve('.'));
  const file = classifier ?? (config.classifier && configuredPath(config, config.classifier));
  const scorer = file ? readScorer(file) : SHIPPED_SCORER;
  const pairs = await readLabelled(path);
  await report(
    pairs.length,
    { classifier: evaluateScorer(scorer, pairs), 'tfidf cosine': evaluateBaseline(pairs) },
    format,
  );
}
