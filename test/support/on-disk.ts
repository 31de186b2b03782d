/** Temporary folders, and the built CLI as a real process. */
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { onTestFinished } from 'vitest';

export const CLI = resolve('dist/cli.js');

export type Files = Record<string, string | Uint8Array>;

export function write(folder: string, files: Files) {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
}

/** A folder with these files, which is removed when the test ends. */
export function folderWith(files: Files = {}) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'duplens-')));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  write(folder, files);
  return folder;
}

/** One cache folder for each test, outside its workspaces. */
let cache: string | undefined;
export function cacheFolder() {
  if (!cache) onTestFinished(() => void (cache = undefined));
  return (cache ??= folderWith());
}

export const environment = () => ({ ...process.env, FORCE_COLOR: undefined, DUPLENS_CACHE: cacheFolder() });

export function duplens(cwd: string, ...args: string[]) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [CLI, ...args], {
    cwd,
    env: environment(),
    encoding: 'utf8',
    maxBuffer: 2 ** 30,
  });
  return { status, stdout, stderr };
}

export const scanJson = (cwd: string, ...args: string[]) =>
  JSON.parse(duplens(cwd, 'scan', '--format', 'json', ...args).stdout);
