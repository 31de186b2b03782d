import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import Ajv from 'ajv';
import { parse } from 'csv-parse/sync';
import iconv from 'iconv-lite';
import { describe, expect, it } from 'vitest';
import { duplens, folderWith, scanJson } from '../support/on-disk';
import { KEYS, NETWORK, P, RESTORE, Z } from '../support/samples';

describe('--against', () => {
  const FILES = {
    'thesis.md': [P, KEYS, NETWORK, NETWORK].join('\n\n'),
    'sources/a.md': `${P}\n\n${RESTORE}`,
    'sources/b.md': `${KEYS}\n\n${RESTORE}`,
  };

  it('reports only on the checked documents, with their rate and ranked sources', () => {
    const { documents, findings } = scanJson(folderWith(FILES), '.', '--against', 'sources');
    expect(findings.map(({ path }) => path)).toEqual(['thesis.md', 'thesis.md']);
    const sources = [
      { path: 'sources/a.md', words: 32, rate: 0.2991 },
      { path: 'sources/b.md', words: 25, rate: 0.2336 },
    ];
    expect(documents).toEqual([{ path: 'thesis.md', words: 107, duplicatedWords: 57, rate: 0.5327, sources }]);
  });

  it('counts one borrowed sentence, and no more', () => {
    const cwd = folderWith({ 'a.md': `${KEYS} ${P.split('. ')[0]}. ${NETWORK}`, 'b.md': P });
    expect(scanJson(cwd, 'a.md', '--against', '.').documents[0].duplicatedWords).toBe(16);
  });

  describe('with a paragraph that is pieced together', () => {
    const [first, second] = P.split('. ');
    const wordsOf = (cwd: string) =>
      scanJson(cwd, 't.md', '--against', 'src').documents.flatMap(({ duplicatedWords, sources }) => [
        duplicatedWords,
        ...sources.map(({ words }) => words),
      ]);

    it('credits each source with its own passage, and shows each beside it', () => {
      const cwd = folderWith({
        't.md': `${first}. ${NETWORK} ${KEYS}`,
        'src/a.md': P,
        'src/b.md': `${KEYS} ${RESTORE}`,
      });
      const report = (format: string) => duplens(cwd, 'scan', 't.md', '--against', 'src', '-f', format).stdout;
      expect(wordsOf(cwd)).toEqual([41, 25, 16]);
      expect(report('html')).toContain(`<mark>${first}.</mark> ${NETWORK} <sup>2</sup> <mark>${KEYS}</mark>`);
      expect(report('text')).toMatch(/src\/a\.md:1\n +Before you[^]*src\/b\.md:1/);
      expect(report('csv')).not.toContain(NETWORK.slice(0, 20));
    });

    it('counts two sentences from one source paragraph', () => {
      expect(
        wordsOf(
          folderWith({
            't.md': `${first}. ${NETWORK} ${KEYS} ${second}`,
            'src/a.md': `${second} ${RESTORE} ${first}.`,
          }),
        ),
      ).toEqual([32, 32]);
    });
  });

  it('credits a source that is not among the ten listed matches', () => {
    const copies = Array.from({ length: 12 }, (_, i) => [`src/${i}.md`, P]);
    const cwd = folderWith({ 't.md': `${P}\n\n${KEYS}`, 'src/z.md': `${P}\n\n${KEYS}`, ...Object.fromEntries(copies) });
    expect(scanJson(cwd, 't.md', '--against', 'src').documents[0].sources[0]).toMatchObject({
      path: 'src/z.md',
      rate: 1,
    });
  });

  it('reads all of the library, whatever the project leaves out', () => {
    const cwd = folderWith({
      '.git/HEAD': '',
      '.gitignore': '*.txt',
      'src/.gitignore': 'a.*',
      '.duplens.json': '{ "include": ["*.md"] }',
      't.md': P,
      'src/a.txt': P,
      'src/b.md': KEYS,
    });
    expect(scanJson(cwd, '.', '--against', 'src').summary.rate).toBe(1);
  });

  it('passes or fails by --max-rate', () => {
    const cwd = folderWith(FILES);
    expect(
      ['54', '53%', '101'].map(
        (rate) => duplens(cwd, 'scan', 'thesis.md', '--against', 'sources', '--max-rate', rate).status,
      ),
    ).toEqual([0, 1, 2]);
  });
});

describe('report formats', () => {
  const hostile = `=SUM(1) <script>alert(1)</script> [x](y) {0} ${Z}`;
  const FILES = { '文 件.txt': hostile, 'b.txt': hostile.replace('三十', '六十'), 'c.md': '\0\0\0\x01' };

  it('gives SARIF that the 2.1.0 schema accepts', () => {
    const schema = JSON.parse(
      readFileSync('node_modules/@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json', 'utf8'),
    );
    const validate = new Ajv({ schemaId: 'auto', validateSchema: false, format: 'full' }).compile(schema);
    const log = JSON.parse(duplens(folderWith(FILES), 'scan', '--format', 'sarif').stdout);
    expect([validate(log), validate.errors]).toEqual([true, null]);
    expect(validate({ ...log, runs: [{}] })).toBe(false);
    expect(log.runs[0].results[1]).toMatchObject({
      ruleId: 'conflict',
      level: 'warning',
      locations: [{ physicalLocation: { artifactLocation: { uri: encodeURI('文 件.txt') } } }],
    });
  });

  it('gives CSV with a byte order mark and no formula', () => {
    const { stdout } = duplens(folderWith(FILES), 'scan', '--format', 'csv');
    expect(stdout[0]).toBe('\ufeff');
    expect(parse(stdout, { bom: true, columns: true })[1]).toMatchObject({
      path: '文 件.txt',
      conflicts: '三十天 ≠ 六十天',
      text: `'${hostile}`,
    });
  });

  it('gives HTML in which text stays text, and which a later scan leaves out', () => {
    const cwd = folderWith(FILES);
    duplens(cwd, 'scan', '--format', 'html', '--output', 'report.html');
    const page = readFileSync(join(cwd, 'report.html'), 'utf8');
    expect([page.includes('<script'), page.includes('&lt;script&gt;'), page.includes('c.md: binary')]).toEqual([
      false,
      true,
      true,
    ]);
    expect(scanJson(cwd).summary.duplicated).toBe(2);
  });
});

describe('dedupe', () => {
  function dedupe(name: string, content: string | Uint8Array, ...flags: string[]) {
    const cwd = folderWith({ [name]: content });
    const result = duplens(cwd, 'dedupe', name, '--output', 'kept', '--removed', 'removed', ...flags);
    return { ...result, read: (file: string) => readFileSync(join(cwd, file)) };
  }

  it.each(['utf8', 'gbk', 'utf16le'])('keeps the first of each group byte for byte, in %s', (encoding) => {
    const encode = (lines: string[]) =>
      Buffer.from(iconv.encode(lines.join(''), encoding, { addBOM: encoding !== 'gbk' }));
    const { read } = dedupe(
      'a.txt',
      encode([` ${Z}\r\n`, '\n', `${Z.replace('磁盘', '硬盘')}\n`, '好\n', '好！\n', '不好\n', KEYS]),
    );
    expect(read('kept')).toEqual(encode([` ${Z}\r\n`, '\n', '好\n', '不好\n', KEYS]));
    expect(
      read('removed')
        .toString()
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line)),
    ).toMatchObject([
      { line: 3, duplicateOf: 1, kind: 'edited' },
      { line: 5, duplicateOf: 4, kind: 'identical' },
    ]);
  });

  it('reads a field of JSON Lines, and a column of CSV with line breaks in it', () => {
    const lines = [P, KEYS, P.toUpperCase()].map((body, id) => `${JSON.stringify({ id, post: { body } })}\n`);
    expect(dedupe('a.jsonl', lines.join(''), '--field', 'post.body').read('kept').toString()).toBe(lines[0] + lines[1]);
    const rows = ['\ufeffid;body\r\n', `1;"${P.replace('. ', '.\r\n')}"\r\n`, `2;${P}\r\n`, `3;${KEYS}\r\n\r\n`];
    expect(dedupe('a.csv', rows.join(''), '--field', 'body').read('kept').toString()).toBe(rows[0] + rows[1] + rows[3]);
  });

  it.each([
    ['a.jsonl', '{"text":"a"}\n{"text":\n', /a\.jsonl:2: /],
    ['a.jsonl', '{"text":"a"}\n\n{"body":"b"}', /a\.jsonl:3: .*"text"/],
    ['a.csv', 'id,text\n1,"a\nb"\n2\n', /a\.csv:4: /],
    ['kept', P, /kept is an input/],
  ])('refuses %s with %j', (name, content, message) =>
    expect(dedupe(name, content)).toMatchObject({ status: 2, stderr: expect.stringMatching(message) }),
  );
});
