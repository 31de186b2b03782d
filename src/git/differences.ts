/** Which files of a working tree may differ from a commit. */
import * as l10n from '@vscode/l10n';
import { GitError, runGit } from './git';

export interface Difference {
  /** From the top of the repository, as Git spells it. */
  path: string;
  /** What the base has there. Missing for a new file. */
  blob: string | undefined;
  isDeleted: boolean;
}

/** An item of `git diff-index --raw -z`: both modes, both IDs and the status, and then the path. */
const RAW_ITEM = /:(?<mode>\d+) \d+ (?<blob>\w+) \w+ (?<status>\w+)\0(?<path>[^\0]+)\0/g;
/** How the mode of a regular file starts. The others are those of a link, a submodule and a missing file. */
const REGULAR_FILE_MODE = '100';
const FILTER_SETTING = /^(filter\..*)\.(?:clean|process)$/s;

/** The items of an output that was asked for with `-z`. */
async function itemsOf(top: string, args: readonly string[]): Promise<string[]> {
  const output = await runGit(top, args);
  return output.toString().split('\0').slice(0, -1);
}

/** Git passes a file through its configured filter program to compare it, and has no one switch against that. */
async function optionsAgainstFilters(top: string): Promise<string[]> {
  const settings = await itemsOf(top, ['config', '--list', '--name-only', '-z']);
  const filters = new Set(settings.flatMap((setting) => FILTER_SETTING.exec(setting)?.[1] ?? []));
  return [...filters].flatMap((filter) => {
    if (filter.includes('=')) {
      throw new GitError(l10n.t('{0} cannot be switched off in Git, as its name holds "=".', filter));
    }
    return ['-c', `${filter}.clean=`, '-c', `${filter}.process=`, '-c', `${filter}.required=false`];
  });
}

async function trackedDifferences(top: string, base: string, options: readonly string[]): Promise<Difference[]> {
  const command = ['diff-index', '--raw', '-z', '--no-renames', '--ignore-submodules=all', base, '--'];
  const output = await runGit(top, [...options, ...command]);
  return Array.from(output.toString().matchAll(RAW_ITEM), ({ groups = {} }) => ({
    path: groups.path,
    blob: groups.mode.startsWith(REGULAR_FILE_MODE) ? groups.blob : undefined,
    isDeleted: groups.status === 'D',
  }));
}

/** From the top of the repository. Ignored files are left out. */
export function untrackedPathsIn(top: string): Promise<string[]> {
  return itemsOf(top, ['ls-files', '--others', '--exclude-standard', '-z']);
}

/**
 * Staged or not, and untracked unless ignored. A file that was only saved again is among them.
 * Git is asked what does not depend on the base while that is still being looked for.
 */
export async function differencesFrom(top: string, base: Promise<string>): Promise<Difference[]> {
  const options = optionsAgainstFilters(top);
  const listing = untrackedPathsIn(top);
  // Should several fail, the one that is awaited first gives the reason.
  void Promise.allSettled([options, listing]);
  const tracked = await trackedDifferences(top, await base, await options);
  const untracked = await listing;
  return [...tracked, ...untracked.map((path) => ({ path, blob: undefined, isDeleted: false }))];
}
