import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import iconv from 'iconv-lite';
import { describe, expect, it } from 'vitest';
import { duplens, folderWith, once } from '../support/on-disk';
import { KEYS, P, Z } from '../support/samples';

function dedupe(name: string, content: string | Uint8Array, ...flags: string[]) {
  const cwd = folderWith({ [name]: content });
  const result = duplens(cwd, 'dedupe', name, '--output', 'kept', '--removed', 'removed', ...flags);
  return { ...result, read: (file: string) => readFileSync(join(cwd, file)) };
}

describe.each(['utf8', 'gbk', 'utf16le'])('lines in %s', (encoding) => {
  const encode = (lines: string[]) =>
    Buffer.from(iconv.encode(lines.join(''), encoding, { addBOM: encoding !== 'gbk' }));
  const outputs = once(() => {
    const lines = [` ${Z}\r\n`, '\n', `${Z.replace('磁盘', '硬盘')}\n`, '好\n', '好！\n', '不好\n', KEYS];
    const { read } = dedupe('a.txt', encode(lines));
    return { kept: read('kept'), removed: read('removed').toString() };
  });

  it('keep the first of each group, byte for byte', () => {
    expect(outputs().kept).toEqual(encode([` ${Z}\r\n`, '\n', '好\n', '不好\n', KEYS]));
  });

  it('are listed, when removed, with the line that they repeat', () => {
    const lines = outputs().removed.trim().split('\n');
    expect(lines.map((line) => JSON.parse(line))).toMatchObject([
      { line: 3, duplicateOf: 1, kind: 'edited' },
      { line: 5, duplicateOf: 4, kind: 'identical' },
    ]);
  });
});

it('reads a nested field of JSON Lines', () => {
  const lines = [P, KEYS, P.toUpperCase()].map((body, id) => `${JSON.stringify({ id, post: { body } })}\n`);
  const { read } = dedupe('a.jsonl', lines.join(''), '--field', 'post.body');
  expect(read('kept').toString()).toBe(lines[0] + lines[1]);
});

it('reads a column of CSV with line breaks in it', () => {
  const rows = ['\ufeffid;body\r\n', `1;"${P.replace('. ', '.\r\n')}"\r\n`, `2;${P}\r\n`, `3;${KEYS}\r\n\r\n`];
  const { read } = dedupe('a.csv', rows.join(''), '--field', 'body');
  expect(read('kept').toString()).toBe(rows[0] + rows[1] + rows[3]);
});

it('takes the quotes of a TSV file as text', () => {
  const rows = ['"id"\t"text"\n', `1\t"${P}\n`, `2\t${KEYS}"\n`, `3\t${P}\n`];
  expect(duplens(folderWith({ 'c.tsv': rows.join('') }), 'dedupe', 'c.tsv').stdout).toBe(rows.slice(0, 3).join(''));
});

it.each([
  ['a.jsonl', '{"text":"a"}\n{"text":\n', /a\.jsonl:2: /],
  ['a.jsonl', '{"text":"a"}\n\n{"body":"b"}', /a\.jsonl:3: .*"text"/],
  ['a.csv', 'id,text\n1,"a\nb"\n2\n', /a\.csv:4: /],
])('names the bad line of %s with %j', (name, content, message) => {
  expect(dedupe(name, content)).toMatchObject({ status: 2, stderr: expect.stringMatching(message) });
});

it('does not write over its input', () => {
  expect(dedupe('kept', P)).toMatchObject({ status: 2, stderr: expect.stringContaining('kept is an input') });
});

it.each([
  ['c.json', '[{"text":"a"},{"text":"a"}]', 'JSON array'],
  ['c.json', '[\n  "a"\n]', 'JSON array'],
  ['c.gz', gzipSync(P), 'binary'],
])('says why it cannot read %s', (name, content, reason) => {
  expect(duplens(folderWith({ [name]: content }), 'dedupe', name)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(reason),
  });
});

it('keeps the records that have no text, and says how many there are', () => {
  const lines = ['{"text":null}\n', '{"text":"a"}\n', '{"text":null}\n', '{"text":"a"}\n'];
  const { read, stderr } = dedupe('a.jsonl', lines.join(''));
  expect(read('kept').toString()).toBe(lines.slice(0, 3).join(''));
  expect(stderr).toContain('Records with no text, which were kept: 2.');
});

it('reads a short file in the encoding that is named', () => {
  const { read } = dedupe('a.txt', iconv.encode('磁盘\n磁盘！\n', 'gbk'), '--encoding', 'gbk');
  expect(JSON.parse(read('removed').toString())).toMatchObject({ line: 2, text: '磁盘！' });
});
