import { spawnSync } from 'node:child_process';
import { chmodSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, it } from 'vitest';
import { addSubmodule, commit, git, repositoryWith } from '../git/real-git';
import { docxOf, paragraphXml } from '../support/binary-files';
import { CLI, duplens, environment, folderWith, scanJson, scannedPlaces, write } from '../support/on-disk';
import { KEYS, NETWORK, P, RESTORE, Z } from '../support/samples';

const COPIES = { 'old.md': P, 'older.md': P };
const page = (...paragraphs: string[]) => `${paragraphs.join('\n\n')}\n`;
const changedPlaces = (cwd: string, ...args: string[]) => scannedPlaces(cwd, '--changed', ...args);

function branchWithNewCopies() {
  const cwd = repositoryWith(COPIES);
  commit(cwd, { 'committed.md': P });
  write(cwd, { '新 的/untracked.md': P });
  return cwd;
}

it('passes over what a merge in progress brings, and not over what is added to it', () => {
  const cwd = repositoryWith({ 'old.md': P });
  commit(cwd, { 'work.md': KEYS });
  git(cwd, 'checkout', '-q', 'main');
  commit(cwd, { 'theirs.md': P });
  git(cwd, 'checkout', '-q', 'work');
  git(cwd, 'merge', '--no-commit', 'main');
  write(cwd, { 'mine.md': KEYS });
  expect(changedPlaces(cwd)).toEqual(['mine.md:1']);
});

it('passes when nothing has changed', () => {
  expect(duplens(repositoryWith(COPIES), 'scan', '--changed').status).toBe(0);
});

it('reports on what differs from the last commit', () => {
  expect(changedPlaces(branchWithNewCopies())).toEqual(['新 的/untracked.md:1']);
});

it('reports on what differs from where the work left a branch', () => {
  expect(changedPlaces(branchWithNewCopies(), 'main')).toEqual(['committed.md:1', '新 的/untracked.md:1']);
});

describe('old duplicates', () => {
  const PAGE = page(P, KEYS, Z);
  const OLD = { 'a.md': PAGE, 'b.md': PAGE, 'c.md': page(NETWORK) };

  it.each([
    ['a line is added', { 'a.md': page('A new line.', P, KEYS, Z) }],
    ['one is moved within its file', { 'a.md': page(Z, KEYS, P) }],
    ['one is moved to another file', { 'a.md': page(KEYS, Z), 'c.md': page(NETWORK, P) }],
    ['they are rewrapped', { 'a.md': page(P.replace('the data ', 'the data\n'), KEYS, Z.replace('目录', '目\n录')) }],
    ['the line ends change', { 'a.md': page('A new line.', P, KEYS, Z).replaceAll('\n', '\r\n') }],
  ])('pass when %s', (_change, files) => {
    const cwd = repositoryWith(OLD);
    write(cwd, files);
    expect(duplens(cwd, 'scan').status).toBe(1);
    expect(duplens(cwd, 'scan', '--changed').status).toBe(0);
  });

  it('pass when their file is renamed', () => {
    const cwd = repositoryWith(OLD);
    renameSync(join(cwd, 'a.md'), join(cwd, 'renamed.md'));
    expect(duplens(cwd, 'scan', '--changed').status).toBe(0);
  });

  it('pass when their list is renumbered', () => {
    const cwd = repositoryWith({ 'a.md': `1. ${P}\n`, 'b.md': P });
    write(cwd, { 'a.md': `1. First.\n2. ${P}\n` });
    expect(duplens(cwd, 'scan', '--changed').status).toBe(0);
  });

  it('fail where one is edited', () => {
    const cwd = repositoryWith(OLD);
    write(cwd, { 'a.md': PAGE.replace('30', '60') });
    expect(duplens(cwd, 'scan', '--changed').status).toBe(1);
    expect(changedPlaces(cwd)).toEqual(['a.md:1']);
  });

  it('fail where one is pasted again, above itself', () => {
    const cwd = repositoryWith(OLD);
    write(cwd, { 'a.md': page(Z, P, KEYS, Z) });
    expect(changedPlaces(cwd)).toEqual(['a.md:1']);
  });

  it('fail where one comes out of an excluded file', () => {
    const config = JSON.stringify({ exclude: ['drafts/**'] });
    const cwd = repositoryWith({ 'a.md': P, 'drafts/b.md': P, '.duplens.json': config });
    git(cwd, 'mv', 'drafts/b.md', 'b.md');
    expect(changedPlaces(cwd)).toEqual(['b.md:1']);
  });

  it('are told from new ones in a Word file', () => {
    const docxWith = (...paragraphs: string[]) => docxOf(paragraphs.map((text) => paragraphXml(text)).join(''));
    const cwd = repositoryWith({ 'a.docx': docxWith(P), 'b.md': PAGE });
    write(cwd, { 'a.docx': docxWith(P, Z) });
    expect(scanJson(cwd, '--changed').findings).toMatchObject([{ path: 'a.docx', paragraph: 2 }]);
  });

  it('count towards the length of a changed document, and not towards its rate', () => {
    const cwd = repositoryWith({ 'a.md': P, 'b.md': P });
    write(cwd, { 'a.md': page(P, P) });
    expect(scanJson(cwd, '--changed').summary).toMatchObject({ files: 1, paragraphs: 2, duplicated: 1, rate: 0.5 });
    expect(duplens(cwd, 'scan', '--changed', '--max-rate', '50').status).toBe(0);
    expect(duplens(cwd, 'scan', '--changed', '--max-rate', '49').status).toBe(1);
  });
});

describe('an edit to old copies', () => {
  const P60 = P.replace('30', '60');
  const POLISHED = P.replace('another disk', 'a second disk');

  function placesAfter(before: Record<string, string>, after: Record<string, string>) {
    const cwd = repositoryWith(before);
    write(cwd, after);
    return changedPlaces(cwd);
  }

  it('passes once `fix` has carried it over', () => {
    const cwd = repositoryWith({ 'a.md': page(KEYS, P), 'b.md': page(P, NETWORK), 'c.md': page(P) });
    write(cwd, { 'a.md': page(KEYS, P60) });
    expect(duplens(cwd, 'scan', '--changed').status).toBe(1);
    duplens(cwd, 'fix', '--changed', '--write');
    expect(duplens(cwd, 'scan', '--changed').status).toBe(0);
  });

  it.each([
    ['is made to both', { 'a.md': Z, 'b.md': Z }, { 'a.md': `${Z}请注意。`, 'b.md': `${Z}请注意。` }],
    ['is made to both in one file', { 'a.md': page(P, KEYS, P) }, { 'a.md': page(P60, KEYS, P60) }],
    ['catches up with an earlier one', { 'a.md': P60, 'b.md': P }, { 'b.md': P60 }],
    [
      'leaves each its own words',
      { 'a.md': P, 'b.md': POLISHED },
      { 'a.md': P60, 'b.md': POLISHED.replace('30', '60') },
    ],
  ])('passes if it %s', (_how, before, after) => {
    expect(placesAfter(before, after)).toEqual([]);
  });

  it.each([
    ['is made to one alone', { 'a.md': POLISHED }, ['a.md:1']],
    ['makes them conflict', { 'a.md': P60, 'b.md': P.replace('30', '90') }, ['a.md:1', 'b.md:1']],
    ['adds a copy in a new file', { 'a.md': P60, 'b.md': P60, 'd.md': P60 }, ['a.md:1', 'b.md:1', 'd.md:1']],
    ['adds a copy beside one', { 'a.md': page(P60, P60), 'b.md': P60 }, ['a.md:1', 'a.md:3', 'b.md:1']],
    ['pastes other text into both', { 'a.md': `${P} ${KEYS}`, 'b.md': `${P} ${KEYS}` }, ['a.md:1', 'b.md:1']],
    ['puts one new text in place of both', { 'a.md': NETWORK, 'b.md': NETWORK }, ['a.md:1', 'b.md:1']],
  ])('fails if it %s', (_how, after, places) => {
    expect(placesAfter({ 'a.md': P, 'b.md': P, 'c.md': KEYS }, after)).toEqual(places);
  });

  it('fails if it brings a paragraph closer to its source in a library', () => {
    const cwd = repositoryWith({ 'paper/a.md': POLISHED, 'sources/b.md': P });
    write(cwd, { 'paper/a.md': P });
    expect(scannedPlaces(cwd, 'paper', '--against', 'sources', '--changed')).toEqual(['paper/a.md:1']);
  });
});

it('reports only the touched paragraphs of the checked files against a library', () => {
  const cwd = repositoryWith({ 'paper/a.md': page(P), 'sources/b.md': page(P, KEYS) });
  write(cwd, { 'paper/a.md': page(P, KEYS), 'sources/c.md': page(P, KEYS) });
  const { findings, documents } = scanJson(cwd, 'paper', '--against', 'sources', '--changed');
  expect(findings).toMatchObject([{ path: 'paper/a.md', start: { line: 3 } }]);
  expect(documents).toMatchObject([{ path: 'paper/a.md' }]);
});

describe('copies that are kept in sync', () => {
  const EDITED = P.replace('30', '60');
  const outOfSync = (cwd: string) =>
    scanJson(cwd, '--changed')
      .outOfSync.map(({ path }) => path)
      .sort();

  function keptInSync() {
    const groups = [{ id: 'x', keepInSync: true, copies: [{ text: P, paths: ['a.md', 'b.md'] }] }];
    const baseline = JSON.stringify({ version: 1, groups });
    return repositoryWith({ 'a.md': page(P, RESTORE), 'b.md': page(P), '.duplens-baseline.json': baseline });
  }

  it('are listed on both sides when one is edited', () => {
    const cwd = keptInSync();
    write(cwd, { 'a.md': page(EDITED, RESTORE) });
    expect(outOfSync(cwd)).toEqual(['a.md', 'b.md']);
  });

  it('are listed when one is removed', () => {
    const cwd = keptInSync();
    write(cwd, { 'a.md': page(RESTORE) });
    expect(outOfSync(cwd)).toEqual(['b.md']);
  });

  it.each([
    ['edited', [EDITED]],
    ['removed', []],
  ])('pass when one was %s before the change', (_how, paragraphs) => {
    const cwd = keptInSync();
    commit(cwd, { 'a.md': page(...paragraphs, RESTORE) });
    write(cwd, { 'a.md': page(...paragraphs, NETWORK), 'b.md': page(P, 'A new line.') });
    expect(scanJson(cwd).outOfSync).not.toEqual([]);
    expect(duplens(cwd, 'scan', '--changed').status).toBe(0);
  });

  it.each(['text', 'sarif', 'html'])('name the stale copy in the %s report', (format) => {
    const cwd = keptInSync();
    write(cwd, { 'a.md': page(RESTORE) });
    const result = duplens(cwd, 'scan', '--changed', '--format', format);
    expect(result).toMatchObject({ status: 1, stdout: expect.stringContaining('b.md') });
  });
});

describe('the repository', () => {
  it('is the linked worktree whose hook runs the scan', () => {
    const main = repositoryWith({ ...COPIES, 'docs/a.md': KEYS, 'docs/b.md': KEYS });
    const reportFile = join(folderWith(), 'report.json');
    const command = `"${process.execPath}" "${CLI}" scan docs --changed --format json > "${reportFile}"`;
    write(main, { '.git/hooks/pre-commit': `#!/bin/sh\n${command}\n` });
    chmodSync(join(main, '.git/hooks/pre-commit'), 0o755);
    const linked = join(folderWith(), 'linked');
    git(main, 'worktree', 'add', '-q', linked);

    commit(linked, { 'docs/c.md': NETWORK });
    expect(() => commit(linked, { 'docs/d.md': KEYS })).toThrow();
    expect(JSON.parse(readFileSync(reportFile, 'utf8')).findings).toMatchObject([{ path: 'docs/d.md' }]);
  });

  it('is that of the scanned files, though the config is in another', () => {
    const config = join(repositoryWith({ 'config.json': '{}' }), 'config.json');
    expect(changedPlaces(branchWithNewCopies(), '--config', config)).toEqual(['新 的/untracked.md:1']);
  });

  it('may have no commit yet', () => {
    const cwd = folderWith(COPIES);
    git(cwd, 'init', '-q');
    git(cwd, 'add', 'old.md');
    expect(changedPlaces(cwd)).toEqual(['old.md:1', 'older.md:1']);
  });

  it('may spell a name composed that the disk has decomposed', () => {
    const composed = 'caf\u00e9.md';
    const decomposed = composed.normalize('NFD');
    const cwd = repositoryWith({ [composed]: page(P), 'b.md': page(P, KEYS) });
    rmSync(join(cwd, composed));
    write(cwd, { [decomposed]: page(P, KEYS) });
    expect(changedPlaces(cwd)).toEqual([`${decomposed}:3`]);
  });
});

describe('a submodule', () => {
  function withSubmodule() {
    const cwd = repositoryWith({ 'a.md': P });
    addSubmodule(cwd, 'module', COPIES);
    git(cwd, 'branch', 'released');
    return cwd;
  }

  it('has its new duplicates reported, and not its old ones', () => {
    const cwd = withSubmodule();
    write(cwd, { 'module/new.md': P });
    expect(changedPlaces(cwd)).toEqual(['module/new.md:1']);
  });

  it('is compared with the commit that the base of its superproject records', () => {
    const cwd = withSubmodule();
    commit(join(cwd, 'module'), { 'new.md': P });
    commit(cwd);
    expect(changedPlaces(cwd)).toEqual([]);
    expect(changedPlaces(cwd, 'released')).toEqual(['module/new.md:1']);
  });

  it('is compared with its own last commit from inside', () => {
    const module = join(withSubmodule(), 'module');
    commit(module, { 'committed.md': P });
    write(module, { 'new.md': P });
    expect(changedPlaces(module)).toEqual(['new.md:1']);
  });
});

describe('what is missing', () => {
  const errorSaying = (text: string) => ({ status: 2, stderr: expect.stringContaining(text) });

  function cloneOfBranch(...flags: string[]) {
    const origin = repositoryWith({ 'old.md': page(P, NETWORK), 'older.md': P });
    commit(origin, { 'old.md': page(P, KEYS) });
    git(origin, 'config', 'uploadpack.allowFilter', 'true');
    const cwd = folderWith();
    git(cwd, 'clone', '-q', ...flags, pathToFileURL(origin).href, '.');
    return cwd;
  }

  it('is a branch that does not exist', () => {
    const result = duplens(repositoryWith(COPIES), 'scan', '--changed', 'no-such-branch');
    expect(result).toMatchObject(errorSaying('no commit named no-such-branch'));
  });

  it('is more history, in a shallow clone', () => {
    const cwd = cloneOfBranch('--depth=1', '--no-single-branch');
    expect(duplens(cwd, 'scan', '--changed', 'origin/main')).toMatchObject(errorSaying('Fetch more history'));
  });

  it('is an earlier text, in a partial clone, so all of that file counts', () => {
    const cwd = cloneOfBranch('--filter=blob:none');
    const result = duplens(cwd, 'scan', '--changed', 'origin/main');
    expect(result).toMatchObject({ status: 1, stderr: expect.stringContaining('All of old.md counts as changed') });
  });

  it('is a repository, outside any', () => {
    expect(duplens(folderWith({ 'a.md': P }), 'scan', '--changed')).toMatchObject(errorSaying('needs Git'));
  });

  it('is a repository for some of the files, which a notice says', () => {
    const result = duplens(repositoryWith(COPIES), 'scan', '.', folderWith({ 'a.md': P }), '--changed');
    expect(result).toMatchObject({ status: 0, stderr: expect.stringContaining('1 file outside any Git repository') });
  });

  it('is the history of a named folder that Git ignores, which a notice says', () => {
    const cwd = repositoryWith({ '.gitignore': 'notes/', 'notes/a.md': P, 'docs/b.md': KEYS });
    expect(duplens(cwd, 'scan', 'docs', 'notes', '--changed').stderr).toContain('Git ignores, such as notes/a.md');
    expect(duplens(cwd, 'scan', 'docs', '--changed').stderr).toBe('');
  });

  it('is Git itself, where it is not installed', () => {
    const env = { ...environment(), PATH: folderWith() };
    const options = { cwd: repositoryWith(COPIES), env, encoding: 'utf8' } as const;
    const result = spawnSync(process.execPath, [CLI, 'scan', '--changed'], options);
    expect(result).toMatchObject(errorSaying('Git could not be run'));
  });
});
