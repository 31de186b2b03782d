/** The package for npm: the files that `.npmignore` allows. */
import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { preparePages } from './package-pages';
import { runProgram } from './programs';

const STAGED = [
  'dist',
  'docs',
  'media',
  'package.json',
  '.npmignore',
  'LICENSE',
  'README.md',
  'README.zh-CN.md',
  'CHANGELOG.md',
];

export function writeTarball(folder: string): void {
  const npm = process.env.npm_execpath;
  if (!npm) throw new Error('Run this through `npm run package`.');
  const cwd = mkdtempSync(join(tmpdir(), 'duplens-npm-'));
  try {
    for (const name of STAGED) cpSync(name, join(cwd, name), { recursive: true });
    // It is built already.
    preparePages(cwd, { scripts: undefined, devDependencies: undefined });
    runProgram(process.execPath, [npm, 'pack', '--pack-destination', resolve(folder)], { cwd });
  } finally {
    rmSync(cwd, { recursive: true });
  }
}
