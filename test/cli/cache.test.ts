import { execFile } from 'node:child_process';
import { readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import cacache from 'cacache';
import fc from 'fast-check';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { scan, type ScanOptions } from '../../dist/index.js';
import { wholeRecordsIn } from '../../src/documents/parsed/record';
import { docxOf, paragraphXml, pdfOf, PICTURE } from '../support/binary-files';
import { cacheFolder, CLI, duplens, environment, folderWith, scanJson, write } from '../support/on-disk';
import { SEEDED, Writer, writers } from '../support/prose';

/** Code costs little to read, and makes a tree large enough to be cached. */
const codeOf = (bytes: number) => `\n\n\`\`\`\n${'x'.repeat(bytes)}\n\`\`\`\n`;
const PADDING = codeOf(2 ** 17);
const FILE_COUNT = 8;

function treeOf(writer: Writer) {
  const paragraphs = writer.paragraphs(30);
  const text = () => Array.from({ length: 6 }, () => writer.pick([...paragraphs, '    short line'])).join('\n\n');
  const pages = Array.from({ length: FILE_COUNT }, (_, i) => [`docs/${i}.md`, text()]);
  return folderWith({
    ...Object.fromEntries(pages),
    'docs/padding.md': PADDING,
    'docs/legacy.txt': Buffer.from(`${text()}\n\n${'\xc4\xe3\xba\xc3 '.repeat(20)}`, 'latin1'),
    'docs/word.docx': docxOf(paragraphXml(paragraphs[0])),
    'essay.md': text(),
    'notice.md': paragraphs[1],
  });
}

const cachedFiles = () => readdirSync(join(cacheFolder(), 'parsed')).map((name) => join(cacheFolder(), 'parsed', name));
const fileEnding = (ending: string) => cachedFiles().find((file) => file.endsWith(ending))!;
const recordCount = () => wholeRecordsIn(readFileSync(fileEnding('.documents'))).length;

beforeEach(() => void vi.stubEnv('DUPLENS_CACHE', cacheFolder()));
afterEach(() => void vi.unstubAllEnvs());

const OPTIONS: ScanOptions[] = [
  {},
  {},
  {},
  { minLength: 30 },
  { threshold: 0.9 },
  { minPassage: 5 },
  { boilerplate: 'notice.md' },
  { boilerplate: 'notice.md', threshold: 0.9 },
  { encoding: 'gb18030' },
  { formats: { '.md': 'text' } },
  { isolated: ['docs'] },
  { against: 'docs' },
  { across: true },
];

function changeTree(cwd: string, writer: Writer) {
  const pages = readdirSync(join(cwd, 'docs')).filter((name) => /^\d/.test(name));
  const file = join(cwd, 'docs', writer.pick(pages));
  const text = readFileSync(file, 'utf8');
  writer.pick([
    () => writeFileSync(file, writer.join(writer.vary(text.split(writer.isChinese ? '' : ' ')))),
    // The size stays the same.
    () => writeFileSync(file, text.slice(9) + text.slice(0, 9)),
    () => renameSync(file, `${file}${writer.pick(['.md', '.txt', '.rst'])}`),
    () => pages.length > 2 && rmSync(file),
    () => write(cwd, { 'notice.md': text }),
    () => write(cwd, { 'essay.md': text }),
  ])();
}

function damageCache(writer: Writer) {
  const file = writer.pick(cachedFiles());
  const bytes = readFileSync(file);
  const other = readFileSync(writer.pick(cachedFiles()));
  const at = writer.random(bytes.length);
  const damaged = writer.pick([
    bytes.subarray(0, at),
    bytes.map((byte, i) => (i === at ? byte ^ 1 : byte)),
    Buffer.concat([bytes.subarray(0, at), other, bytes.subarray(at)]),
    other,
  ]);
  writeFileSync(file, damaged);
}

it('gives the same bytes with and without the cache, over edits, renames, other options and damage', async () => {
  await fc.assert(
    fc.asyncProperty(writers, async (writer) => {
      const cwd = treeOf(writer);
      rmSync(join(cacheFolder(), 'parsed'), { recursive: true, force: true });
      for (let step = 0; step < 20; step++) {
        const options = { cwd, ...writer.pick(OPTIONS) };
        const paths = options.against ? 'essay.md' : 'docs';
        const expected = JSON.stringify(await scan(paths, { ...options, cache: false }));
        expect(JSON.stringify(await scan(paths, options))).toBe(expected);
        changeTree(cwd, writer);
        if (writer.random(3) === 0) damageCache(writer);
      }
    }),
    { ...SEEDED, numRuns: 6 },
  );
});

it('gives the same bytes to scans that write one cache at once', async () => {
  const cwd = treeOf(new Writer(1));
  const args = ['scan', '--format', 'json', '--max-rate', '100'];
  const expected = duplens(cwd, ...args, '--no-cache').stdout;
  const run = () => promisify(execFile)(process.execPath, [CLI, ...args], { cwd, env: environment() });
  const runs = [...(await Promise.all([run(), run(), run()])), await run()];
  expect(runs.map(({ stdout }) => stdout)).toEqual(Array(4).fill(expected));
});

it('parses only the edited file in a second scan, and not a renamed one', () => {
  const cwd = treeOf(new Writer(1));
  duplens(cwd, 'scan');
  const count = recordCount();
  write(cwd, { 'docs/0.md': 'Edited.' });
  renameSync(join(cwd, 'docs/1.md'), join(cwd, 'renamed.md'));
  duplens(cwd, 'scan');
  expect(recordCount()).toBe(count + 1);
});

it('keeps the links beside the documents', () => {
  duplens(treeOf(new Writer(1)), 'scan');
  expect(statSync(fileEnding('.links')).size).toBeGreaterThan(0);
});

it('shares the documents of a library between the texts that are checked against it', () => {
  const cwd = treeOf(new Writer(1));
  for (const path of ['essay.md', 'notice.md']) duplens(cwd, 'scan', path, '--against', 'docs');
  expect(cachedFiles().filter((file) => file.endsWith('.documents'))).toHaveLength(1);
});

it('leaves the cache alone for a tiny input', () => {
  duplens(folderWith({ 'a.md': new Writer(1).paragraphs(10).join('\n\n') }), 'scan');
  expect(readdirSync(cacheFolder())).toEqual([]);
});

it('scans where the cache cannot be written', async () => {
  const cwd = treeOf(new Writer(1));
  const expected = await scan('.', { cwd, cache: false });
  vi.stubEnv('DUPLENS_CACHE', join(cwd, 'essay.md', 'cache'));
  expect(await scan('.', { cwd })).toEqual(expected);
});

describe('without the cache', () => {
  it('the CLI writes no documents, links, extracted text or model', () => {
    expect(duplens(treeOf(new Writer(1)), 'scan', '--reworded', '--no-cache').status).toBe(1);
    expect(readdirSync(cacheFolder())).toEqual([]);
  });

  it('the library writes none of them either', async () => {
    await scan('.', { cwd: treeOf(new Writer(1)), reworded: true, cache: false });
    expect(readdirSync(cacheFolder())).toEqual([]);
  });

  it('one call of the library leaves another its cache', async () => {
    await Promise.all([false, true].map((cache) => scan('.', { cwd: treeOf(new Writer(1)), cache })));
    expect(cachedFiles()).toHaveLength(2);
  });
});

describe('a scanned PDF', () => {
  const FILES = { 'a.md': 'Text.', 'b.pdf': pdfOf([[[0, PICTURE]]]) };
  const entries = async () => Object.values(await cacache.ls(join(cacheFolder(), 'text')));

  it('is not read again by the next scan', async () => {
    const cwd = folderWith(FILES);
    scanJson(cwd);
    const stored = await entries();
    expect(stored).toHaveLength(1);
    expect(scanJson(cwd).skipped).toEqual([{ path: 'b.pdf', reason: 'no text layer' }]);
    expect(await entries()).toEqual(stored);
  });

  it('has its reason in the language of each scan', () => {
    const cwd = folderWith(FILES);
    const reasonIn = (language: string) => scanJson(cwd, '--lang', language).skipped[0].reason;
    expect(['en', 'zh-CN', 'en'].map(reasonIn)).toEqual([
      'no text layer',
      expect.stringMatching(/\p{sc=Han}/u),
      'no text layer',
    ]);
  });
});
