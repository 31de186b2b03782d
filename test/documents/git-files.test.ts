import { existsSync, mkdirSync, renameSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { createWorkspace, type OpenOptions } from '../../src/workspace/open-workspace';
import { addSubmodule, commit, git, repositoryWith } from '../git/real-git';
import { Client } from '../support/client';
import { folderWith, write } from '../support/on-disk';
import { randomOf } from '../support/prose';
import { P } from '../support/samples';

const filled = (...names: string[]) => Object.fromEntries(names.map((name) => [name, P]));

/** The files that are read, and after them those that are skipped. */
async function listed(cwd: string, paths: string[] = [], options: OpenOptions = {}) {
  const workspace = await createWorkspace(paths, { cwd, ignoresLayout: true, ...options });
  await workspace.sync();
  return [...workspace.index.paths().sort(), ...workspace.skipped().map(({ path }) => `skipped ${path}`)];
}

function excludeGlobally(rules: string) {
  const home = folderWith({ 'git/ignore': rules, config: '' });
  vi.stubEnv('XDG_CONFIG_HOME', home);
  vi.stubEnv('GIT_CONFIG_GLOBAL', join(home, 'config'));
}

function withTrackedAndIgnored() {
  const cwd = repositoryWith(filled('a.md', 'build/deep/kept.md'));
  write(cwd, { '.gitignore': 'build/', ...filled('build/out.md', 'build/deep/out.md') });
  return cwd;
}

afterEach(() => vi.unstubAllEnvs());

describe("the user's global excludes", () => {
  it('leave out files, documents of other kinds, links and repositories', async () => {
    const cwd = repositoryWith(filled('a.md'));
    write(cwd, filled('notes.md', 'scratch/b.md', 'scratch/c.doc', 'scratch/clone/d.md'));
    git(join(cwd, 'scratch/clone'), 'init', '-q');
    symlinkSync(folderWith(), join(cwd, 'scratch/link'));
    excludeGlobally('notes.md\nscratch/');
    expect(await listed(cwd)).toEqual(['a.md']);
  });

  it('hold in a folder below the top', async () => {
    const cwd = repositoryWith(filled(':d[1]/a.md'));
    write(cwd, filled(':d[1]/notes.md'));
    excludeGlobally('notes.md');
    vi.stubEnv('GIT_LITERAL_PATHSPECS', '1');
    expect(await listed(cwd, [':d[1]'])).toEqual([':d[1]/a.md']);
  });

  it('do not hold for a path that is named', async () => {
    const cwd = repositoryWith(filled('scratch/deep/a.md'));
    write(cwd, filled('notes.md', 'scratch/deep/b.md'));
    excludeGlobally('notes.md\nscratch/');
    const expected = ['notes.md', 'scratch/deep/a.md', 'scratch/deep/b.md'];
    expect(await listed(cwd, ['notes.md', 'scratch/deep'])).toEqual(expected);
  });
});

it('obeys info/exclude in a linked worktree', async () => {
  const cwd = repositoryWith(filled('a.md'));
  const worktree = join(folderWith(), 'tree');
  git(cwd, 'worktree', 'add', '-q', worktree);
  write(cwd, { '.git/info/exclude': 'private.md' });
  write(worktree, filled('private.md', 'new.md'));
  expect(await listed(worktree)).toEqual(['a.md', 'new.md']);
});

it('reads a submodule by its own rules', async () => {
  const cwd = repositoryWith({ 'a.md': P, '.gitignore': 'b*.md' });
  addSubmodule(cwd, 'sub', filled('b.md'));
  write(cwd, { '.git/modules/sub/info/exclude': 'private.md', ...filled('sub/private.md', 'sub/b2.md') });
  expect(await listed(cwd)).toEqual(['a.md', 'sub/b.md', 'sub/b2.md']);
});

it('reads a nested repository unless it is ignored', async () => {
  const cwd = repositoryWith({ 'a.md': P, '.gitignore': 'vendor/\nb.md' });
  write(cwd, filled('nested/b.md', 'vendor/c.md'));
  for (const name of ['nested', 'vendor']) git(join(cwd, name), 'init', '-q');
  expect(await listed(cwd)).toEqual(['a.md', 'nested/b.md']);
});

it('asks Git in a repository that lies in a plain folder', async () => {
  const cwd = folderWith(filled('a.md'));
  renameSync(withTrackedAndIgnored(), join(cwd, 'one'));
  expect(await listed(cwd)).toEqual(['a.md', 'one/a.md', 'one/build/deep/kept.md']);
});

it('reads a tracked file that is ignored', async () => {
  expect(await listed(withTrackedAndIgnored())).toEqual(['a.md', 'build/deep/kept.md']);
});

it('says nothing of a tracked file that was deleted, or lies outside a sparse checkout', async () => {
  const cwd = repositoryWith(filled('in/a.md', 'in/gone.md', 'out/b.md'));
  git(cwd, 'sparse-checkout', 'set', '--sparse-index', 'in');
  rmSync(join(cwd, 'in/gone.md'));
  expect(await listed(cwd)).toEqual(['in/a.md']);
});

describe('letter case', () => {
  it.each([
    ['true', ['a.md']],
    ['false', ['Draft.md', 'a.md']],
  ])('counts in a rule as core.ignoreCase = %s has it', async (ignoresCase, expected) => {
    const cwd = repositoryWith({ 'a.md': P, '.gitignore': 'draft.md' });
    git(cwd, 'config', 'core.ignoreCase', ignoresCase);
    write(cwd, filled('Draft.md'));
    expect(await listed(cwd)).toEqual(expected);
  });

  it('does not hide a file that Git knows by another spelling', async () => {
    const cwd = repositoryWith(filled('Docs/README.md'));
    git(cwd, 'config', 'core.ignoreCase', 'true');
    renameSync(join(cwd, 'Docs/README.md'), join(cwd, 'Docs/Readme.md'));
    renameSync(join(cwd, 'Docs'), join(cwd, 'docs'));
    expect(await listed(cwd)).toEqual(['docs/Readme.md']);
  });
});

describe('the ignore files decide alone', () => {
  it('where Git is not installed', async () => {
    const cwd = withTrackedAndIgnored();
    vi.stubEnv('PATH', folderWith());
    expect(await listed(cwd)).toEqual(['a.md']);
  });

  it('where Git refuses the repository', async () => {
    const cwd = withTrackedAndIgnored();
    write(cwd, { '.git/index': 'damaged' });
    expect(await listed(cwd)).toEqual(['a.md']);
  });

  it('in a workspace that is not trusted', async () => {
    const cwd = withTrackedAndIgnored();
    expect(await listed(cwd, [], { isUntrusted: true })).toEqual(['a.md']);
  });
});

it("starts no program that the repository's config names", async () => {
  const cwd = repositoryWith(filled('docs/a.md'));
  const trace = join(folderWith(), 'ran');
  git(cwd, 'config', 'core.fsmonitor', `touch '${trace}'`);
  expect(await listed(cwd, ['docs'])).toEqual(['docs/a.md']);
  expect(existsSync(trace)).toBe(false);
});

it('lists what Git lists, with random rules in every place and random files tracked or deleted', async () => {
  const random = randomOf(16);
  const folders = ['', 'a/', 'b/', 'a/a/', 'a/b/', 'a/b/中 é/'];
  const patterns = 'a a/ /a b/ a/b a/* a/** **/a b/**/x.md x.md /x.md *.md y.* * */ */x.md [ab]/y.md X.MD'.split(' ');
  const randomRule = () => (random(3) === 0 ? '!' : '') + patterns[random(patterns.length)];
  const trees = Array.from({ length: 40 }, (_, tree) => `t${tree}`);
  const allFolders = trees.flatMap((tree) => folders.map((folder) => `${tree}/${folder}`));
  const documents = allFolders.flatMap((folder) => [`${folder}x.md`, `${folder}y.md`]);
  const tracked = documents.filter(() => random(4) === 0);
  const deleted = tracked.filter(() => random(5) === 0);

  const cwd = repositoryWith(filled(...tracked));
  write(cwd, filled(...documents));
  for (const folder of allFolders) {
    write(cwd, { [`${folder}.gitignore`]: Array.from({ length: random(3) }, randomRule).join('\n') });
  }
  for (const file of deleted) rmSync(join(cwd, file));
  write(cwd, { '.git/info/exclude': 't1*/a/b/\n!t2*/**/y.md' });
  excludeGlobally('t2*/**/y.md\nt3*/b/\nt*5/**/x.md');

  const fromGit = git(cwd, 'ls-files', '-zco', '--exclude-standard', '*.md').split('\0');
  const expected = fromGit.filter((path) => path !== '' && !deleted.includes(path)).sort();
  expect(expected.length).toBeGreaterThan(tracked.length);
  expect(expected.length).toBeLessThan(documents.length - deleted.length);
  expect(await listed(cwd)).toEqual(expected);
  expect(await listed(cwd, trees)).toEqual(expected);
});

describe('in the editor', () => {
  it('reads an ignored file once it is tracked', async () => {
    const cwd = withTrackedAndIgnored();
    const client = await Client.start([cwd]);
    await client.expectStatus({ files: 2 });
    git(cwd, 'add', '--force', 'build/out.md');
    await client.changedOnDisk('.git/index');
    await client.expectStatus({ files: 3 });
  });

  it('follows an ignore file above the open folder', async () => {
    const cwd = repositoryWith(filled('docs/a.md'));
    write(cwd, filled('docs/b.md'));
    const client = await Client.start([join(cwd, 'docs')]);
    await client.expectStatus({ files: 2 });
    commit(cwd, { '.gitignore': 'b.md' });
    await client.changedOnDisk('../.gitignore');
    await client.expectStatus({ files: 1 });
  });

  it.each([
    ['b.md', { files: 2 }],
    ['b.org', { skipped: 1 }],
  ])('notices %s in a folder that was empty', async (name, status) => {
    const cwd = repositoryWith(filled('a.md'));
    mkdirSync(join(cwd, 'empty'));
    const client = await Client.start([cwd]);
    await client.expectStatus({ files: 1 });
    write(cwd, filled(`empty/${name}`));
    await client.changedOnDisk(`empty/${name}`);
    await client.expectStatus(status);
  });
});
