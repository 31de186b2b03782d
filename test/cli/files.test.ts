import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import iconv from 'iconv-lite';
import { expect, it } from 'vitest';
import { docxOf, paragraphXml, pdfOf, PICTURE } from '../support/binary-files';
import { cacheFolder, duplens, folderWith, scanJson } from '../support/on-disk';
import { KEYS, P, Z, Z_TRADITIONAL } from '../support/samples';

const found = (cwd: string) =>
  scanJson(cwd).findings.map(({ path, page, paragraph, matches }) =>
    [path, page, paragraph, matches[0].kind].filter(Boolean).join(' '),
  );

it('makes one group of a paragraph in every encoding', () => {
  const encoded = (text: string, encodings: string[]) =>
    encodings.map((encoding) => [
      `${encoding}-${text.length}.txt`,
      iconv.encode(text, encoding, { addBOM: encoding.startsWith('utf') }),
    ]);
  const japanese = 'サーバーを更新する前に、スケジューラーを停止してデータを別のディスクにコピーしてください。';
  const files = [
    ...encoded(Z, ['utf8', 'gbk', 'gb18030', 'utf16le', 'utf16be']),
    ...encoded(Z_TRADITIONAL, ['big5']),
    ...encoded(japanese, ['utf8', 'shift_jis']),
    ...encoded(`${P} Café’s`, ['utf8', 'win1252']),
  ];
  const { summary, findings } = scanJson(folderWith(Object.fromEntries(files)));
  expect(summary).toMatchObject({ duplicated: 10, groups: 3 });
  expect(new Set(findings.flatMap(({ start, matches }) => [start.column, ...matches.map(({ kind }) => kind)]))).toEqual(
    new Set([1, 'identical']),
  );
});

it('takes the format of other endings from the config', () => {
  expect(
    found(
      folderWith({
        'a.qmd': P,
        'b.txt': `NOTE: ${P}`,
        '.duplens.json': '{ "formats": { ".QMD": "markdown", ".txt": "asciidoc" } }',
      }),
    ),
  ).toEqual(['a.qmd identical', 'b.txt identical']);
});

it('reads Word files by paragraph, without deleted text or the bibliography, and caches them', () => {
  const split = `<w:p><w:r><w:t>${Z.slice(0, 9)}</w:t></w:r><w:del><w:r><w:t>删掉</w:t></w:r></w:del><w:r><w:t>${Z.slice(9)}</w:t></w:r></w:p>`;
  const cwd = folderWith({
    'a.md': `${Z}\n\n${KEYS}`,
    'b.DOCX': docxOf(paragraphXml('升级', '1') + split + paragraphXml('参考文献', '1') + paragraphXml(`[1] ${KEYS}`)),
    '~$b.docx': 'lock',
  });
  expect([found(cwd), scanJson(cwd).skipped]).toEqual([['a.md identical', 'b.DOCX 2 identical'], []]);
  expect(duplens(cwd, 'scan').stdout).toContain('b.DOCX ¶2');
  expect(readdirSync(join(cacheFolder(), 'text'))).toHaveLength(1);
});

it('joins the lines of a PDF across pages, without headers and page numbers', () => {
  const framed = (number: number, lines: [number, string][]): [number, string][] => [
    [800, 'Server manual, second edition'],
    ...lines,
    [40, String(number)],
  ];
  const english = [
    'Before you upgrade the server, stop the scheduler and copy the da-',
    'ta folder to another disk. The upgrade rewrites the index and cannot',
    'be undone, so keep that copy for 30 days.',
  ];
  const pages = [
    framed(1, [
      [100, english[0]],
      [88, english[1]],
    ]),
    framed(2, [[700, english[2]]]),
    framed(3, [
      [700, Z.slice(0, 30)],
      [688, Z.slice(30)],
    ]),
  ];
  expect(found(folderWith({ 'a.md': `${P}\n\n${Z}`, 'b.pdf': pdfOf(pages) })).slice(2)).toEqual([
    'b.pdf 1 1 identical',
    'b.pdf 3 2 identical',
  ]);
});

it('skips what it cannot read, with the reason and no rate', () => {
  const bomb = Buffer.from(docxOf(paragraphXml(P)));
  bomb.writeUInt32LE(2 ** 31, bomb.indexOf('PK\x01\x02') + 24);
  const cwd = folderWith({
    'a.md': P,
    'bomb.docx': bomb,
    'cut.docx': docxOf(paragraphXml(P)).slice(0, 99),
    'garbled.pdf': pdfOf([[[700, '!"#$% &"!# $*+,! -#"/ 0$!%" #1&2! $"3#']]]),
    'locked.docx': Buffer.from('d0cf11e0a1b11ae1', 'hex'),
    'old.doc': 'x',
    'scan.pdf': pdfOf([[], []]),
  });
  const { skipped, documents } = scanJson(cwd);
  expect(documents.map(({ path }) => path)).toEqual(['a.md']);
  expect(skipped.map(({ reason }) => reason)).toEqual(
    [/limit of 200 MB/, /damaged/, /garbled/, /password/, /save it as \.docx/, /^no text layer$/].map((pattern) =>
      expect.stringMatching(pattern),
    ),
  );
});

it('checks a PDF that is partly scanned, and names those pages but not an empty one', () => {
  const spaced = Array.from(Z).join(' ');
  const page: [number, string][] = [
    [700, spaced.slice(0, 60)],
    [688, spaced.slice(60)],
  ];
  const { summary, skipped } = scanJson(
    folderWith({ 'a.md': Z, 'b.pdf': pdfOf([page, [[0, PICTURE]], [], [[500, KEYS.slice(0, 60)]]]) }),
  );
  expect([summary.duplicated, skipped]).toEqual([
    2,
    [{ path: 'b.pdf', reason: expect.stringMatching(/pictures.*: 2$/) }],
  ]);
});
