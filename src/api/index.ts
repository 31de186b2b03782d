/** The public API: `import { compare, scan } from 'duplens'`. */
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import * as l10n from '@vscode/l10n';
import type { Comparison } from '../engine/scoring/comparison';
import { finish } from '../engine/math/steps';
import { withCorpus } from '../workspace/comparing';
import type { Options } from '../config/options';
import { withoutCaches } from '../documents/cache-switch';
import { ModelClient } from '../models/model-client';
import { runGitChecks } from '../workspace/git-checks';
import { linkOnThreads } from '../workspace/link-on-threads';
import { findMeanings } from '../workspace/other-words';
import { openWorkspace } from '../workspace/open-workspace';
import { InputError } from '../platform/errors';
import { acrossOf } from '../reports/across/across';
import { buildAcrossReport, type ReportedAcross } from '../reports/across/json';
import { isReport } from '../reports/openings';
import { type Kind, kindsNamed, modelsFor } from '../reports/kinds';
import { allFindings, buildReport, type Report } from '../reports/report';
import { narrowed } from '../reports/scan';

export type { Comparison, Metric } from '../engine/scoring/comparison';
export type { Options } from '../config/options';
export type { ReportedAcross, ReportedDetail, ReportedPair, ReportedParty } from '../reports/across/json';
export type { Kind } from '../reports/kinds';
export type { Report, ReportedFinding, ReportedLag, ReportedMatch, ReportedSection } from '../reports/report';
export type { TrainingOptions } from '../engine/word2vec/trained-model';
export type { Synonym, WordVectors } from '../engine/word2vec/word-vectors';
export { trainVectors } from '../models/vectors/training';
export { loadVectors, saveVectors } from '../models/vectors/vector-files';

/** Any option of `.duplens.json` overrides the nearest such file. */
export interface CommonOptions extends Partial<Options> {
  /** The folder that the scanned paths, and those in results, are relative to. */
  cwd?: string;
  /** Receives what the CLI would print as a notice. By default it becomes a process warning. */
  onWarning?: (message: string) => void;
  /** With `false`, no cache is read and none is written. A downloaded sentence model is still used. */
  cache?: boolean;
}

export interface ScanOptions extends Omit<CommonOptions, 'boilerplate'> {
  reworded?: boolean;
  /** A reference library. The paths are checked against it alone. */
  against?: string | readonly string[];
  /** Each path is one party's submission, or the one path is a folder of them. Only matches between parties count. */
  across?: boolean;
  /** Text that does not count wherever it is quoted. A path is looked for from `cwd`, and else as the config's are. */
  boilerplate?: string | readonly string[];
  /** Reports only what is new since the last commit, or since a Git reference, and the copies that it left behind. */
  changed?: boolean | string;
  /** Also finds the copies that earlier commits left behind. */
  history?: boolean;
  /** Reports these kinds alone. Asking for `reworded` or `translated` has them looked for. */
  only?: Kind | readonly Kind[];
}

export interface CompareOptions extends CommonOptions {
  /** Files and folders to fit TF-IDF, LSA and the topic models on. By default the texts are their own corpus. */
  corpus?: string | readonly string[];
}

const NOT_WITH_ACROSS = ['against', 'changed', 'history', 'only'] as const;

function emitWarning(message: string): void {
  process.emitWarning(message, 'DupLensWarning');
}

function listOf(paths: string | readonly string[] | undefined): string[] {
  return [paths ?? []].flat();
}

function refuseBesideAcross(options: ScanOptions): void {
  const name = NOT_WITH_ACROSS.find((each) => options[each]);
  if (name) throw new InputError(l10n.t('The option "{0}" cannot be used with "across".', name));
}

function boilerplateOf({ boilerplate, cwd = '.' }: ScanOptions): string[] | undefined {
  if (boilerplate === undefined) return undefined;
  return listOf(boilerplate).map((path) => (existsSync(resolve(cwd, path)) ? resolve(cwd, path) : path));
}

/** Finds the duplicated paragraphs under files and folders. The result is what `duplens scan --format json` prints. */
export async function scan(
  paths: string | readonly string[] = '.',
  { cache = true, ...options }: ScanOptions = {},
): Promise<Report & { across?: ReportedAcross }> {
  if (!cache) return withoutCaches(() => scan(paths, options));
  const { cwd, reworded, against, across, changed, history, only, onWarning = emitWarning, ...overrides } = options;
  if (across) refuseBesideAcross(options);
  const kinds = only === undefined ? undefined : kindsNamed(listOf(only));
  const models = { reworded, meaning: overrides.meaning, ...modelsFor(kinds) };
  const workspace = await openWorkspace(listOf(paths), {
    cwd,
    against: listOf(against),
    across: across ? { isReport } : undefined,
    overrides: { ...overrides, boilerplate: boilerplateOf(options), meaning: models.meaning },
  });
  await workspace.loadBaseline();
  await runGitChecks(workspace, { changed, history, isReadOnly: true, warn: onWarning });
  await linkOnThreads(workspace);
  if (models.reworded || workspace.config.meaning) {
    const model = new ModelClient(workspace, { warn: onWarning });
    try {
      await model.fit();
      const failure = await findMeanings(workspace, model);
      if (failure) onWarning(failure);
    } finally {
      model.dispose();
    }
  }
  const result = narrowed({ workspace, findings: allFindings(workspace) }, kinds);
  const report = across ? buildAcrossReport(finish(acrossOf(result))) : buildReport(result);
  workspace.saveLinks();
  return report;
}

/** Compares many pairs of plain texts. The models are loaded once, so it is far quicker than a `compare` for each. */
export async function compareAll(
  pairs: readonly (readonly [string, string])[],
  { cache = true, ...compareOptions }: CompareOptions = {},
): Promise<Comparison[]> {
  if (!cache) return withoutCaches(() => compareAll(pairs, compareOptions));
  const { cwd, corpus, onWarning = emitWarning, ...overrides } = compareOptions;
  const areStrings = pairs.every(([a, b]) => typeof a === 'string' && typeof b === 'string');
  if (!areStrings) throw new TypeError(l10n.t('Both texts of a pair must be strings.'));
  const sides = pairs.map(([a, b]) => ({ a, b }));
  const options = { cwd, corpus: listOf(corpus), overrides, warn: onWarning };
  return withCorpus(pairs.flat(), options, (model) => model.ask('compare', { pairs: sides, waitsForTopics: true }));
}

/** Compares two plain texts on every metric. */
export async function compare(a: string, b: string, options: CompareOptions = {}): Promise<Comparison> {
  const [comparison] = await compareAll([[a, b]], options);
  return comparison;
}
