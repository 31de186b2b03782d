import { expect, it } from 'vitest';
import { labelsOf, type PairsOptions, readPairs } from '../../src/documents/pairs-file';
import { MemoryFileSystem } from '../support/memory-file-system';

const A = 'Stop the scheduler before an upgrade';
const B = '升级之前请先停止调度器';

function read(path: string, content: string, options: PairsOptions = {}) {
  const warnings: string[] = [];
  const fileSystem = new MemoryFileSystem({ [path]: content });
  const pairs = readPairs(path, { ...options, fileSystem, warn: (warning) => warnings.push(warning) });
  return { pairs, warnings };
}

it.each([
  ['no heading', '/p.tsv', `${A}\t${B}\t1\n`, undefined, 1],
  ['a title above the heading', '/p.tsv', `Pairs\t\t\n\nid\tText A\tText B\tLabel\n7\t${A}\t${B}\t1`, undefined, 4],
  ['quoted commas', '/p.csv', `sentence1,sentence2,label\n"${A}","${B}",1\n,,\n`, undefined, 2],
  ['semicolons and no heading', '/p.csv', `${A};${B};1\n \n`, undefined, 1],
  ['a line that names the delimiter', '/p.csv', `sep=;\na;b\n${A};${B};1\n`, undefined, 3],
  ['columns that are given by name', '/p.tsv', `same\t改写\tOld\n1\t${B}\t${A}\n`, ['old', '改写', 'same'], 2],
  ['columns that are given by place', '/p.tsv', `p-1\t${A}\t${B}\t1\n`, ['2', '3'], 1],
])('reads a file with %s', (_, path, content, columns, line) => {
  expect(read(path, content, { columns })).toEqual({ pairs: [{ a: A, b: B, label: '1', line }], warnings: [] });
});

it.each([
  ['words', 'cat\tcats\ndog\tdogs\n'],
  ['codes', 'AB12\tAB13\t1\nCD1\tCD2\t0\n'],
  ['a short first pair', `Hello!\tHi!\n${A}\t${B}\n`],
  ['a short first pair with a label', `Hello\tHi\t1\n${A}\t${B}\t0\n`],
])('takes %s for pairs', (_, content) => {
  expect(read('/p.tsv', content).pairs.map(({ line }) => line)).toEqual([1, 2]);
});

it('says that it passed over a title', () => {
  expect(read('/p.tsv', `Pairs to check\t\n${A}\t${B}\n`)).toMatchObject({
    pairs: [{ line: 2 }],
    warnings: ['/p.tsv:1 has only one text, and was taken for a title.'],
  });
});

it('says so if columns that are given by place make a pair of a heading', () => {
  const { warnings } = read('/p.tsv', `old\tnew\n${A}\t${B}\n`, { columns: ['1', '2'] });
  expect(warnings).toEqual([expect.stringContaining('/p.tsv:1 was read as a pair')]);
});

it.each([
  ['a heading of other names', `original\t改写\n${A}\t${B}\n`, 'heading, with the columns "original", "改写"'],
  ['such a heading above words', 'left\tright\tsame\ncat\tcats\t1\n', '"left", "right", "same"'],
  ['ids', `pair-1\t${A}\t${B}\n`, '--columns 2,3'],
  ['ids beside one text', `1\t${A}\n2\t${B}\n`, 'an id, a tag or a number'],
  ['tags', `train\t${A}\t${B}\ntest\t${A}\t${B}\n`, 'an id, a tag or a number'],
  ['a tab in a text', `a\tb\n${A}\t${B}\n${A}\t${A}\t${B}\n${A}\t${B}\n`, ':3: the number of cells is 3'],
  ['a quoted line break', `a\tb\tlabel\n${A}\t"${B}\n${B}"\t1\n`, ':2: the number of cells is 2'],
  ['a heading alone', 'a\tb\n', 'there are no pairs'],
])('refuses %s', (_, content, message) => {
  expect(() => read('/p.tsv', content)).toThrow(message);
});

it('names the columns that it found in place of those that were given', () => {
  expect(() => read('/p.tsv', `old\tnew\n${A}\t${B}\n`, { columns: ['old', 'copy'] })).toThrow('are "old", "new".');
});

it('reads labels as a spreadsheet writes them', () => {
  const rows = ['0,5', '１', 'TRUE', 'False'].map((label, line) => ({ a: A, b: B, label, line }));
  expect(labelsOf(rows, '/p.tsv')).toEqual([0.5, 1, 1, 0]);
});
