import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { InputError, reasonOf } from '../platform/errors';
import { realPath } from '../platform/paths';

function git(cwd: string, ...args: string[]): string {
  const { status, stdout, stderr, error } = spawnSync('git', args, { cwd, encoding: 'utf8', maxBuffer: 2 ** 30 });
  if (status !== 0)
    throw new InputError(`--changed needs Git: ${error ? reasonOf(error) : stderr.trim().split('\n')[0]}`);
  return stdout;
}

/** The files that differ from where the work branched off `ref`, or else from the last commit. Untracked ones count. */
export function changedFiles(folder: string, ref: string | undefined): Set<string> {
  const top = realPath(git(folder, 'rev-parse', '--show-toplevel').replace(/\r?\n$/, ''));
  const uncommitted = git(top, 'status', '--porcelain', '-z', '--no-renames', '--untracked-files=all')
    .split('\0')
    .map((line) => line.slice(3));
  if (
    ref !== undefined &&
    spawnSync('git', ['rev-parse', '--verify', '--end-of-options', `${ref}^{commit}`], { cwd: top }).status !== 0
  ) {
    throw new InputError(`Git knows no commit named ${ref}. If it is on a remote, fetch it first.`);
  }
  const committed =
    ref === undefined
      ? []
      : git(top, 'diff', '--name-only', '-z', '--merge-base', '--end-of-options', ref, 'HEAD', '--').split('\0');
  return new Set([...uncommitted, ...committed].filter(Boolean).map((path) => join(top, path)));
}
