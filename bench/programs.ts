/** The programs that the benchmark runs. */
import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { resolve } from 'node:path';

export const DUPLENS = [process.execPath, resolve('dist/cli.js')];

/** Nothing of the user's own set-up may sign a commit or go on working in the background. */
const GIT_SETTINGS = ['user.name=bench', 'user.email=', 'commit.gpgSign=false', 'gc.auto=0', 'maintenance.auto=false'];

/** jscpd's native binary, without the Node launcher that would add to its time. */
export function findJscpd(): string {
  const prefix = `jscpd-${process.platform}-${process.arch}`;
  const folder = readdirSync('node_modules').find((name) => name.startsWith(prefix));
  if (!folder) throw new Error('jscpd has no binary for this machine.');
  return resolve('node_modules', folder, 'bin/jscpd');
}

/** For a command that must succeed, and is not timed. */
export function runDuplens(folder: string, args: readonly string[]): void {
  const [program, ...start] = DUPLENS;
  execFileSync(program, [...start, ...args], { cwd: folder, stdio: ['ignore', 'ignore', 'pipe'] });
}

/** Commits all that a folder holds. It becomes a repository if it is none. */
export function commitAll(folder: string): void {
  const settings = GIT_SETTINGS.flatMap((setting) => ['-c', setting]);
  for (const args of [['init'], ['add', '--all'], ['commit', '--no-verify', '--message=Edit']]) {
    execFileSync('git', [...settings, ...args], { cwd: folder, stdio: ['ignore', 'ignore', 'pipe'] });
  }
}
