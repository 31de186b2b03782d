/** Repositories in temporary folders, made with the real Git. */
import { execFileSync } from 'node:child_process';
import { environment, type Files, folderWith, write } from '../support/on-disk';

const SETTINGS = [
  'user.name=test',
  'user.email=test',
  'commit.gpgsign=false',
  'core.autocrlf=false',
  'protocol.file.allow=always',
].flatMap((setting) => ['-c', setting]);

export function git(cwd: string, ...args: string[]) {
  return execFileSync('git', [...SETTINGS, ...args], { cwd, env: environment(), encoding: 'utf8', stdio: 'pipe' });
}

export function commit(cwd: string, files: Files = {}) {
  write(cwd, files);
  git(cwd, 'add', '.');
  git(cwd, 'commit', '-qm', 'Change documents');
}

/** These files are committed on `main`, and the branch `work` starts there. */
export function repositoryWith(files: Files) {
  const cwd = folderWith();
  git(cwd, 'init', '-q', '-b', 'main');
  commit(cwd, files);
  git(cwd, 'checkout', '-qb', 'work');
  return cwd;
}

/** Commits a submodule that holds these files. */
export function addSubmodule(cwd: string, name: string, files: Files) {
  git(cwd, 'submodule', 'add', '-q', repositoryWith(files), name);
  commit(cwd);
}
