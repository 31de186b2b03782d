/** A small repository of documents, and the programs that are run in it. */
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { findPrograms } from '../../scripts/programs';

const LONGEST_RUN_MS = 900_000;
const GIT_SETTINGS = ['user.name=test', 'user.email=', 'commit.gpgSign=false', 'init.defaultBranch=main'];

export const OWN_URL = pathToFileURL(resolve('.')).href;

export function attempt(cwd: string, [program, ...args]: string[], variables = {}) {
  const env = { ...process.env, LC_ALL: 'C.UTF-8', ...variables };
  const { status, stdout, stderr, error } = spawnSync(program, args, {
    cwd,
    env,
    encoding: 'utf8',
    timeout: LONGEST_RUN_MS,
  });
  assert.ifError(error);
  return { status, stdout, output: stdout + stderr };
}

export function run(cwd: string, command: string[], variables = {}) {
  const { status, stdout, output } = attempt(cwd, command, variables);
  assert.equal(status, 0, `${command.join(' ')} failed:\n${output}`);
  return stdout.trim();
}

export const gitCommand = (...args: string[]) => ['git', ...GIT_SETTINGS.flatMap((each) => ['-c', each]), ...args];
export const git = (cwd: string, ...args: string[]) => run(cwd, gitCommand(...args));

export function write(folder: string, files: Record<string, string>) {
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
}

/** Returns the commit's id. The folder becomes a repository if it is none. */
export function commit(folder: string, files: Record<string, string>) {
  write(folder, files);
  git(folder, 'init');
  git(folder, 'add', '.');
  git(folder, 'commit', '--message=Edit');
  return git(folder, 'rev-parse', 'HEAD');
}

export function installFromCondaForge(folder: string, program: string, version: string) {
  const [conda] = findPrograms('micromamba', 'mamba', 'conda');
  assert.ok(conda, `${program} is installed with micromamba, mamba or conda, and none of them was found.`);
  run('.', [conda, 'create', '-y', '-p', folder, '--override-channels', '-c', 'conda-forge', `${program}=${version}`]);
  return join(folder, 'bin', program);
}
