import { describe, expect, it } from 'vitest';
import { findingsIn, indexOf } from '../support/in-memory';
import { P, Z } from '../support/samples';

/** The conflicts of the first file's paragraph with its copy. */
function conflictsInFirst(files: Record<string, string>) {
  const [finding] = findingsIn(indexOf(files), Object.keys(files)[0]);
  return finding.matches[0].conflicts?.map(({ here, there }) => ({ here, there }));
}

const conflictsBetween = (a: string, b: string) => conflictsInFirst({ 'a.md': a, 'b.md': b });

/** The sample paragraph, with a phrase in place of its duration. */
const inEnglish = (phrase: string) => P.replace('30 days', phrase);
const inChinese = (phrase: string) => Z.replace('三十天', phrase);

function expectConflictOnBothSides(a: string, b: string, quoteOfA: string, quoteOfB: string) {
  expect(conflictsBetween(a, b)).toEqual([{ here: quoteOfA, there: quoteOfB }]);
  expect(conflictsBetween(b, a)).toEqual([{ here: quoteOfB, there: quoteOfA }]);
}

describe('a conflict is quoted on both sides', () => {
  it.each([
    ['30 days', '60 days'],
    ['30 days', '30 hours'],
    ['two weeks', 'three weeks'],
    ['500 USD', '500 EUR'],
    ['10 kg', '10 lb'],
    ['10 business days', '10 calendar days'],
    ['5%', '5‰'],
    ['9 am', '9 pm'],
    ['Jan 5, 2024', 'Feb 5, 2024'],
  ])('for %s against %s', (a, b) => {
    expectConflictOnBothSides(inEnglish(a), inEnglish(b), a, b);
  });

  it.each([
    ['2027-01-05', '2027-01-15', 'use until …'],
    ['9:30', '9:45', 'use until …'],
    ['Monday', 'Friday', 'use until …'],
    ['v1.10', 'v1.1', 'use with …'],
    ['-5', '5', 'storage at … degrees'],
  ])('for %s against %s, without the words of "%s"', (a, b, frame) => {
    expectConflictOnBothSides(inEnglish(frame.replace('…', a)), inEnglish(frame.replace('…', b)), a, b);
  });

  it.each([
    ['三十天', '六十天'],
    ['五天', '6 天'],
    ['10个工作日', '10个自然日'],
    ['上午9点', '下午9点'],
    ['每周一', '每周五'],
    ['千分之五', '万分之五'],
    ['半年', '一年'],
    ['中午12点', '晚上12点'],
    ['星期六', '星期天'],
    ['两年', '两年半'],
  ])('for %s against %s', (a, b) => {
    expectConflictOnBothSides(inChinese(a), inChinese(b), a, b);
  });

  it('for a negation that replaces a word', () => {
    expectConflictOnBothSides(P, P.replace('cannot', 'can'), 'cannot', 'can');
  });

  it('for an added negation, with a word on each side of it', () => {
    const denying = P.replace('cannot be', 'is not');
    const affirming = P.replace('cannot be', 'is');
    expectConflictOnBothSides(denying, affirming, 'is not undone', 'is undone');
  });

  it('for a Chinese negation, with the word after it', () => {
    expectConflictOnBothSides(Z, Z.replace('无法', '可以'), '无法撤销', '可以撤销');
  });
});

describe('there is no conflict', () => {
  it.each([
    ['thirty days', '30 days'],
    ['1,000 days', '1000 days'],
    ['2024-03-05', 'March 5, 2024'],
    ['5 pm', '17:00'],
    ['1.5 hours', '1.50 hours'],
    ['$30', '30 dollars'],
    ['8G', '8 GB'],
    ['5m', '5 minutes'],
    ['the 5th of March 2024', 'March 5, 2024'],
  ])('between the spellings %s and %s', (a, b) => {
    expect(conflictsBetween(inEnglish(a), inEnglish(b))).toBeUndefined();
  });

  it.each([
    ['五天', '5 天'],
    ['3千万元', '3000万元'],
    ['5千元', '5000元'],
    ['百分之五', '5%'],
    ['下午三点半', '15:30'],
    ['每周三天', '每周3天'],
    ['2024年3月5日', '2024.3.5'],
    ['下午3点', '15点'],
    ['一个半小时', '1.5小时'],
    ['10千伏', '10kV'],
  ])('between the spellings %s and %s', (a, b) => {
    expect(conflictsBetween(inChinese(a), inChinese(b))).toBeUndefined();
  });

  it.each([
    ['a version and its patch', inEnglish('use with 6.3'), inEnglish('use with 6.3.0')],
    ['the numbers of listings', inEnglish('use in Listing 10-3'), inEnglish('use in Listing 10-4')],
    ['the numbers of figures', inChinese('，见图 3'), inChinese('，见图 4')],
    ['the numbers of attachments', inChinese('附件1'), inChinese('附件2')],
    ['the numbers of list items', `1. ${P.replace('disk', 'drive')}`, `2. ${P}`],
    ['two spellings of a negation', P, P.replace('cannot', "can't")],
    ['two subjects', inEnglish('30 days on Linux'), inEnglish('60 days on Windows')],
  ])('between %s', (_, a, b) => {
    expect(conflictsBetween(a, b)).toBeUndefined();
  });

  it('between the notes of two releases', () => {
    expect(conflictsInFirst({ 'v1.2.md': inEnglish('30 days'), 'v1.3.md': inEnglish('60 days') })).toBeUndefined();
  });
});
