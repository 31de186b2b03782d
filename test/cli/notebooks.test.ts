import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { commit, repositoryWith } from '../git/real-git';
import { notebookOf } from '../support/notebook';
import { duplens, folderWith, scanJson, write } from '../support/on-disk';
import { KEYS, P } from '../support/samples';

const CODE = { code: 'print(1)' };
const NOTEBOOK = notebookOf('# Upgrading', CODE, `## Steps\n\n${P}`);
const FILES = { 'a.ipynb': NOTEBOOK, 'b.md': `${P}\n` };
const EDITED = P.replace('30 days', '60 days');
const read = (cwd: string, name: string) => readFileSync(join(cwd, name), 'utf8');

it('gives the cell in JSON, and the line within it', () => {
  expect(scanJson(folderWith(FILES)).findings[0]).toMatchObject({
    path: 'a.ipynb',
    start: { cell: 3, line: 3, column: 1 },
    end: { cell: 3, line: 3, column: P.length + 1 },
  });
});

it.each(['text', 'sarif'])('names the cell in %s', (format) => {
  expect(duplens(folderWith(FILES), 'scan', '--format', format).stdout).toContain('a.ipynb cell 3:3');
});

it('gives the cells of both copies in CSV', () => {
  const [heading, ...rows] = duplens(folderWith(FILES), 'scan', '--format', 'csv').stdout.trim().split('\r\n');
  expect([heading, ...rows].map((row) => row.split(',').slice(-2))).toEqual([
    ['cell', 'match_cell'],
    ['3', ''],
    ['', '3'],
  ]);
});

it('reads a notebook whose outputs make it larger than any text file may be', () => {
  const large = notebookOf({ ...CODE, output: 'x'.repeat(40 * 2 ** 20) }, P);
  const { findings, skipped } = scanJson(folderWith({ ...FILES, 'a.ipynb': large }));
  expect([findings.length, skipped]).toEqual([2, []]);
});

it('lists a damaged notebook as skipped', () => {
  const { skipped } = scanJson(folderWith({ ...FILES, 'a.ipynb': NOTEBOOK.slice(0, -10) }));
  expect(skipped).toEqual([{ path: 'a.ipynb', reason: 'not a valid Jupyter notebook' }]);
});

it('leaves out the checkpoints that Jupyter saves', () => {
  const cwd = folderWith({ 'a.ipynb': NOTEBOOK, '.ipynb_checkpoints/a-checkpoint.ipynb': NOTEBOOK });
  expect(scanJson(cwd).findings).toEqual([]);
});

it('obeys a disable comment in a cell', () => {
  const disabled = notebookOf(`<!-- duplens-disable-next -->\n\n${P}`);
  expect(scanJson(folderWith({ ...FILES, 'a.ipynb': disabled })).findings).toEqual([]);
});

it('finds no change in a notebook that was only run', () => {
  const cwd = repositoryWith(FILES);
  write(cwd, { 'a.ipynb': notebookOf('# Upgrading', { ...CODE, output: KEYS }, `## Steps\n\n${P}`) });
  expect(duplens(cwd, 'scan', '--changed').status).toBe(0);
});

describe('a fix', () => {
  it('carries an edit from a cell to a page, with its markup', () => {
    const marked = P.replace('30 days', '**60** days');
    const cwd = repositoryWith(FILES);
    write(cwd, { 'a.ipynb': notebookOf('# Upgrading', CODE, `## Steps\n\n${marked}`) });
    duplens(cwd, 'fix', '--changed', '--write');
    expect(read(cwd, 'b.md')).toBe(`${marked}\n`);
  });

  it('takes the copy that is named by its cell and line', () => {
    const cwd = folderWith({ 'a.ipynb': notebookOf(P.replace('30', '45'), EDITED), 'b.md': `${P}\n` });
    duplens(cwd, 'fix', '--group', scanJson(cwd).findings[0].group, '--from', 'a.ipynb:2:1', '--write');
    expect(read(cwd, 'b.md')).toBe(`${EDITED}\n`);
  });

  it('leaves a notebook as it is, and says why', () => {
    const cwd = repositoryWith(FILES);
    write(cwd, { 'b.md': `${EDITED}\n` });
    const { stderr } = duplens(cwd, 'fix', '--changed', '--write');
    expect(stderr).toContain('a.ipynb cell 3:3 cannot be edited: it is in a notebook.');
    expect(read(cwd, 'a.ipynb')).toBe(NOTEBOOK);
  });

  it('leaves a notebook as it is when the edit was committed', () => {
    const cwd = repositoryWith({ ...FILES, 'c.md': `${P}\n` });
    commit(cwd, { 'b.md': `${EDITED}\n` });
    duplens(cwd, 'fix', '--history', '--write');
    expect([read(cwd, 'c.md'), read(cwd, 'a.ipynb')]).toEqual([`${EDITED}\n`, NOTEBOOK]);
  });
});

it('extracts the copies in pages, and leaves the one in a notebook', () => {
  const cwd = folderWith({ 'conf.py': '', 'a.ipynb': NOTEBOOK, 'b.rst': `${P}\n`, 'c.rst': `Intro.\n\n${P}\n` });
  duplens(cwd, 'extract', scanJson(cwd).findings[0].group, '--to', '_shared/s.rst.txt', '--write');
  expect([read(cwd, 'b.rst'), read(cwd, 'a.ipynb')]).toEqual(['.. include:: /_shared/s.rst.txt\n', NOTEBOOK]);
});
