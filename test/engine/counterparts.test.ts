import { describe, expect, it } from 'vitest';
import { ABOUT, conflictsAmong, pageWith } from '../support/counterparts';

describe('counterparts by position', () => {
  const between = (a: string, b: string) => conflictsAmong({ 'a.md': pageWith(a), 'b.md': pageWith(b) });
  const table = (...rows: string[]) => ['| Name | Most |', '|---|---|', ...rows].join('\n');

  it('are short lines at the same place', () => {
    expect(between('- Keep lines under 100 characters.', '- Keep lines under 120 characters.')).toEqual([
      'a.md:7 100 ≠ 120',
      'b.md:7 120 ≠ 100',
    ]);
  });

  it('are found in Chinese', () => {
    expect(between('- 日志保留 30 天。', '- 日志保留 60 天。')).toHaveLength(2);
  });

  it('are the cells of rows with one key', () => {
    expect(between(table('| guests | 8 |'), table('| guests | 12 |'))).toEqual(['a.md:9 8 ≠ 12', 'b.md:9 12 ≠ 8']);
  });

  it('are not the cells of rows with two keys', () => {
    expect(between(table('| guests | 8 |'), table('| cooks | 12 |'))).toEqual([]);
  });

  it('are not the cells of two columns', () => {
    const header = '| Name | Least | Most |\n|---|---|---|\n';
    expect(between(`${header}| guests | 8 | |`, `${header}| guests | | 12 |`)).toEqual([]);
  });

  it('are not a line of code that names another thing too', () => {
    const code = (line: string) => `\`\`\`\nmodule larder\nrequire example/larder-${line}\n\`\`\``;
    expect(between(code('api v1.8.0'), code('api v0.7.0'))).toHaveLength(2);
    expect(between(code('api v1.8.0'), code('game v0.7.0'))).toEqual([]);
  });

  it('are the one line in which two code blocks differ', () => {
    const code = (port: number) => `\`\`\`yaml\nname: larder\nport: ${port}\n\`\`\``;
    expect(between(code(8080), code(9090))).toEqual(['a.md:9 8080 ≠ 9090', 'b.md:9 9090 ≠ 8080']);
  });

  it('are not the items of a list that has shifted', () => {
    expect(
      between('- Bake for 40 minutes.\n- Bake for 30 minutes.', '- Bake for 30 minutes.\n- Bake for 20 minutes.'),
    ).toEqual([]);
  });

  it('are not lines under two headings', () => {
    expect(between('### Free\n\nKeep 5 lists.', '### Paid\n\nKeep 50 lists.')).toEqual([]);
  });

  it('are not lines of pages that share no paragraph', () => {
    expect(conflictsAmong({ 'a.md': '# Larder\n\nKeep 5 lists.', 'b.md': '# Larder\n\nKeep 50 lists.' })).toEqual([]);
  });

  it('are not lines of two pages that were made from one frame', () => {
    const plugin = (name: string, seconds: number) =>
      `${pageWith(`It waits for ${seconds} seconds.`, name)}\n## Use\n\nTurn ${name} on.`;
    expect(conflictsAmong({ 'toaster.md': plugin('Toaster', 30), 'kettle.md': plugin('Kettle', 60) })).toEqual([]);
  });

  it('are not lines of two pages whose names follow one pattern', () => {
    const files = {
      'tcp-logger.md': pageWith('Wait 5 days.', 'TCP'),
      'udp-logger.md': pageWith('Wait 9 days.', 'UDP'),
    };
    expect(conflictsAmong(files)).toEqual([]);
  });

  it.each([
    ['two versions', 'v1/limits.md', 'v2/limits.md'],
    ['a changelog', 'limits.md', 'CHANGELOG.md'],
  ])('are not lines of %s', (_name, a, b) => {
    expect(conflictsAmong({ [a]: pageWith('Keep 5 lists.'), [b]: pageWith('Keep 50 lists.') })).toEqual([]);
  });

  it('are found across formats', () => {
    const rst = `Larder\n======\n\n${ABOUT}\n\nLimits\n------\n\nKeep 50 lists.\n`;
    expect(conflictsAmong({ 'a.md': pageWith('Keep 5 lists.'), 'b.rst': rst })).toHaveLength(2);
  });
});

describe('a default that is stated twice', () => {
  const DEFINITION = '# Settings\n\n## `max_guests`\n\n- Default value: `8`\n';
  const withMention = (mention: string) => conflictsAmong({ 'settings.md': DEFINITION, 'guide.md': mention });

  it('conflicts between a row and a section', () => {
    const page = '| Name | Use |\n|---|---|\n| useRelay | Relays. Default: false |\n\n## useRelay\n\nDefault: `True`';
    expect(conflictsAmong({ 'a.md': page })).toEqual(['a.md:3 false ≠ True', 'a.md:7 True ≠ false']);
  });

  it('is read from a column of defaults', () => {
    const page = `| Name | Note | Default |\n|---|---|---|\n| max_guests | | 12 |\n\n${DEFINITION}`;
    expect(conflictsAmong({ 'a.md': page })).toEqual(['a.md:3 12 ≠ 8', 'a.md:9 8 ≠ 12']);
  });

  it.each([
    '`max_guests` defaults to 12.',
    'The default value of `max_guests` is `12`.',
    '`max_guests` 的默认值为 `12`。',
  ])('conflicts with a sentence on another page: %s', (mention) => {
    expect(withMention(mention)).toEqual(['guide.md:1 12 ≠ 8', 'settings.md:5 8 ≠ 12']);
  });

  it.each([
    ['the same value', '`max_guests` defaults to 8.'],
    ['a value of another kind', '`max_guests` defaults to `auto`.'],
    ['an earlier version', 'Before the redesign, `max_guests` defaults to 12.'],
    ['a condition', '如果开启了聚会模式，`max_guests` 的默认值为 `12`。'],
    ['a formula', '`max_guests` defaults to 2 * seats.'],
    ['a second definition', '## max_guests\n\nDefault: 12'],
    ['a second definition in a list', '- `max_guests`: the size of a party. The default is 12.'],
  ])('does not conflict with %s', (_name, mention) => {
    expect(withMention(mention)).toEqual([]);
  });

  it('has one definition if its section repeats the value, and none if it gives another', () => {
    const withSecond = (value: number) =>
      conflictsAmong({ 'a.md': `${DEFINITION}- The default is ${value}.`, 'b.md': '`max_guests` defaults to 12.' });
    expect(withSecond(8)).toHaveLength(2);
    expect(withSecond(9)).toEqual([]);
  });

  it('agrees when one switch is spelt in two ways', () => {
    expect(conflictsAmong({ 'a.md': '## use_relay\n\nDefault: ON', 'b.md': '`use_relay` defaults to true.' })).toEqual(
      [],
    );
  });

  it('is not looked for on another page if its name is one plain word', () => {
    expect(conflictsAmong({ 'a.md': '## timeout\n\nDefault: 5', 'b.md': '`timeout` defaults to 9.' })).toEqual([]);
  });
});

describe('a required version', () => {
  const README = '# Larder\n\n## Prerequisites\n\n- Node.js 22+\n- Git\n';
  const against = (path: string, text: string) => conflictsAmong({ 'README.md': README, [path]: text });

  it.each([
    ['CONTRIBUTING.md', '## Before you start\n\n- Node.js v20 or later'],
    ['docs/install.md', '## Requirements\n\n- [Node](https://nodejs.org) >= 20'],
    ['docs/zh/安装.md', '## 环境要求\n\n- Node.js 20 及以上版本'],
  ])('conflicts with that of %s', (path, text) => {
    expect(against(path, text).sort()).toEqual(['README.md:5 22 ≠ 20', `${path}:3 20 ≠ 22`].sort());
  });

  it.each([
    ['another product', 'CONTRIBUTING.md', '## Requirements\n\n- Python 3.9+'],
    ['another package', 'packages/timer/README.md', '## Requirements\n\n- Node.js 20+'],
    ['another version', 'docs/v1/install.md', '## Requirements\n\n- Node.js 20+'],
    ['a feature', 'docs/timers.md', '## Requirements\n\n- Node.js 20+'],
    ['some readers', 'docs/install.md', '## Requirements\n\n- Node.js 24+, if you want timers'],
    ['a longer form', 'docs/install.md', '## Requirements\n\n- Node.js 22.0.0 or later'],
  ])('does not conflict with that of %s', (_name, path, text) => {
    expect(against(path, text)).toEqual([]);
  });
});

describe('a value in code', () => {
  const beside = (sentence: string) =>
    conflictsAmong({ 'a.md': `\`\`\`yaml\nrecipeSpec: 3.1.0\nservings: 4\n\`\`\`\n\n${sentence}\n` });

  it.each([
    ['The first line names the format, `recipeSpec`, and its edition (3.0.0).', '2 3.1.0 ≠ 3.0.0', '6 3.0.0 ≠ 3.1.0'],
    ['Here `servings` is set to `6`.', '3 4 ≠ 6', '6 6 ≠ 4'],
    ['上面将 `servings` 设置为 6。', '3 4 ≠ 6', '6 6 ≠ 4'],
  ])('conflicts with the sentence beside it: %s', (sentence, inCode, inSentence) => {
    expect(beside(sentence)).toEqual([`a.md:${inCode}`, `a.md:${inSentence}`]);
  });

  it.each([
    'Here `servings` is set to `4`.',
    'By default, `servings` is 2.',
    'If guests come, set `servings` to 6.',
    'The `servings` value exceeds the limit of 3.',
    '也可以将 `servings` 设置为 6。',
  ])('does not conflict with: %s', (sentence) => {
    expect(beside(sentence)).toEqual([]);
  });
});
