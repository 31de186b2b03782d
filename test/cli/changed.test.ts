import { execFileSync } from 'node:child_process';
import { expect, it } from 'vitest';
import { duplens, folderWith, scannedPlaces, write } from '../support/on-disk';
import { P } from '../support/samples';

const GIT_SETTINGS = ['-c', 'user.name=test', '-c', 'user.email=test', '-c', 'commit.gpgsign=false'];

function git(cwd: string, ...args: string[]) {
  execFileSync('git', [...GIT_SETTINGS, ...args], { cwd });
}

function commitAll(cwd: string) {
  git(cwd, 'add', '.');
  git(cwd, 'commit', '-qm', 'Add documents');
}

/** Two copies are committed on `main`, and the branch `work` starts there. */
function newBranch() {
  const cwd = folderWith({ 'old.md': P, 'older.md': P });
  git(cwd, 'init', '-q', '-b', 'main');
  commitAll(cwd);
  git(cwd, 'checkout', '-qb', 'work');
  return cwd;
}

function branchWithNewCopies() {
  const cwd = newBranch();
  write(cwd, { 'committed.md': P });
  commitAll(cwd);
  write(cwd, { '新 的/untracked.md': P });
  return cwd;
}

it('passes when nothing has changed', () => {
  expect(duplens(newBranch(), 'scan', '--changed').status).toBe(0);
});

it('reports on what differs from the last commit', () => {
  expect(scannedPlaces(branchWithNewCopies(), '--changed')).toEqual(['新 的/untracked.md:1']);
});

it('reports on what differs from where the work left a branch', () => {
  expect(scannedPlaces(branchWithNewCopies(), '--changed', 'main')).toEqual(['committed.md:1', '新 的/untracked.md:1']);
});

it('fails on a branch that does not exist', () => {
  expect(duplens(newBranch(), 'scan', '--changed', 'no-such-branch').status).toBe(2);
});

it('says that it needs Git outside a repository', () => {
  const result = duplens(folderWith({ 'a.md': P }), 'scan', '--changed');
  expect(result).toMatchObject({ status: 2, stderr: expect.stringContaining('needs Git') });
});
