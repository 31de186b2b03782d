import { join } from 'node:path';
import fc from 'fast-check';
import iconv from 'iconv-lite';
import { expect, it } from 'vitest';
import { readRecords, type RecordFormat } from '../../src/documents/records';
import { folderWith, write } from '../support/on-disk';

function textsOf(name: string, content: string) {
  const format = name.split('.')[1] as RecordFormat;
  const { records } = readRecords(join(folderWith({ [name]: content }), name), format, 'text');
  return [...records].filter(({ text }) => text !== undefined).map(({ line, text }) => `${line} ${text}`);
}

it.each([
  ['a name in other letters, between spaces', 'a.csv', 'Id, Text \n1, "a, b"\n', ['2 a, b']],
  ['two names that differ in case', 'a.csv', 'Text,text\na,b\n', ['2 b']],
  ['a title', 'a.csv', 'Posts,,\n,,\nid,text,day\n1,a,2\n', ['4 a']],
  ['details of the export', 'a.tsv', 'Posts\nExported\ttoday\nid\ttext\tday\n1\ta\t2\n', ['4 a']],
  ['a line that names the delimiter', 'a.csv', 'sep=|\nid|text\n1|a, b; c\n', ['3 a, b; c']],
  ['semicolons, and commas in the prose', 'a.csv', 'id;text\n1;a, b\n2;c, d\n', ['2 a, b', '3 c, d']],
  ['one column, and semicolons in the prose', 'a.csv', 'text\na; b\nc; d\n', ['2 a; b', '3 c; d']],
  ['blank rows', 'a.csv', 'id,text\n  \n1,a\n\n,\n2,b\n', ['3 a', '6 b']],
  ['an empty first cell between tabs', 'a.csv', 'id\ttext\n\ta\n', ['2 a']],
  ['a delimiter at the end of each record', 'a.csv', 'id,text\n1,a,\n', ['2 a']],
  ['an empty cell', 'a.csv', 'id,text\n1,\n', ['2 null']],
  ['a key in other letters', 'a.jsonl', '{"Text":"a"}\n', ['1 a']],
  ['null', 'a.jsonl', '{"text":null}\n \n{"text":"a"}', ['1 null', '3 a']],
])('reads a table with %s', (_, name, content, expected) => {
  expect(textsOf(name, content)).toEqual(expected);
});

it.each([
  ['a.csv', 'Posts\nid;body\n1;a, b, c\n', 'a.csv:2: there is no column "text". The columns are "id", "body".'],
  ['a.csv', 'type,body\ntext,a\ntext,b\n', 'a.csv:1: there is no column "text".'],
  ['a.csv', ',type,body\n0,text,a\n', 'a.csv:1: there is no column "text".'],
  ['a.csv', 'id,text\n1,a, b\n', 'a.csv:2: the number of cells is 3, where 2 are expected.'],
  ['a.csv', 'id,text\n1,a\n2,"b\n3,c\n', 'a.csv:3: a quote in this row is never closed'],
  ['a.tsv', 'id\ttext\n1\t"a\nb"\n', 'use --input csv'],
  ['a.csv', '', 'the file is empty'],
  ['a.jsonl', '{"id":1,"body":"a"}', 'a.jsonl:1: the record has no text in "text". It has "id", "body".'],
  ['a.xlsx', '', 'Save it as CSV'],
])('refuses %s with %j', (name, content, message) => {
  expect(() => textsOf(name, content)).toThrow(message);
});

it('gives each record of a CSV file its own bytes, and loses none', () => {
  const folder = folderWith();
  const lineEnd = fc.constantFrom('\n', '\r\n', '\r');
  const cell = fc.string({ unit: fc.constantFrom('a', '中', '上', ' ', ',', ';', '"', '\n', '\r') });
  const row = fc.record({ text: cell.map((rest) => `a${rest}`), lineEnd, blank: fc.constantFrom('', ' \r\n', ',\n') });
  const table = fc.record({
    opening: fc.constantFrom('', 'sep=,\r\n', 'Title\n\n'),
    rows: fc.array(row),
    ending: fc.constantFrom('', '\r\n', '  '),
    encoding: fc.constantFrom('utf8', 'utf16le', 'utf16be', 'gbk'),
  });
  const property = fc.property(table, ({ opening, rows, ending, encoding }) => {
    const sources = rows.map((each, id) => `${id},"${each.text.replaceAll('"', '""')}"${each.lineEnd}`);
    const body = sources.map((source, i) => rows[i].blank + source).join('');
    const bytes = iconv.encode(`${opening}id,text\n${body}${ending}`, encoding, { addBOM: true });
    write(folder, { 'a.csv': bytes });

    const records = [...readRecords(join(folder, 'a.csv'), 'csv', 'text', 'gbk').records];

    const withText = records.filter(({ text }) => text !== undefined);
    expect(withText.map(({ text }) => text)).toEqual(rows.map(({ text }) => text));
    expect(withText.map((record) => iconv.decode(record.bytes, encoding))).toEqual(sources);
    expect(Buffer.concat(records.map((record) => record.bytes))).toEqual(bytes);
  });
  fc.assert(property, { seed: 16, numRuns: 300 });
});
