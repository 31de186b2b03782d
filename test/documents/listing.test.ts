import { execFileSync } from 'node:child_process';
import { rmSync, symlinkSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { type OpenOptions, openWorkspace } from '../../src/workspace/open-workspace';
import { folderWith } from '../support/on-disk';
import { randomOf } from '../support/prose';
import { P } from '../support/samples';
import { Project } from '../workspace/project';

const filled = (...names: string[]) => Object.fromEntries(names.map((name) => [name, P]));

async function listed(options: OpenOptions, ...paths: string[]) {
  const workspace = await openWorkspace(paths, options);
  return workspace.index.paths().sort();
}

describe('in a Git repository', () => {
  function repositoryWith(files: Record<string, string>) {
    const cwd = folderWith(files);
    execFileSync('git', ['init', '-q'], { cwd });
    const output = execFileSync('git', ['ls-files', '-o', '--exclude-standard', '*.md'], { cwd, encoding: 'utf8' });
    return { cwd, fromGit: output.trim().split('\n').sort() };
  }

  const FILES = {
    ...filled('a.md', 'top.md', 'x.draft.md', 'private.md', 'build/a.md', '.github/a.md'),
    ...filled('d[1]/top.md', 'd[1]/y.draft.md', 'd[1]/out/a.md', 'd[1]/out/keep.md', 'd[1]/e/out/c.md'),
    ...filled('d[1]/build/b.md', 'd[1]/build/z.draft.md', 'd[1]/private.md'),
    '.git/info/exclude': 'private.md\n',
    '.gitignore': '# note\r\n/top.md\r\n*.draft.md\r\nbuild/\r\n',
    'd[1]/.gitignore': 'out/*\n!out/keep.md\n!build/\n',
  };

  it('lists the files that Git lists', async () => {
    const { cwd, fromGit } = repositoryWith(FILES);
    expect(fromGit).toContain('d[1]/out/keep.md');
    expect(await listed({ cwd })).toEqual(fromGit);
  });

  it('obeys the ignore files above the scanned folder', async () => {
    const { cwd, fromGit } = repositoryWith(FILES);
    expect(await listed({ cwd }, 'd[1]')).toEqual(fromGit.filter((path) => path.startsWith('d[1]/')));
  });

  it('lists an ignored file or folder that is asked for by name', async () => {
    const { cwd } = repositoryWith(FILES);
    expect(await listed({ cwd }, 'build', 'top.md')).toEqual(['build/a.md', 'top.md']);
  });

  it('follows random nested rules as Git does, outside any repository', async () => {
    const random = randomOf(11);
    const folders = ['', 'a/', 'b/', 'a/a/', 'a/b/', 'b/a/', 'a/b/a/'];
    const patterns = 'a a/ /a b/ /b/ a/b a/* a/** **/a b/**/x.md x.md /x.md *.md y.* * */ */x.md [ab]/y.md'.split(' ');
    const randomRule = () => (random(2) === 0 ? '!' : '') + patterns[random(patterns.length)];
    const files: Record<string, string> = {};
    for (let tree = 0; tree < 150; tree++) {
      for (const folder of folders) {
        files[`${tree}/${folder}x.md`] = '';
        files[`${tree}/${folder}y.md`] = '';
        files[`${tree}/${folder}.gitignore`] = Array.from({ length: random(4) }, randomRule).join('\n');
      }
    }
    const { cwd, fromGit } = repositoryWith(files);
    rmSync(join(cwd, '.git'), { recursive: true });
    expect(await listed({ cwd })).toEqual(fromGit);
  });
});

describe('the config', () => {
  const project = new Project({
    ...filled('a.md', 'docs/a.md', 'docs/b.txt', 'docs/c.mdx', 'docs/old/a.md', 'docs/CHANGELOG.md'),
    '.duplens.json': '{ "include": ["./docs/**/*.{md,txt}"], "exclude": ["docs/old/**", "CHANGELOG.md"] }',
  });
  const { fileSystem } = project;

  it('includes and excludes files', async () => {
    expect(await listed({ cwd: project.fileOf('.'), fileSystem })).toEqual(['docs/a.md', 'docs/b.txt']);
  });

  it('has patterns relative to its own folder, wherever the scan starts', async () => {
    expect(await listed({ cwd: project.fileOf('docs'), fileSystem })).toEqual(['a.md', 'b.txt']);
  });
});

it("leaves out node_modules and Word's lock files", async () => {
  const workspace = await new Project(filled('a.md', 'docs/node_modules/a.md', '~$a.docx')).scan();
  expect(workspace.index.paths()).toEqual(['a.md']);
  expect(workspace.skipped()).toEqual([]);
});

it('filters no file out of a library that lies apart from the project', async () => {
  const project = new Project({ ...filled('docs/a.md', 'library/b.md'), 'library/.gitignore': '*.md' });
  const workspace = await project.scan(['docs'], { against: ['library'], overrides: { include: ['a.md'] } });
  expect(workspace.index.paths().sort()).toEqual(['docs/a.md', 'library/b.md']);
});

it('names a document in a format that it does not read, unless that is ignored', async () => {
  const workspace = await new Project({ ...filled('a.md', 'b.doc', 'c.doc'), '.gitignore': 'c.doc' }).scan();
  expect(workspace.skipped()).toEqual([{ path: 'b.doc', reason: expect.stringContaining('save it as .docx') }]);
});

it('reads a linked file once', async () => {
  const cwd = folderWith(filled('docs/index.md'));
  symlinkSync('docs/index.md', join(cwd, 'README.md'));
  const workspace = await openWorkspace(['.', 'docs', 'README.md'], { cwd });
  expect(workspace.index.paths()).toEqual(['docs/index.md']);
  expect(workspace.skipped()).toEqual([]);
});

it('ends at a link that loops', async () => {
  const cwd = folderWith(filled('docs/index.md'));
  symlinkSync('..', join(cwd, 'docs/up'));
  const workspace = await openWorkspace([], { cwd });
  expect(workspace.index.paths()).toEqual(['docs/index.md']);
  expect(workspace.skipped()).toEqual([]);
});

it('names each file that it cannot read', async () => {
  const cwd = folderWith({
    'a.md': P,
    'binary.md': new Uint8Array([0x89, 0x50, 0, 0, 1, 2, 0, 0xff, 0]),
    'huge.txt': '',
  });
  truncateSync(join(cwd, 'huge.txt'), 2 ** 26);
  symlinkSync('nowhere.md', join(cwd, 'broken.md'));
  symlinkSync(join(folderWith(filled('secret.md')), 'secret.md'), join(cwd, 'outside.md'));
  execFileSync('mkfifo', [join(cwd, 'pipe.md')]);
  const workspace = await openWorkspace([], { cwd });
  expect(workspace.skipped()).toEqual([
    { path: 'binary.md', reason: 'binary, not text' },
    { path: 'broken.md', reason: 'no such file or directory' },
    { path: 'huge.txt', reason: 'larger than the limit of 32 MB' },
    { path: 'outside.md', reason: 'a link that leads out of the scanned folders' },
    { path: 'pipe.md', reason: 'not a regular file' },
  ]);
});
