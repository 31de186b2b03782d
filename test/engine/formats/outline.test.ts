import { describe, expect, it } from 'vitest';
import { headingsAbove } from '../../../src/engine/formats/outline';
import { blocksIn } from './blocks';

const TEXT = [
  'preface',
  '# Guide',
  '## Install',
  '### Linux',
  'packages',
  '## Upgrade',
  'backups',
  '#### Notes',
  'skipped',
  '# Index',
].join('\n\n');

function titlesAbove(word: string) {
  const headings = headingsAbove(blocksIn('a.md', TEXT), TEXT.indexOf(word));
  return headings.map(({ start, end }) => TEXT.slice(start, end));
}

describe('the headings above an offset', () => {
  it.each([
    ['are none before the first heading', 'preface', []],
    ['come outermost first', 'packages', ['Guide', 'Install', 'Linux']],
    ['leave out the sections that have ended', 'backups', ['Guide', 'Upgrade']],
    ['may skip a level', 'skipped', ['Guide', 'Upgrade', 'Notes']],
    ['include a heading that the offset is in', 'Index', ['Index']],
  ])('%s', (_, word, expected) => {
    expect(titlesAbove(word)).toEqual(expected);
  });
});
