import { readFileSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { duplens, folderWith, scanJson, scannedPlaces, write } from '../support/on-disk';
import { KEYS, P } from '../support/samples';

const BASELINE = '.duplens-baseline.json';
const COPIES = { 'a.md': P, 'b.md': P };

/** A folder whose duplicates are all accepted. */
function accepted(files: Record<string, string>) {
  const cwd = folderWith(files);
  expect(duplens(cwd, 'scan', '--update-baseline').status).toBe(0);
  return cwd;
}

describe('the baseline', () => {
  it('follows a copy through a rename and a typo fix', () => {
    const misspelt = P.replace('scheduler', 'schedular');
    const cwd = accepted({ 'a.md': misspelt, 'b.md': misspelt });
    renameSync(join(cwd, 'a.md'), join(cwd, 'moved.md'));
    expect(duplens(cwd, 'scan').status).toBe(0);

    write(cwd, { 'moved.md': `${KEYS}\n\n${P}` });
    expect(duplens(cwd, 'scan').status).toBe(0);
  });

  it('reports a further copy, and not those that were moved and edited', () => {
    const misspelt = P.replace('scheduler', 'schedular');
    const cwd = accepted({ 'a.md': misspelt, 'b.md': misspelt });
    renameSync(join(cwd, 'a.md'), join(cwd, 'moved.md'));
    write(cwd, { 'moved.md': `${KEYS}\n\n${P}`, 'c.md': P.replace('disk', 'spare disk') });

    const { status, stdout } = duplens(cwd, 'scan', '--format', 'json');

    expect(status).toBe(1);
    expect(JSON.parse(stdout).findings).toHaveLength(1);
  });

  it('reports a new conflict between accepted copies', () => {
    const cwd = accepted(COPIES);
    write(cwd, { 'b.md': P.replace('30', '60') });
    expect(scanJson(cwd).findings.map(({ matches }) => matches[0].conflicts)).toEqual([
      [{ here: '30 days', there: '60 days' }],
      [{ here: '60 days', there: '30 days' }],
    ]);
    expect(duplens(cwd, 'scan').stdout).toContain('Conflict: a.md:1 says 30 days, b.md:1 says 60 days');
  });

  it('accepts a new conflict when it is updated', () => {
    const cwd = accepted(COPIES);
    write(cwd, { 'b.md': P.replace('30', '60') });
    expect(duplens(cwd, 'scan', '--update-baseline').status).toBe(0);
  });

  it('keeps what a scan of one folder does not see', () => {
    const cwd = accepted({ 'x/a.md': P, 'x/b.md': P, 'y/a.md': KEYS, 'y/b.md': KEYS });
    const before = readFileSync(join(cwd, BASELINE), 'utf8');

    duplens(cwd, 'scan', 'x', '--update-baseline');

    expect(readFileSync(join(cwd, BASELINE), 'utf8')).toBe(before);
    expect(scannedPlaces(join(cwd, 'y'))).toEqual([]);
  });

  it('opens as version 1 was released', () => {
    const copies = [{ text: P, paths: ['a.md', 'b.md'] }];
    const groups = [{ id: '0a1b2c3d', keepInSync: true, copies, conflicts: [['1', '2']] }];
    const cwd = folderWith({ ...COPIES, [BASELINE]: JSON.stringify({ version: 1, groups }) });
    expect(duplens(cwd, 'scan').status).toBe(0);
  });

  it.each(['<<<<<<< HEAD\n{}', '', '{ "version": 2, "groups": [] }', '{ "version": 1, "groups": [7] }'])(
    'is an error, and stays as it is, when it holds %j',
    (text) => {
      const cwd = folderWith({ 'a.md': P, 'b.md': P, [BASELINE]: text });
      expect(duplens(cwd, 'scan', '--update-baseline')).toMatchObject({
        status: 2,
        stderr: expect.stringContaining(BASELINE),
      });
      expect(readFileSync(join(cwd, BASELINE), 'utf8')).toBe(text);
    },
  );
});

describe('the baseline command', () => {
  it('restores a group by the id that it lists', () => {
    const cwd = accepted(COPIES);
    const listing = duplens(cwd, 'baseline', 'list').stdout;
    expect(listing).toMatch(/^\w{8} {2}accepted {2}a\.md, b\.md/);
    const [id] = listing.split(' ');

    expect(duplens(cwd, 'baseline', 'restore', id).status).toBe(0);

    expect(scannedPlaces(cwd)).toEqual(['a.md:1', 'b.md:1']);
  });

  it('refuses an id that no group has', () => {
    expect(duplens(accepted(COPIES), 'baseline', 'restore', 'nope').status).toBe(2);
  });

  it('works from outside the folder of the config', () => {
    const cwd = folderWith({ 'docs/.duplens.json': '{}', 'docs/a.md': P, 'docs/b.md': P });
    duplens(cwd, 'scan', 'docs', '--update-baseline');
    const [id] = duplens(cwd, 'baseline', 'list', '--folder', 'docs').stdout.split(' ');

    expect(duplens(cwd, 'baseline', 'restore', id, '--folder', 'docs').status).toBe(0);

    expect(duplens(cwd, 'scan', 'docs').status).toBe(1);
  });
});

describe('copies that are kept in sync', () => {
  const variantFor = (system: string, days = '30') => P.replace('server', `${system} server`).replace('30', days);
  const variantsWith = (days: string) => ({
    'a.md': variantFor('Linux', days),
    'b.md': variantFor('macOS', days),
    'c.md': variantFor('Windows', days),
  });

  function keptInSync(files: Record<string, string>) {
    const copies = Object.entries(files).map(([path, text]) => ({ text, paths: [path] }));
    const groups = [{ id: 'x', keepInSync: true, copies }];
    return folderWith({ ...files, [BASELINE]: JSON.stringify({ version: 1, groups }) });
  }

  /** Each copy that is out of sync, with the file whose copy it lost, or else whether it is the edited one. */
  const outOfSync = (cwd: string) =>
    scanJson(cwd).outOfSync.map(({ path, edited, lostIn }) => (lostIn ? { path, lostIn } : { path, edited }));

  it('fail a scan when one of them is rewritten', () => {
    const groups = [{ id: 'x', keepInSync: true, copies: [{ text: P, paths: ['a.md', 'b.md'] }] }];
    const cwd = folderWith({ 'a.md': P, 'b.md': KEYS, [BASELINE]: JSON.stringify({ version: 1, groups }) });
    expect(duplens(cwd, 'scan')).toMatchObject({
      status: 1,
      stdout: expect.stringContaining('Out of sync: a.md:1 has lost its copy in b.md'),
    });
  });

  it('pass when every variant gets the same edit', () => {
    const cwd = keptInSync(variantsWith('30'));
    write(cwd, variantsWith('60'));
    expect(duplens(cwd, 'scan').status).toBe(0);
  });

  it('are out of sync when one variant gets another edit than the rest', () => {
    const cwd = keptInSync(variantsWith('30'));
    write(cwd, { ...variantsWith('60'), 'b.md': variantFor('macOS', '90') });
    expect(outOfSync(cwd)).toEqual([
      { path: 'a.md', edited: false },
      { path: 'b.md', edited: true },
      { path: 'c.md', edited: false },
    ]);
  });

  it('are out of sync when the same word is added in different places', () => {
    const cwd = keptInSync({ 'a.md': variantFor('Linux'), 'b.md': variantFor('macOS') });
    write(cwd, {
      'a.md': variantFor('Linux').replace('stop', 'never stop'),
      'b.md': variantFor('macOS').replace('keep', 'never keep'),
    });
    expect(outOfSync(cwd)).toEqual([
      { path: 'a.md', edited: true },
      { path: 'b.md', edited: true },
    ]);
  });

  it('take in a further copy, which is missed once its text is gone but not when it is renamed', () => {
    const cwd = keptInSync(COPIES);
    write(cwd, { 'c.md': P });
    duplens(cwd, 'scan', '--update-baseline');
    renameSync(join(cwd, 'c.md'), join(cwd, 'renamed.md'));
    expect(outOfSync(cwd)).toEqual([]);

    write(cwd, { 'renamed.md': KEYS });
    expect(outOfSync(cwd)).toEqual([
      { path: 'a.md', lostIn: 'c.md' },
      { path: 'b.md', lostIn: 'c.md' },
    ]);
  });
});
