import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { duplens, scanJson, write } from '../support/on-disk';
import { storedFolder } from './release';

const BASELINE = '.duplens-baseline.json';

const read = (folder: string, name: string) => readFileSync(join(folder, name), 'utf8');

function withHandbookEdited(before: string, after: string) {
  const folder = storedFolder('baseline');
  write(folder, { 'handbook.md': read(folder, 'handbook.md').replace(before, after) });
  return folder;
}

describe('a baseline from 0.1.0', () => {
  it('lists every group', () => {
    const { stdout } = duplens(storedFolder('baseline'), 'baseline', 'list');
    expect(stdout.match(/^\w.*/gm)).toEqual([
      '55bc2752  accepted  guide.md, handbook.md',
      'de3e33ab  kept in sync  guide.md, handbook.md',
      'eaa88490  accepted  guide.md, handbook.md',
      'eece7b78  accepted  guide.md, handbook.md',
    ]);
  });

  it('hides the four groups that are reported without it', () => {
    const folder = storedFolder('baseline');
    expect(scanJson(folder, '--reworded')).toMatchObject({ findings: [], outOfSync: [] });
    rmSync(join(folder, BASELINE));
    expect(scanJson(folder, '--reworded').summary).toMatchObject({ groups: 4, conflicts: 2 });
  });

  it('reports an edit to a copy that is kept in sync', () => {
    const { outOfSync } = scanJson(withHandbookEdited('carry on', 'keep'));
    expect(outOfSync).toMatchObject([
      { path: 'guide.md', start: { line: 3 }, edited: false },
      { path: 'handbook.md', start: { line: 3 }, edited: true },
    ]);
  });

  it('reports a conflict other than the accepted one', () => {
    const { findings } = scanJson(withHandbookEdited('21 days', '28 days'));
    expect(findings[0].matches[0].conflicts).toEqual([{ here: '14 days', there: '28 days' }]);
  });

  it('loses nothing of the other groups when one is restored', () => {
    const folder = storedFolder('baseline');
    const { groups } = JSON.parse(read(folder, BASELINE));
    duplens(folder, 'baseline', 'restore', 'eaa88490');
    expect(JSON.parse(read(folder, BASELINE)).groups).toEqual(groups.filter(({ id }) => id !== 'eaa88490'));
  });

  it('keeps its reworded group through an update that does not look for rewordings', () => {
    const folder = storedFolder('baseline');
    const stored = JSON.parse(read(folder, BASELINE));
    expect(duplens(folder, 'scan', '--update-baseline').status).toBe(0);
    const withoutAddedFields = (key: string, value: unknown) =>
      ['source', 'neighbours'].includes(key) ? undefined : value;
    expect(JSON.parse(read(folder, BASELINE), withoutAddedFields)).toEqual(stored);
  });
});
