import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { type Format, proseOf } from '../../src/engine/formats/format';
import { FORMATS, formatOfPath } from '../../src/engine/formats/formats';
import { SEEDED } from '../support/prose';
import { KEYS, P, Z } from '../support/samples';

const blocks = (name: string, text: string) =>
  formatOfPath(name)!
    .blocks(text)
    .filter(({ kind }) => kind !== 'heading')
    .map(({ start, end }) => text.slice(start, end));

describe('Markdown', () => {
  it.each([
    ['list items and quotes', '- one\n  more\n1. two\n\n> three', ['one\n  more', 'two', 'three']],
    ['table cells', '| a | b |\n|---|---|\n| c \\| d | e |', ['a', 'b', 'c \\| d', 'e']],
    ['no code', '```\ncode\n```\n\n    code\n\nText', ['Text']],
    ['no front matter', '\ufeff---\ntitle: x\n---\nText', ['Text']],
    ['a fence that holds rules', '```\n---\na: b\n---\n```\nText', ['Text']],
    ['no maths, comments or definitions', '$$\nx\n$$\n\n<!-- note -->\n\n[a]: /b\n\nText', ['Text']],
    ['footnotes', '[^1]: A note here.', ['A note here.']],
    ['admonitions', '!!! note\n\n    Inside\n\n:::tip\nMore\n:::', ['Inside', 'More']],
    ['components', "import A from './a'\n\n<Note>\nInside\n</Note>", ['Inside']],
    ['HTML blocks', '<div><p>One</p><p>Two</p></div>', ['One', 'Two']],
    ['CRLF', 'One\r\ntwo\r\n\r\nThree\r\n', ['One\r\ntwo', 'Three']],
    ['a setext heading', 'Title\n=====\n\nText', ['Text']],
  ])('finds %s', (_, text, expected) => expect(blocks('a.md', text)).toEqual(expected));

  it('shows prose without its markup', () => {
    const source = 'See **the [guide](a.md)**, `x * y` &amp; <kbd>Ctrl</kbd>';
    expect(proseOf(source, formatOfPath('a.md')!)).toBe('See the guide, x * y & Ctrl');
  });
});

describe('plain text', () => {
  it.each([
    [
      [
        'How can I reset the password of my account',
        'What is the best way to export my invoices',
        'Why does the app keep signing me out of it',
        'Where do I find the list of all my devices',
      ],
    ],
    [
      [
        '今天的足球比赛太精彩了球队赢了',
        '这场足球比赛球队进了三个球',
        '球队教练说下场比赛一定要赢',
        '这家餐厅的火锅味道真的很好吃',
      ],
    ],
  ])('takes posts with no stops a line each (%#)', (lines) => expect(blocks('a.txt', lines.join('\n'))).toEqual(lines));

  it('takes a paragraph a line', () => expect(blocks('a.txt', `${P}\n${KEYS}\n${Z}\n`)).toEqual([P, KEYS, Z]));

  it('joins hard-wrapped lines', () => {
    const wrapped = [P, KEYS].map((text) => text.replace(/(.{40,60}) /g, '$1\n'));
    expect(blocks('A.TXT', wrapped.join('\n\n'))).toEqual(wrapped);
  });
});

describe('every format', () => {
  const pieces = fc.constantFrom(
    ...'\n \t\r>-*#|`~$\\{}[]()<&:=%."/'.split(''),
    '\n\n',
    '```',
    '<!--',
    '-->',
    '<p>',
    '</p>',
    '1. ',
    '---',
    '.. ',
    '::',
    '===',
    '+--+',
    '|===',
    '\\begin{a}',
    '\\section{',
    '\\item',
    '<math>',
    '<br>',
    '<![CDATA[',
    '<?',
    '<pre>',
    'Word',
    '字',
    '\ud800',
  );
  const isOrdered = (spans: { start: number; end: number }[], length: number) =>
    spans.every(({ start, end }, i) => start >= (spans[i - 1]?.end ?? 0) && start < end && end <= length);

  it.each(FORMATS.map((format): [string, Format] => [format.extensions[0], format]))(
    '%s keeps its ranges in order and inside any text',
    (_, format) => {
      const property = fc.property(fc.array(pieces, { maxLength: 80, size: 'max' }), (parts) => {
        const text = parts.join('');
        return isOrdered(format.blocks(text), text.length) && isOrdered(format.markup(text), text.length);
      });
      fc.assert(property, { ...SEEDED, numRuns: 1500 });
    },
  );
});
