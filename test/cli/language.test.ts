import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { CLI, duplens, environment, folderWith } from '../support/on-disk';
import { QUOTA_ZH, Z } from '../support/samples';

const FILES = { '甲.md': `${Z}\n\n${QUOTA_ZH}\n`, '乙.md': `${Z.replace('三十', '六十')}\n`, '丙.md': QUOTA_ZH };
const HAN = /\p{sc=Han}/u;
const WIDE = /[\p{sc=Han}\u3000-\u303f\uff01-\uff60]/gu;

const inChinese = (cwd: string, ...args: string[]) => duplens(cwd, ...args, '--lang', 'zh-CN');
const widthOf = (line: string) => line.replace(WIDE, '..').length;

it.each([
  [{ LANG: 'zh_CN.UTF-8' }, [], '用法'],
  [{ LANG: 'zh_SG.UTF-8', LC_ALL: '' }, [], '用法'],
  [{ LANG: 'zh_TW.UTF-8' }, [], 'Usage'],
  [{ LANG: 'zh_CN.UTF-8', LC_MESSAGES: 'en_US.UTF-8' }, [], 'Usage'],
  [{ LC_MESSAGES: 'C', LC_ALL: 'zh_CN.UTF-8' }, [], '用法'],
  [{ LANG: 'zh_CN.UTF-8' }, ['--lang', 'en'], 'Usage'],
  [{ LANG: 'de_DE.UTF-8' }, ['--lang=zh-CN'], '用法'],
])('with %j and %j, starts its help with %s', (locale, flags, start) => {
  const env = { ...environment(), LC_ALL: undefined, LC_MESSAGES: undefined, ...locale };
  const { stdout } = spawnSync(process.execPath, [CLI, ...flags, '--help'], { env, encoding: 'utf8' });
  expect(stdout.slice(0, start.length)).toBe(start);
});

it('refuses a language that it lacks', () => {
  const { status, stderr } = duplens(folderWith(), 'scan', '--lang', 'fr');
  expect([status, stderr]).toEqual([2, expect.stringContaining('Allowed choices are en, zh-CN.')]);
});

describe('in Chinese', () => {
  function helpOfAll(cwd: string, command: string[]): string[] {
    const help = inChinese(cwd, ...command, '--help').stdout;
    const names = help.split('命令：\n')[1]?.match(/(?<=^ {2})(?!help)[a-z]+/gm) ?? [];
    return [help, ...names.flatMap((name) => helpOfAll(cwd, [...command, name]))];
  }

  it('has no English in the help of any command, and no line wider than the terminal', () => {
    const helps = helpOfAll(folderWith(), []);
    const lines = helps.flatMap((help) => help.split('\n'));
    const entries = lines.filter((line) => /^(?:\S| {2}\S.* {2})/.test(line));
    expect(helps.length).toBeGreaterThan(20);
    expect(entries.filter((line) => !HAN.test(line))).toEqual([]);
    expect(lines.filter((line) => widthOf(line) > 80)).toEqual([]);
  });

  it.each([
    [['scna'], '错误：未知的命令 scna\n（你要的是不是 scan？）'],
    [['scan', '--xyz'], '错误：未知的选项 --xyz'],
    [['scan', '--limit'], '错误：选项 --limit <rows> 缺少值'],
    [['topics', '--by', 'x'], '错误：选项 --by <unit> 的值“x”无效。可选的值有 file, paragraph。'],
    [['fix', '--history', '--group', 'x'], '错误：选项 --group <id> 不能与 --history 同时使用'],
    [['search'], '错误：缺少必需的参数 text'],
    [['vectors', 'train', '.'], '错误：缺少必需的选项 -o, --output <file>'],
    [['compare', 'a', 'b', 'c'], '错误：compare 的参数太多，应为 2 个，实际有 3 个。'],
    [['scan', 'nowhere'], 'duplens: nowhere: 没有这个文件或文件夹'],
  ])('explains what is wrong with %j', (args, message) => {
    expect(duplens(folderWith(), '--lang', 'zh-CN', ...args).stderr).toBe(`${message}\n`);
  });

  it('has no English in a text report but commands and ids', () => {
    const { stdout } = inChinese(folderWith(FILES), 'scan');
    expect(stdout).toContain('冲突：');
    expect(stdout.replace(/“duplens .*?”|\.md|\b[\da-f]{8}\b/g, '').match(/[a-z]+/gi)).toBeNull();
  });

  it('has the model process speak it too', () => {
    const cwd = folderWith({ 'a.txt': '一 二\n' });
    expect(inChinese(cwd, 'vectors', 'train', 'a.txt', '--segmented', '-o', 'a.vec').stderr).toContain('语料太少');
  });

  it('lines up the columns of a table', () => {
    const cwd = folderWith({ 'v.vec': '2 2\n甲 1 0\n乙 0 1\n', '相似度.txt': '甲 乙 1\n', 'other.txt': '甲 乙 1\n' });
    const { stdout } = inChinese(
      cwd,
      'vectors',
      'eval',
      '--vectors',
      'v.vec',
      '--similarity',
      '相似度.txt',
      'other.txt',
    );
    const rows = stdout.trimEnd().split('\n');
    expect(rows.map((row) => widthOf(row.split('Spearman')[0]))).toEqual([27, 27]);
  });

  it.each(['json', 'csv'])('gives the same %s as in English', (format) => {
    const cwd = folderWith(FILES);
    expect(inChinese(cwd, 'scan', '-f', format).stdout).toBe(duplens(cwd, 'scan', '-f', format).stdout);
  });

  it('translates only the texts of SARIF', () => {
    const cwd = folderWith(FILES);
    const [chinese, english] = [inChinese, duplens].map((run) => run(cwd, 'scan', '-f', 'sarif').stdout);
    const withoutTexts = (json: string) => JSON.parse(json, (key, value) => (key === 'text' ? '' : value));
    expect(chinese).toContain('两处副本所述的事实不一致。');
    expect(withoutTexts(chinese)).toEqual(withoutTexts(english));
  });

  it.each(['text', 'html', 'csv', 'json', 'sarif'])('writes a %s report that a later one replaces', (format) => {
    const cwd = folderWith(FILES);
    const args = ['scan', '-f', format, '-o', 'report.txt', '甲.md', '乙.md'];
    inChinese(cwd, ...args);
    expect(duplens(cwd, ...args).status).toBe(1);
    expect(readFileSync(join(cwd, 'report.txt'), 'utf8')).not.toContain('冲突');
  });
});
