import { describe, expect, it } from 'vitest';
import { merged, mergeOf } from '../../support/merging';
import { P, Z, Z_TRADITIONAL } from '../../support/samples';

const withDays = (days: string) => P.replace('30 days', days);

describe('a copy with no earlier text', () => {
  const dressed = (text: string) => {
    const marked = text.replace('data folder', '**data folder**').replace('scheduler', '[scheduler](s.md)');
    return `> 1. ${marked.replace('. The', '.\r\n>    The')}\r\n`;
  };

  it.each([
    ['a number', P.replace('30', '60')],
    ['longer words', P.replace('another disk', 'a second, empty disk')],
    ['a removed clause', P.replace(' and cannot be undone', '')],
    ['a new start', P.replace('Before', 'Just before')],
    ['a new end', P.replace('days.', 'days or longer.')],
    ['a new sentence', `${P} Then delete it.`],
  ])('takes %s, and keeps its own markup, indentation and line ends', (_, changed) => {
    expect(merged({ stale: dressed(P), changed })).toBe(dressed(changed));
  });

  it.each([
    ['a struck-out number', '30 days', '~~30~~ 45 days'],
    ['a percent sign', '30 days', '80% of the time'],
    ['a space before a sign', '80%', '80 %'],
    ['code in place of Chinese', 'a为true', '`a=true`'],
    ['a code span whole', '`--log.crypter-key`', '`--log.crypter.method`'],
    ['an emoji', '30 days ❌', '30 days ✅'],
    ['a second dash', 'use with -force', 'use with --force'],
    ['the case of a unit', '30 Mb', '30 MB'],
    ['a formula', '$x^3$ days', '$x^2$ days'],
    ['the removal of a bold word', '**not** 30 days', '30 days'],
    ['the removal of a sentence with a link', '30 days. See [the guide](g.md)', '30 days'],
    ['a sentence with a code span', '30 days', '30 days. Run `backup --all` first'],
    ['the end of striking out', '~~30~~ days', '30 days'],
    ['a hard line break', '30 days', '30 days.  \nThen stop'],
  ])('takes %s just as it is written', (_, own, changed) => {
    expect(merged({ stale: withDays(own), changed: withDays(changed) })).toBe(withDays(changed));
  });

  it('keeps its style on the words that replace styled ones', () => {
    expect(merged({ stale: withDays('__30 days__'), changed: withDays('60 days') })).toBe(withDays('__60 days__'));
  });

  it('does not spread its style over a whole new clause', () => {
    const changed = withDays('as long as the law asks');
    expect(merged({ stale: withDays('**ever**'), changed })).toBe(changed);
  });

  it('keeps its comments and its task box', () => {
    const stale = `- [x] ${withDays('30 <!-- ask legal --> days')}`;
    expect(merged({ stale, changed: `- [ ] ${withDays('60 weeks')}` })).toBe(
      stale.replace('30', '60').replace('days', 'weeks'),
    );
  });

  it('gets an edit no larger than the change', () => {
    const start = P.indexOf('30');
    expect(mergeOf({ stale: P, changed: withDays('60 days') }).result().edits).toEqual([
      { start, end: start + 2, text: '60' },
    ]);
  });

  it('gets no edit where only the wrapping differs', () => {
    expect(mergeOf({ stale: P, changed: P.replace('and copy ', 'and copy\n') }).result().edits).toEqual([]);
  });
});

describe('Chinese', () => {
  it('changes in place, beside markup that stays', () => {
    const stale = `- ${Z.replace('数据目录', ' `数据目录` ')}`;
    expect(merged({ stale, changed: Z.replace('三十', '六十') })).toBe(stale.replace('三十', '六十'));
  });

  it('gains no space from a line break in the changed copy', () => {
    expect(merged({ stale: Z, changed: Z.replace('三十天', '三十个\n工作日') })).toBe(
      Z.replace('三十天', '三十个工作日'),
    );
  });

  it('stays Simplified when the changed copy is Traditional', () => {
    const changed = Z_TRADITIONAL.replace('三十天', '三十個工作日');
    expect(merged({ stale: Z, changed })).toBe(Z.replace('三十天', '三十个工作日'));
  });

  it('stays Traditional, with the form that each word has', () => {
    const changed = `${Z}发送前先理头发。`;
    expect(merged({ stale: Z_TRADITIONAL, changed })).toBe(`${Z_TRADITIONAL}發送前先理頭髮。`);
  });
});

describe('wrapping', () => {
  const lines = [
    '> Before you upgrade the server, stop the scheduler and copy the',
    '> data folder to another disk. The upgrade rewrites the index and',
    '> cannot be undone, so keep that copy for 30 days.',
  ];

  it('breaks a line that has grown too long, and leaves the others', () => {
    const changed = P.replace('another disk', 'another disk, which should be in a different building');
    expect(merged({ stale: lines.join('\n'), changed })).toBe(
      [
        lines[0],
        '> data folder to another disk, which should be in a different',
        '> building. The upgrade rewrites the index and',
        lines[2],
      ].join('\n'),
    );
  });

  it('keeps a line break between words that are both replaced', () => {
    const changed = P.replace('the data folder', 'your work folder');
    const stale = lines.join('\n');
    expect(merged({ stale, changed })).toBe(stale.replace('the\n> data', 'your\n> work'));
  });

  it('does not wrap a copy that has one line', () => {
    const changed = `${lines.join('\n')} Then delete\n> it for good.`;
    expect(merged({ stale: P, changed })).toBe(`${P} Then delete it for good.`);
  });
});

describe('tables', () => {
  const cell = (text: string) => `| a |\n|---|\n| ${text} |`;
  const drawn = (text: string) => {
    const border = `+${'-'.repeat(P.length + 4)}+`;
    return [border, `| ${text.padEnd(P.length + 2)} |`, border].join('\n');
  };

  it('escapes a bar that goes into a cell', () => {
    expect(merged({ stale: cell(P), changed: `${P} Or a | b, or \`c|d\`.` })).toBe(
      cell(`${P} Or a \\| b, or \`c\\|d\`.`),
    );
  });

  it('unescapes a bar in code that leaves a cell', () => {
    expect(merged({ stale: P, changed: cell(`${P} Or \`c\\|d\`.`) })).toBe(`${P} Or \`c|d\`.`);
  });

  it.each(['3 days', '1200 days'])('keeps the columns of a drawn table in line for %s', (days) => {
    expect(merged({ stale: drawn(P), stalePath: 'a.rst', changed: withDays(days) })).toBe(drawn(withDays(days)));
  });

  it('refuses text that outgrows its column', () => {
    expect(merged({ stale: drawn(P), stalePath: 'a.rst', changed: withDays('12000 days') })).toEqual({
      reason: 'tableWidth',
    });
  });
});

it('refuses text that would turn the paragraph into another kind of block', () => {
  const changed = `<p>1. ${P}</p>`;
  expect(merged({ stale: P, changed, changedPath: 'b.html' })).toEqual({ reason: 'changedStructure' });
});
