import { expect, it } from 'vitest';
import { markdown } from '../../src/engine/formats/markdown/markdown';
import { DocumentLookup } from '../../src/engine/index/document-lookup';
import { indexOf } from '../support/in-memory';

function lookupOfWords(files: Record<string, string>) {
  const index = indexOf(files);
  const read: string[] = [];
  const lookup = new DocumentLookup(index, ({ path, text }) => {
    read.push(path);
    return text.split(' ');
  });
  const pathsWith = (word: string) => lookup.documentsWith(word).map(({ path }) => path);
  return { index, read, pathsWith };
}

it('follows documents that are added, edited and deleted, and gives them in the order of their paths', () => {
  const { index, pathsWith } = lookupOfWords({ 'b.md': 'red', 'c.md': 'red', 'd.md': 'red blue' });
  expect(pathsWith('red')).toEqual(['b.md', 'c.md', 'd.md']);
  index.set('a.md', 'red', markdown);
  index.set('b.md', 'blue', markdown);
  index.delete('c.md');
  expect(pathsWith('red')).toEqual(['a.md', 'd.md']);
  expect(pathsWith('blue')).toEqual(['b.md', 'd.md']);
});

it('reads nothing before it is asked, and after an edit only the edited document', () => {
  const { index, read, pathsWith } = lookupOfWords({ 'a.md': 'red', 'b.md': 'blue' });
  expect(read).toEqual([]);
  pathsWith('red');
  index.set('b.md', 'green', markdown);
  pathsWith('red');
  expect(read).toEqual(['a.md', 'b.md', 'b.md']);
});
