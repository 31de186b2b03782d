import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { duplens, folderWith } from '../support/on-disk';
import { KEYS, P } from '../support/samples';

const COPIES = { 'a.md': P, 'b.md': P };

it('does not write a report over a document that was scanned', () => {
  const cwd = folderWith(COPIES);
  expect(duplens(cwd, 'scan', '--output', 'a.md').status).toBe(2);
  expect(readFileSync(join(cwd, 'a.md'), 'utf8')).toBe(P);
});

it.each(['c.md', 'n.doc', 'c.asciidoc', 'c.txt', 'c.html', 'x/.duplens-baseline.json'])(
  'does not write a report over %s, which was not scanned',
  (name) => {
    const cwd = folderWith({ ...COPIES, [name]: KEYS });
    const result = duplens(cwd, 'scan', 'a.md', 'b.md', '-o', name);
    expect(result).toMatchObject({ status: 2, stderr: expect.stringContaining('was not overwritten') });
    expect(readFileSync(join(cwd, name), 'utf8')).toBe(KEYS);
  },
);

it.each([
  ['text', 'r.txt'],
  ['html', 'r.html'],
  ['csv', 'r.txt'],
])('replaces an earlier %s report in %s, without scanning it', (format, name) => {
  const cwd = folderWith(COPIES);
  expect(duplens(cwd, 'scan', '-f', format, '-o', name)).toMatchObject({ status: 1, stdout: '' });
  const earlier = readFileSync(join(cwd, name), 'utf8');

  const result = duplens(cwd, 'scan', '-f', format, '-o', name);

  expect(result).toMatchObject({ status: 1, stdout: '' });
  expect(readFileSync(join(cwd, name), 'utf8')).toBe(earlier);
});

it.each(['dedupe c.txt', 'vectors train c.txt'])('does not let %s write over a document', (command) => {
  const cwd = folderWith({ 'c.txt': P, 'thesis.md': KEYS });
  const { stderr } = duplens(cwd, ...command.split(' '), '--output', 'thesis.md');
  expect(stderr).toContain('thesis.md is a document');
});

it.each(['scan', 'dedupe c.txt', 'classifier train c.txt'])('does not let %s write over the config', (command) => {
  const cwd = folderWith({ 'c.txt': P, '.duplens.json': '{"$schema": "x.json"}' });
  const result = duplens(cwd, ...command.split(' '), '--output', '.duplens.json');
  expect(result).toMatchObject({ status: 2, stderr: expect.stringContaining('a file of settings') });
});
