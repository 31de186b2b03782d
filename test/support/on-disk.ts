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

/** Made by `own-cache.ts`, which removes it after the last test. */
const CACHES = process.env.DUPLENS_CACHE;
let cache: string | undefined;

/**
 * One cache folder for each test, outside its workspaces. It outlasts the test, since a model process can still be
 * writing to it for a moment after its server or client has ended.
 */
export function cacheFolder() {
  if (cache === undefined) {
    cache = realpathSync(mkdtempSync(join(CACHES!, 'test-')));
    onTestFinished(() => {
      cache = undefined;
    });
  }
  return cache;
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

/** What a command prints with `--format json`. */
export const duplensJson = (cwd: string, ...args: string[]) =>
  JSON.parse(duplens(cwd, ...args, '--format', 'json').stdout);

export const scanJson = (cwd: string, ...args: string[]) => duplensJson(cwd, 'scan', ...args);

/** Where a scan's findings are, as `path:line`. */
export const scannedPlaces = (cwd: string, ...args: string[]): string[] =>
  scanJson(cwd, ...args).findings.map(({ path, start }) => `${path}:${start.line}`);

/** Lets several tests look at the result of one run. Its folders are gone when the first of them ends. */
export function once<Result>(run: () => Result): () => Result {
  let result: Result | undefined;
  return () => {
    result ??= run();
    return result;
  };
}
