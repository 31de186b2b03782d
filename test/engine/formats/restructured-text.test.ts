import { describe, expect, it } from 'vitest';
import { restructuredText } from '../../../src/engine/formats/restructured-text/restructured-text';
import { findingsIn, indexOf } from '../../support/in-memory';
import { merged } from '../../support/merging';
import { KEYS, P } from '../../support/samples';
import { codeIn, shownIn } from './shown';

const shown = (...lines: string[]) => shownIn(restructuredText, lines.join('\n'));

describe('a directive', () => {
  it.each([
    ['whose name has capitals', '.. Note:: Keep it\n   dry.', ['Keep it dry.']],
    ['with prose after its version', '.. deprecated:: 3.1 Use the\n   other.', ['Use the other.']],
    ['with prose under its version', '.. versionadded:: 3.1\n   Use it.', ['Use it.']],
    ['with options', '.. note::\n   :class: wide\n      and tall\n\n   Keep it.', ['Keep it.']],
    [
      'that is unknown, with a sentence after it',
      '.. aside:: Keep it dry at all times.',
      ['Keep it dry at all times.'],
    ],
    ['that is unknown, with text right under it', '.. aside::\n   Keep it.', ['Keep it.']],
    ['with signatures', '.. function:: open(path, mode)\n   open(file)\n\n   Opens it.', ['Opens it.']],
    ['for a table of values', '.. csv-table:: Sizes\n   :widths: 1, 2\n\n   a, "b, c\n   d"', ['a', 'b, c d']],
    [
      'for code in a tab',
      '.. tabs::\n\n   .. code-tab:: py\n\n      run()\n\n   .. tab:: Help\n\n      Ask.',
      ['Ask.'],
    ],
  ])('%s gives its prose alone', (_, text, expected) => {
    expect(shown(text)).toEqual(expected);
  });
});

describe('a literal block', () => {
  it.each([
    ['in a note', '.. note:: Run::\n\n      make\n\n   Then wait.'],
    ['in a field', ':Usage: Run::\n\n      make\n\n   Then wait.'],
  ])('ends where the prose goes on %s', (_, text) => {
    expect(shown(text)).toEqual(['Run:', 'Then wait.']);
    expect(codeIn(restructuredText, text)).toEqual(['make']);
  });

  it('may be quoted instead of indented', () => {
    expect(shown('Run::', '', '$ make', '$ make test', '', 'Then wait.')).toEqual(['Run:', 'Then wait.']);
  });
});

it.each([
  ['a citation', '.. [Knuth] A good\n   book.', ['A good book.']],
  ['an option', '-f FILE, --file=FILE  Reads the\n    file.', ['Reads the file.']],
  ['items with Roman numbers', 'ii. One\n    more\niii. Two', ['One more', 'Two']],
  ['a paragraph that starts with an initial', 'A. Smith wrote\nit down.', ['A. Smith wrote it down.']],
  ['a shortened name', 'Call :meth:`~app.Task.retry` or `~app.stop`:func:.', ['Call retry or stop.']],
  ['the number of a standard', 'See :rfc:`8259`.', ['See RFC 8259.']],
  ['an escaped backslash', 'Use :class:`App\\\\Kernel`.', ['Use App\\Kernel.']],
  ['a value in a formula', 'Use :math:`n = 30` of :math:`x_i` here.', ['Use 30 of here.']],
])('reads %s', (_, text, expected) => {
  expect(shown(text)).toEqual(expected);
});

describe('a grid table', () => {
  it.each(['\n', '\r\n'])('has whole paragraphs in cells of several lines, with %j', (lineEnd) => {
    const lines = [
      '+-------+-------------+-------+',
      '| One   | See `the    | Right |',
      '| more  | guide       | side  |',
      '|       | <g.html>`_. |       |',
      '|       |             |       |',
      '|       | - An item   |       |',
      '+-------+-------------+-------+',
    ];
    expect(shown(lines.join(lineEnd))).toEqual(['One more', 'See the guide.', 'Right side', 'An item']);
  });

  it('has cells that span columns, and Chinese ones', () => {
    const lines = [
      '+------+-----+',
      '| 先停 | a   |',
      '| 服务 | b   |',
      '+------+-----+',
      '| all of     |',
      '| it         |',
    ];
    expect(shown(...lines, '+------------+')).toEqual(['先停服务', 'a b', 'all of it']);
  });

  it('loses no line of a cell that has a bar in its text', () => {
    expect(shown('+---------+---+', '| |a| one | x |', '| two     |   |', '+---------+---+')).toEqual([
      '|a| one',
      'x',
      'two',
    ]);
  });
});

describe('a simple table', () => {
  it('has a whole paragraph in a last cell of several lines', () => {
    const lines = ['====  =====', 'a b   One.  Two', '      three', 'c     Four', '====  ====='];
    expect(shown(...lines)).toEqual(['a b', 'One. Two three', 'c', 'Four']);
  });

  it('has a block for each line of a cell that other columns interrupt', () => {
    expect(shown('==  ===  ==', 'a   One  b', '    two', '==  ===  ==')).toEqual(['a', 'One', 'b', 'two']);
  });
});

describe('a paragraph in a cell of several lines, beside another', () => {
  const WIDTH = 50;
  const linesOf = (text: string) => text.match(/\S.{0,44}(?= |$)/g)!;
  function table(left: string, right: string) {
    const border = `+${'-'.repeat(WIDTH + 1)}+${'-'.repeat(WIDTH + 1)}+\n`;
    const columns = [linesOf(left), linesOf(right)];
    const rows = Array.from({ length: Math.max(columns[0].length, columns[1].length) }, (_, i) => {
      return `| ${columns.map((lines) => (lines[i] ?? '').padEnd(WIDTH)).join('| ')}|\n`;
    });
    return border + rows.join('') + border;
  }

  it('is identical to its copy, as the other is', () => {
    const index = indexOf({ 'a.rst': table(P, KEYS), 'b.md': `${P}\n\n${KEYS}` });
    expect(findingsIn(index, 'a.rst').map(({ matches }) => matches[0].kind)).toEqual(['identical', 'identical']);
  });

  it('takes no edit', () => {
    const copies = { stale: table(P, KEYS), stalePath: 'a.rst', changed: P.replace('30', '60'), changedPath: 'b.md' };
    expect(merged(copies)).toMatchObject({ reason: 'changedStructure' });
  });

  it('gives its own edit to a copy, and nothing of the other columns', () => {
    const edited = `${P} Afterwards you may start the scheduler again, and then delete the old log files.`;
    expect(merged({ stale: P, changed: table(edited, KEYS), changedPath: 'b.rst' })).toBe(edited);
  });
});
