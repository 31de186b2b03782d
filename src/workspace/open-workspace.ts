import { dirname, resolve } from 'node:path';
import * as l10n from '@vscode/l10n';
import { type ConfigSources, loadConfig } from '../config/config';
import { named } from '../documents/read-text';
import { skippedLines } from '../documents/skipped-lines';
import { InputError } from '../platform/errors';
import { diskFileSystem, isFolder } from '../platform/file-system';
import { commonFolder, realPath } from '../platform/paths';
import type { PartyRules } from './parties';
import { submissionsWorkspace, whyNotComparable } from './submissions';
import type { SyncOptions } from './indexed-folder';
import { Workspace } from './workspace';

export interface OpenOptions extends ConfigSources, Pick<SyncOptions, 'onProgress'> {
  /** The folder that the given paths, and those in results, are relative to. */
  cwd?: string;
  /** A reference library. The paths are checked against it alone. */
  against?: readonly string[];
  /** If given, each path is one party's submission, or else the one path is a folder of them. */
  across?: Pick<PartyRules, 'isReport'>;
  /** Files and folders of boilerplate, besides those that the config names. */
  boilerplate?: readonly string[];
  /** Reads every file and compares across locales, whatever the config says. */
  ignoresLayout?: boolean;
  /** Whether a draft will be checked, so that a library needs no other file beside it. */
  expectsDraft?: boolean;
  /** Called now and then while files are read. */
  whileReading?: (workspace: Workspace) => void;
}

/** A workspace over files and folders, with the config that holds where they are. Nothing is read yet. */
export async function createWorkspace(paths: readonly string[], options: OpenOptions = {}): Promise<Workspace> {
  const { cwd = '.', against = [], file, fileSystem = diskFileSystem } = options;
  const base = realPath(resolve(cwd), fileSystem);
  const locate = (path: string): string => named(path, () => fileSystem.realPath(resolve(base, path)));
  const targets = (paths.length > 0 ? paths : ['.']).map(locate);
  const library = against.map(locate);
  const folders = targets.map((target) => (isFolder(target, fileSystem) ? target : dirname(target)));
  const config = await loadConfig(commonFolder(folders), { ...options, home: base, file: file && resolve(base, file) });
  const layout = options.ignoresLayout ? false : config.layout;
  const boilerplate = [...config.boilerplate, ...(options.boilerplate ?? []).map(locate)];
  const check = { isMinLengthAsked: options.overrides?.minLength !== undefined };
  if (options.across) {
    const rules = { ...options.across, config: { ...config, boilerplate }, fileSystem };
    return submissionsWorkspace(base, targets, rules, check);
  }
  return new Workspace(base, [...targets, ...library], { ...config, layout, boilerplate }, library, fileSystem, check);
}

/** Reads files and folders once. It is an error if no file can be read. */
export async function openWorkspace(paths: readonly string[], options: OpenOptions = {}): Promise<Workspace> {
  const { against = [], onProgress, whileReading } = options;
  const workspace = await createWorkspace(paths, options);
  await workspace.sync({
    onProgress: (done, total) => {
      onProgress?.(done, total);
      whileReading?.(workspace);
    },
  });
  const problem = options.across && whyNotComparable(workspace);
  if (problem) throw errorListingSkipped(problem, workspace);
  const reportedCount = workspace.index.paths().filter(workspace.isReported).length;
  const hasOnlyDraft = options.expectsDraft === true && against.length > 0;
  if (reportedCount === 0 && !hasOnlyDraft) {
    throw errorListingSkipped(l10n.t('There is no file to scan in {0}.', paths.join(', ') || '.'), workspace);
  }
  if (against.length > 0 && reportedCount === workspace.index.size) {
    throw errorListingSkipped(l10n.t('There is no other file to check against in {0}.', against.join(', ')), workspace);
  }
  return workspace;
}

function errorListingSkipped(problem: string, workspace: Workspace): InputError {
  const skipped = skippedLines(workspace.skipped()).map(({ text }) => `  ${text}`);
  return new InputError([problem, ...skipped].join('\n'));
}
