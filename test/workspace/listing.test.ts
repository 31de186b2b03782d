import { execFileSync } from 'node:child_process';
import { symlinkSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { openWorkspace } from '../../src/workspace/open-workspace';
import { folderWith } from '../support/on-disk';
import { P } from '../support/samples';

const filled = (...names: string[]) => Object.fromEntries(names.map((name) => [name, P]));
const listed = async (cwd: string, ...paths: string[]) => (await openWorkspace(paths, { cwd })).index.paths().sort();

it('lists the files that Git lists, from the top or from inside', async () => {
  const cwd = folderWith({
    ...filled(
      'a.md',
      'top.md',
      'x.draft.md',
      'build/a.md',
      'd[1]/top.md',
      'd[1]/y.draft.md',
      'd[1]/out/a.md',
      'd[1]/out/keep.md',
      'd[1]/build/b.md',
      'd[1]/e/out/c.md',
      '.github/a.md',
    ),
    '.gitignore': '# note\r\n/top.md\r\n*.draft.md\r\nbuild/\r\n',
    'd[1]/.gitignore': 'out/*\n!out/keep.md\n!build/\n',
  });
  execFileSync('git', ['init', '-q'], { cwd });
  const fromGit = execFileSync('git', ['ls-files', '-o', '--exclude-standard', '*.md'], { cwd, encoding: 'utf8' })
    .trim()
    .split('\n')
    .sort();
  expect(fromGit).toContain('d[1]/out/keep.md');
  expect(await listed(cwd)).toEqual(fromGit);
  expect(await listed(cwd, 'd[1]')).toEqual(fromGit.filter((path) => path.startsWith('d[1]/')));
  expect(await listed(cwd, 'build', 'top.md')).toEqual(['build/a.md', 'top.md']);
});

it('applies include and exclude, and leaves out node_modules', async () => {
  const cwd = folderWith({
    ...filled(
      'a.md',
      'docs/a.md',
      'docs/b.txt',
      'docs/c.mdx',
      'docs/old/a.md',
      'docs/CHANGELOG.md',
      'docs/node_modules/a.md',
    ),
    '.duplens.json': '{ "include": ["./docs/**/*.{md,txt}"], "exclude": ["docs/old/**", "CHANGELOG.md"] }',
  });
  expect(await listed(cwd)).toEqual(['docs/a.md', 'docs/b.txt']);
  expect(await listed(join(cwd, 'docs'))).toEqual(['a.md', 'b.txt']);
});

it('reads a linked file once, and ends at a link that loops', async () => {
  const cwd = folderWith(filled('docs/index.md'));
  symlinkSync('docs/index.md', join(cwd, 'README.md'));
  symlinkSync('..', join(cwd, 'docs/up'));
  const workspace = await openWorkspace(['.', 'docs', 'README.md'], { cwd });
  expect([workspace.index.paths(), workspace.skipped()]).toEqual([['docs/index.md'], []]);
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
  expect((await openWorkspace([], { cwd })).skipped()).toEqual([
    { path: 'binary.md', reason: 'binary, not text' },
    { path: 'broken.md', reason: 'no such file or directory' },
    { path: 'huge.txt', reason: 'larger than the limit of 32 MB' },
    { path: 'outside.md', reason: 'a link that leads out of the scanned folders' },
    { path: 'pipe.md', reason: 'not a regular file' },
  ]);
});
