import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { folderWith, scanJson } from '../support/on-disk';

const BASELINE = '.duplens-baseline.json';

const stored = (name: string) => readFileSync(join('test/fixtures/0.1.0/markup', name), 'utf8');

function scanKeptInSync(guide: string) {
  const baseline = JSON.parse(stored(BASELINE));
  for (const group of baseline.groups) group.keepInSync = true;
  const files = { 'guide.md': guide, 'handbook.md': stored('handbook.md'), [BASELINE]: JSON.stringify(baseline) };
  return scanJson(folderWith(files));
}

describe('a baseline in which 0.1.0 took markup for words', () => {
  it('reports nothing while no copy is edited', () => {
    expect(scanKeptInSync(stored('guide.md'))).toMatchObject({ findings: [], outOfSync: [] });
  });

  it.each([
    ['a changed number', '14 days', '21 days', 4],
    ['a removed word', 'local queue', 'queue', 1],
    ['an added word', 'is lost', 'is ever lost', 1],
  ])('reports %s', (_, before, after, line) => {
    const { outOfSync } = scanKeptInSync(stored('guide.md').replace(before, after));
    expect(outOfSync).toMatchObject([
      { path: 'guide.md', start: { line }, edited: true },
      { path: 'handbook.md', edited: false },
    ]);
  });
});

describe('a baseline in which 0.1.0 left out the values of formulas', () => {
  const storedLatex = (name: string) => readFileSync(join('test/fixtures/0.1.0/formulas', name), 'utf8');

  function scanLatex(paper: string) {
    const baseline = JSON.parse(storedLatex(BASELINE));
    for (const group of baseline.groups) group.keepInSync = true;
    const files = { 'paper.tex': paper, 'talk.tex': storedLatex('talk.tex'), [BASELINE]: JSON.stringify(baseline) };
    return scanJson(folderWith(files));
  }

  it('reports nothing while no copy is edited', () => {
    expect(scanLatex(storedLatex('paper.tex'))).toMatchObject({ findings: [], outOfSync: [] });
  });

  it.each([
    ['a removed word', 'quiet room', 'room'],
    ['an added word', 'listeners', 'trained listeners'],
  ])('reports %s', (_, before, after) => {
    const { outOfSync } = scanLatex(storedLatex('paper.tex').replace(before, after));
    expect(outOfSync).toMatchObject([
      { path: 'paper.tex', edited: true },
      { path: 'talk.tex', edited: false },
    ]);
  });
});
