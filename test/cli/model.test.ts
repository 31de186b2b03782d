import { spawnSync } from 'node:child_process';
import { cpSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import cacache from 'cacache';
import { describe, expect, it } from 'vitest';
import { stageExtension } from '../../scripts/vsix';
import { cacheFolder, duplens, environment, folderWith, scanJson, write } from '../support/on-disk';
import { Writer } from '../support/prose';
import { KEYS, NETWORK, P, P_REWORDED, QUOTA_ZH, Z, Z_REWORDED } from '../support/samples';

const kinds = (report: { findings: { path: string; matches: { kind: string }[] }[] }) =>
  report.findings.map(({ path, matches }) => `${path} ${matches[0].kind}`);
const searchJson = (cwd: string, text: string) =>
  JSON.parse(duplens(cwd, 'search', text, '--format', 'json').stdout).results;

describe('--reworded', () => {
  const REWORDED = {
    'a.md': `${P}\n\n${KEYS}`,
    'b.md': `${P_REWORDED}\n\n${NETWORK}`,
    'c.md': Z,
    'd.md': `${Z_REWORDED}\n\n${QUOTA_ZH}`,
  };

  it('is needed for rewordings to be found', () => {
    expect(kinds(scanJson(folderWith(REWORDED)))).toEqual([]);
  });

  it('finds rewordings in a workspace too small for LSA', () => {
    const cwd = folderWith(REWORDED);
    expect(kinds(scanJson(cwd, '--reworded'))).toEqual([
      'a.md reworded',
      'b.md reworded',
      'c.md reworded',
      'd.md reworded',
    ]);
  });

  it('lets `baseline accept` take the id of a rewording', () => {
    const cwd = folderWith(REWORDED);
    const [{ group }] = scanJson(cwd, '--reworded').findings;
    expect(duplens(cwd, 'baseline', 'accept', group, '--reworded').status).toBe(0);
    expect(kinds(scanJson(cwd, '--reworded'))).toEqual(['c.md reworded', 'd.md reworded']);
  });

  it('still reports the other kinds when the model fails', () => {
    const cwd = folderWith({ 'a.md': P, 'b.md': P, '.duplens.json': '{ "userDictionary": "gone.dic" }' });
    expect(duplens(cwd, 'scan', '--reworded')).toEqual({
      status: 2,
      stdout: expect.stringContaining('2 duplicated paragraphs'),
      stderr: expect.stringMatching(/gone\.dic: no such file/),
    });
  });
});

describe('the cached model', () => {
  /** The file that holds the only cached model. */
  async function modelFile() {
    const entries = Object.values(await cacache.ls(join(cacheFolder(), 'models')));
    expect(entries).toHaveLength(1);
    return entries[0].path;
  }

  async function scanOnce() {
    const cwd = folderWith({ 'a.md': new Writer(2).paragraphs(150).join('\n\n') });
    const report = scanJson(cwd, '--reworded');
    const file = await modelFile();
    return { cwd, report, file, bytes: readFileSync(file) };
  }

  it('is kept outside the workspace', async () => {
    const { cwd } = await scanOnce();
    expect(readdirSync(cwd)).toEqual(['a.md']);
  });

  it('serves the next scan, which gives the same report', async () => {
    const { cwd, report, file } = await scanOnce();
    const written = statSync(file);
    expect(scanJson(cwd, '--reworded')).toEqual(report);
    expect(statSync(file)).toMatchObject({ ino: written.ino, mtimeMs: written.mtimeMs });
  });

  it('is rebuilt when it is damaged', async () => {
    const { cwd, report, file, bytes } = await scanOnce();
    writeFileSync(file, Buffer.from(bytes).fill(7, bytes.length - 500));
    expect(scanJson(cwd, '--reworded')).toEqual(report);
    expect(readFileSync(file).equals(bytes)).toBe(true);
  });

  it('is rebuilt when the workspace has changed', async () => {
    const { cwd, bytes } = await scanOnce();
    write(cwd, { 'b.md': P });
    scanJson(cwd, '--reworded');
    expect(readFileSync(await modelFile()).equals(bytes)).toBe(false);
  });
});

describe('search', () => {
  it.each([
    ['login', 'How do I log in?'],
    ['wifi not working', 'Why does the Wi-Fi drop?'],
    ['Who are you?', 'Who are you?'],
    ['C# SDK', 'Is there a C# SDK?'],
    ['怎么开发票', '如何开具增值税专用发票？'],
    ['保修', '笔记本电脑保修期多长？'],
  ])('finds the heading for %s, however its words are cut', (question, heading) => {
    const cwd = folderWith({
      'faq.md': ['Is there a C++ SDK?', '配送时间是多久？', heading].map((each) => `## ${each}\n`).join('\n'),
    });
    expect(duplens(cwd, 'search', question).stdout).toMatch(/^[^\n]*faq\.md:5/);
  });

  const FAQ = {
    'faq.md': ['## How do I upgrade the server?', P, '## 存储空间不足怎么办？', QUOTA_ZH, '## Recovery key', KEYS].join(
      '\n\n',
    ),
  };

  it('finds the entry for a question, with its answer and the terms', () => {
    expect(searchJson(folderWith(FAQ), 'upgrading servers')[0]).toMatchObject({
      start: { line: 1 },
      body: P,
      terms: ['upgrade', 'server'],
    });
  });

  it('finds a Simplified entry for a question in Traditional characters', () => {
    expect(searchJson(folderWith(FAQ), '空間不足')[0]).toMatchObject({ start: { line: 5 }, body: QUOTA_ZH });
  });

  it('prints nothing, and succeeds, when nothing is found', () => {
    expect(duplens(folderWith(FAQ), 'search', 'zebra')).toMatchObject({ status: 0, stdout: '' });
  });

  it('keeps a word of the user dictionary whole', () => {
    const cwd = folderWith({
      ...FAQ,
      'words.dic': '存储空间不足 10 n\r\n',
      '.duplens.json': '{ "userDictionary": "words.dic" }',
    });
    expect(searchJson(cwd, '存储空间不足')[0].terms).toEqual(['存储空间不足']);
  });

  it.each(['中国经济 100000 n', '中国经济,100000,n', '世界经济，中国经济'])(
    'keeps a word whole, though two common ones make it up, with the line %s',
    (line) => {
      const cwd = folderWith({
        'a.md': '今年中国经济继续保持平稳增长，就业形势总体稳定。',
        'words.dic': line,
        '.duplens.json': '{ "userDictionary": "words.dic" }',
      });
      expect(searchJson(cwd, '中国经济')[0].terms).toEqual(['中国经济']);
    },
  );

  it('leaves out the configured stop words', () => {
    const cwd = folderWith({ ...FAQ, '.duplens.json': '{ "stopWords": ["Server"] }' });
    expect(searchJson(cwd, 'upgrade server')[0].terms).toEqual(['upgrade']);
  });
});

describe('an installed copy, under a path with Chinese and spaces', () => {
  const dictionary = (installed: string) => join(installed, 'dist/nodejieba/submodules/cppjieba/dict/jieba.dict.utf8');

  async function searchAfter(damage: (installed: string) => void) {
    const installed = join(folderWith(), '我的 扩展');
    await stageExtension(installed, true);
    damage(installed);
    const options = { cwd: folderWith({ 'a.md': Z }), env: environment(), encoding: 'utf8' } as const;
    const { stdout, stderr } = spawnSync(
      process.execPath,
      [join(installed, 'dist/cli.js'), 'search', '服务器', '-f', 'json'],
      options,
    );
    return { terms: JSON.parse(stdout).results[0].terms, stderr };
  }

  it('runs the real nodejieba', async () =>
    expect(await searchAfter(() => {})).toEqual({ terms: ['服务器'], stderr: '' }));

  it.each([
    [
      'its binary is missing',
      (installed: string) => rmSync(join(installed, 'dist/nodejieba/build'), { recursive: true }),
    ],
    ['its dictionary is missing', (installed: string) => rmSync(dictionary(installed))],
    ['it aborts on a damaged dictionary', (installed: string) => cpSync('LICENSE', dictionary(installed))],
  ])('falls back, and says so, when %s', async (_, damage) => {
    const { terms, stderr } = await searchAfter(damage);
    expect(terms.join('')).toMatch(/服务/);
    expect(stderr).toContain('Intl.Segmenter');
  });
});
