/** A copy of the examples that may be edited freely, with the Git history that a copy left behind needs. */
import { execFile } from 'node:child_process';
import { cp, mkdtemp, readFile, realpath, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { promisify } from 'node:util';

/** The page that has a copy left behind and a copied section. */
export const FIRST_PAGE = 'docs/en/install-nas.md';

const PARENT_PREFIX = 'duplens-examples-';
/** Its settings are for the examples where they lie, inside another repository. */
const EDITOR_SETTINGS_FOLDER = '.vscode';

const LAST_COMMIT_SUBJECT = 'Correct where a vault can live';
/** What the last commit changed. The NAS pages still have the earlier words. */
const LAST_COMMIT_EDITS = [
  { path: 'docs/en/install.md', earlier: 'a stack of writable DVDs', later: 'any object store' },
  { path: 'docs/zh-CN/install.md', earlier: '刻录光盘', later: '对象存储' },
];

/** Git sees none of the user's variables or settings, which could name another repository, a hook or a signing key. */
async function git(folder: string, ...args: string[]): Promise<void> {
  const env = { PATH: process.env.PATH, GIT_CONFIG_NOSYSTEM: '1' };
  const identity = ['-c', 'user.name=DupLens', '-c', 'user.email='];
  await promisify(execFile)('git', [...identity, ...args], { cwd: folder, env });
}

/** Copies the examples into a new temporary folder, and returns that. */
export async function copyExamples(source: string): Promise<string> {
  const parent = await mkdtemp(join(await realpath(tmpdir()), PARENT_PREFIX));
  const folder = join(parent, 'larchkeep');
  await cp(source, folder, { recursive: true, filter: (path) => basename(path) !== EDITOR_SETTINGS_FOLDER });
  return folder;
}

export function isCopyOfExamples(folder: string): boolean {
  return basename(dirname(folder)).startsWith(PARENT_PREFIX);
}

/** Gives a copy two commits, of which the second leaves copies behind. Every page ends with the text that it had. */
export async function addHistory(folder: string): Promise<void> {
  await git(folder, 'init');
  await git(folder, 'add', '.');
  for (const { path, earlier, later } of LAST_COMMIT_EDITS) {
    const file = join(folder, path);
    const text = await readFile(file, 'utf8');
    await writeFile(file, text.replace(later, earlier));
    await git(folder, 'add', path);
    await writeFile(file, text);
  }
  await git(folder, 'commit', '--message', 'Write the manual');
  await git(folder, 'commit', '--all', '--message', LAST_COMMIT_SUBJECT);
}
