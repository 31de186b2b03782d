import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { InputError, reasonOf } from '../platform/errors';
import { realPath } from '../platform/paths';

const MOST_OUTPUT_BYTES = 2 ** 30;
/** Each item of `git status --porcelain` has two letters and a space before its path. */
const STATUS_LENGTH = 3;

function git(cwd: string, ...args: string[]): string {
  const { status, stdout, stderr, error } = spawnSync('git', args, {
    cwd,
    encoding: 'utf8',
    maxBuffer: MOST_OUTPUT_BYTES,
  });
  if (status === 0) return stdout;
  const reason = error ? reasonOf(error) : stderr.trim().split('\n')[0];
  throw new InputError(`--changed needs Git: ${reason}`);
}

/** The items of an output that was asked for with `-z`. */
function itemsOf(output: string): string[] {
  return output.split('\0').filter((item) => item !== '');
}

function uncommittedPaths(top: string): string[] {
  const status = git(top, 'status', '--porcelain', '-z', '--no-renames', '--untracked-files=all');
  return itemsOf(status).map((item) => item.slice(STATUS_LENGTH));
}

function pathsCommittedSince(top: string, ref: string): string[] {
  const lookup = spawnSync('git', ['rev-parse', '--verify', '--end-of-options', `${ref}^{commit}`], { cwd: top });
  if (lookup.status !== 0) {
    throw new InputError(`Git knows no commit named ${ref}. If it is on a remote, fetch it first.`);
  }
  return itemsOf(git(top, 'diff', '--name-only', '-z', '--merge-base', '--end-of-options', ref, 'HEAD', '--'));
}

/** The files that differ from where the work branched off `ref`, or else from the last commit. Untracked ones count. */
export function changedFiles(folder: string, ref: string | undefined): Set<string> {
  const top = realPath(git(folder, 'rev-parse', '--show-toplevel').replace(/\r?\n$/, ''));
  const uncommitted = uncommittedPaths(top);
  const committed = ref === undefined ? [] : pathsCommittedSince(top, ref);
  return new Set([...uncommitted, ...committed].map((path) => join(top, path)));
}
