import { join } from 'node:path';
import iconv from 'iconv-lite';
import cacache from 'cacache';
import { describe, expect, it } from 'vitest';
import { docxOf, paragraphXml, pdfOf, PICTURE } from '../support/binary-files';
import { cacheFolder, duplens, folderWith, once, scanJson } from '../support/on-disk';
import { KEYS, P, Z, Z_TRADITIONAL } from '../support/samples';

/** Each finding of a report as its path, its page and paragraph if it has them, and its kind. */
const described = ({ findings }) =>
  findings.map(({ path, page, paragraph, matches }) =>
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
  for (const { start, matches } of findings) {
    expect(start.column).toBe(1);
    for (const { kind } of matches) expect(kind).toBe('identical');
  }
});

it('takes the format of other endings from the config', () => {
  const cwd = folderWith({
    'a.qmd': P,
    'b.txt': `NOTE: ${P}`,
    '.duplens.json': '{ "formats": { ".QMD": "markdown", ".txt": "asciidoc" } }',
  });
  expect(described(scanJson(cwd))).toEqual(['a.qmd identical', 'b.txt identical']);
});

describe('a Word file', () => {
  const run = (text: string) => `<w:r><w:t>${text}</w:t></w:r>`;
  const withDeletion = `<w:p>${run(Z.slice(0, 9))}<w:del>${run('删掉')}</w:del>${run(Z.slice(9))}</w:p>`;
  const bibliography = paragraphXml('参考文献', '1') + paragraphXml(`[1] ${KEYS}`);
  const FILES = {
    'a.md': `${Z}\n\n${KEYS}`,
    'b.DOCX': docxOf(paragraphXml('升级', '1') + withDeletion + bibliography),
    '~$b.docx': 'lock',
  };
  const scans = once(() => {
    const cwd = folderWith(FILES);
    const report = scanJson(cwd);
    const text = duplens(cwd, 'scan').stdout;
    return { report, text };
  });

  it('is read by paragraph, without deleted text or the bibliography', () => {
    expect(described(scans().report)).toEqual(['a.md identical', 'b.DOCX 2 identical']);
  });

  it('has a lock file that is not reported as skipped', () => {
    expect(scans().report.skipped).toEqual([]);
  });

  it('has its places named by paragraph in a text report', () => {
    expect(scans().text).toContain('b.DOCX ¶2');
  });

  it('is cached once for two scans', async () => {
    const cwd = folderWith(FILES);
    scanJson(cwd);
    scanJson(cwd);
    expect(Object.keys(await cacache.ls(join(cacheFolder(), 'text')))).toHaveLength(1);
  });
});

it('joins the lines of a PDF across pages, without headers and page numbers', () => {
  // A line is its height on the page, and its text.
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
  const report = scanJson(folderWith({ 'a.md': `${P}\n\n${Z}`, 'b.pdf': pdfOf(pages) }));
  expect(described(report).slice(2)).toEqual(['b.pdf 1 1 identical', 'b.pdf 3 2 identical']);
});

it('skips what it cannot read, with the reason and no rate', () => {
  const bomb = Buffer.from(docxOf(paragraphXml(P)));
  // The ZIP directory claims that its first entry unpacks to 2 GB.
  const unpackedSizeOffset = bomb.indexOf('PK\x01\x02') + 24;
  bomb.writeUInt32LE(2 ** 31, unpackedSizeOffset);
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
  expect(skipped).toEqual([
    { path: 'bomb.docx', reason: expect.stringContaining('limit of 200 MB') },
    { path: 'cut.docx', reason: expect.stringContaining('damaged') },
    { path: 'garbled.pdf', reason: expect.stringContaining('garbled') },
    { path: 'locked.docx', reason: expect.stringContaining('password') },
    { path: 'old.doc', reason: expect.stringContaining('save it as .docx') },
    { path: 'scan.pdf', reason: 'no text layer' },
  ]);
});

describe('a PDF that is partly scanned', () => {
  const spaced = Array.from(Z).join(' ');
  const page: [number, string][] = [
    [700, spaced.slice(0, 60)],
    [688, spaced.slice(60)],
  ];
  const pdf = pdfOf([page, [[0, PICTURE]], [], [[500, KEYS.slice(0, 60)]]]);
  const report = once(() => scanJson(folderWith({ 'a.md': Z, 'b.pdf': pdf })));

  it('is checked where it has text', () => {
    expect(report().summary.duplicated).toBe(2);
  });

  it('has its scanned page named as skipped, but not its empty one', () => {
    expect(report().skipped).toEqual([{ path: 'b.pdf', reason: expect.stringMatching(/pictures.*: 2$/) }]);
  });
});
