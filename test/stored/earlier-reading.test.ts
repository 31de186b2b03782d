import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { folderWith, scanJson } from '../support/on-disk';
import { harbourPdf } from './harbour-pdf';

const BASELINE = '.duplens-baseline.json';

const stored = (path: string) => readFileSync(join('test/fixtures/0.1.0', path), 'utf8');

/** Scans some files under the baseline of a fixture's folder, with every group kept in sync. */
function scanKeptInSync(folder: string, files: Record<string, string | Buffer>) {
  const baseline = JSON.parse(stored(`${folder}/${BASELINE}`));
  for (const group of baseline.groups) group.keepInSync = true;
  return scanJson(folderWith({ ...files, [BASELINE]: JSON.stringify(baseline) }));
}

describe('a baseline in which 0.1.0 took markup for words', () => {
  const scanGuide = (guide: string) =>
    scanKeptInSync('markup', { 'guide.md': guide, 'handbook.md': stored('markup/handbook.md') });

  it('reports nothing while no copy is edited', () => {
    expect(scanGuide(stored('markup/guide.md'))).toMatchObject({ findings: [], outOfSync: [] });
  });

  it.each([
    ['a changed number', '14 days', '21 days', 4],
    ['a removed word', 'local queue', 'queue', 1],
    ['an added word', 'is lost', 'is ever lost', 1],
  ])('reports %s', (_, before, after, line) => {
    const { outOfSync } = scanGuide(stored('markup/guide.md').replace(before, after));
    expect(outOfSync).toMatchObject([
      { path: 'guide.md', start: { line }, edited: true },
      { path: 'handbook.md', edited: false },
    ]);
  });
});

describe('a baseline in which 0.1.0 left out the values of formulas', () => {
  const scanLatex = (paper: string) =>
    scanKeptInSync('formulas', { 'paper.tex': paper, 'talk.tex': stored('formulas/talk.tex') });

  it('reports nothing while no copy is edited', () => {
    expect(scanLatex(stored('formulas/paper.tex'))).toMatchObject({ findings: [], outOfSync: [] });
  });

  it.each([
    ['a removed word', 'quiet room', 'room'],
    ['an added word', 'listeners', 'trained listeners'],
  ])('reports %s', (_, before, after) => {
    const { outOfSync } = scanLatex(stored('formulas/paper.tex').replace(before, after));
    expect(outOfSync).toMatchObject([
      { path: 'paper.tex', edited: true },
      { path: 'talk.tex', edited: false },
    ]);
  });
});

describe('a baseline in which 0.1.0 cut a PDF into lines, and kept the numbers of notes', () => {
  const filesWith = (edit?: (line: string) => string) => ({
    'rules.pdf': harbourPdf('in summer', edit),
    'notice.pdf': harbourPdf('on weekdays'),
  });

  it('accepts the whole paragraphs', () => {
    const folder = folderWith({ ...filesWith(), [BASELINE]: stored(`pdf/${BASELINE}`) });
    expect(scanJson(folder).findings).toEqual([]);
  });

  it('reports nothing out of sync while no copy is edited', () => {
    expect(scanKeptInSync('pdf', filesWith())).toMatchObject({ findings: [], outOfSync: [] });
  });

  it.each([
    ['a changed number in one of the lines', '12 feet', '14 feet', 2],
    ['a changed word in another of them', 'outer buoy', 'inner buoy', 2],
    ['a changed word in the third', 'a bond', 'a pledge', 2],
    ['a changed word before the call of a note', 'top of', 'turn of', 3],
    ['a changed word in the note', 'each hour', 'each part', 4],
  ])('reports %s, and nothing else', (_, before, after, paragraph) => {
    const files = filesWith((text) => text.replace(before, after));
    const { outOfSync } = scanKeptInSync('pdf', files);
    expect(new Set(outOfSync.map((copy) => copy.paragraph))).toEqual(new Set([paragraph]));
  });
});
