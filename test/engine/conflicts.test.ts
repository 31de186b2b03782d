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
    ['2 g', '2 kg'],
    ['5 ml', '5 l'],
    ['5 V', '5 mV'],
    ['3-5 weeks', '8 weeks'],
    ['3 to 5 weeks', '10 days'],
    ['a year', 'two years'],
    ['1 hour', '61 minutes'],
  ])('for %s against %s', (a, b) => {
    expectConflictOnBothSides(inEnglish(a), inEnglish(b), a, b);
  });

  it.each([
    ['2027-01-05', '2027-01-15', 'use until …'],
    ['9:30', '9:45', 'use until …'],
    ['Monday', 'Friday', 'use until …'],
    ['v1.10', 'v1.1', 'use with …'],
    ['once', 'twice', 'use …'],
    ['30 days', '60 days', 'the page … ahead'],
    ['30', '60', 'a while. Days allowed: …'],
    ['30', '60', 'the usual days (…)'],
    ['2', '3', 'every … g'],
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
    ['5毫升', '5升'],
    ['一级', '二级'],
    ['3到5天', '8天'],
  ])('for %s against %s', (a, b) => {
    expectConflictOnBothSides(inChinese(a), inChinese(b), a, b);
  });

  it.each([
    ['30天', '60天', '申请表…内'],
    ['30%', '60%', '比例…'],
    ['30天', '60天', 'App…内'],
    ['二', '三', '…级'],
  ])('for %s against %s in %s', (a, b, frame) => {
    expectConflictOnBothSides(inChinese(frame.replace('…', a)), inChinese(frame.replace('…', b)), a, b);
  });

  it('once for a number that is given in words and in digits', () => {
    expectConflictOnBothSides(inEnglish('thirty (30) days'), inEnglish('sixty (60) days'), 'thirty', 'sixty');
  });

  it('for the digits after a word that stays', () => {
    const conflicts = conflictsBetween(inEnglish('thirty (30) days'), inEnglish('thirty (60) days'));
    expect(conflicts).toEqual([{ here: '30', there: '60' }]);
  });

  it.each([
    ['enabled', 'disabled', 'Backups are … by default.'],
    ['true', 'false', 'The `strict` option defaults to `…`.'],
    ['at most', 'at least', 'It takes … 10 MB.'],
    ['must', 'may', 'You … sign it.'],
    ['or later', 'or earlier', 'It needs version 4 ….'],
    ['pnpm test', 'npm test', 'Then run `…` again.'],
    ['src/generated', 'lib/api', 'It is written to `…`.'],
    ['/var/lib/app', '/srv/lib/app', 'It is written to … each night.'],
    ['info', 'debug', 'Its logs use the `…` level.'],
    ['zstd', 'gzip', 'The method defaults to `…`.'],
  ])('for %s against %s in "%s"', (a, b, frame) => {
    expectConflictOnBothSides(`${P} ${frame.replace('…', a)}`, `${P} ${frame.replace('…', b)}`, a, b);
  });

  it.each([
    ['启用', '禁用', '备份默认…。'],
    ['最多', '最少', '副本…有三份。'],
    ['必须', '可以', '你…签名。'],
    ['zstd', 'gzip', '压缩方式默认为 `…`。'],
  ])('for %s against %s in %s', (a, b, frame) => {
    expectConflictOnBothSides(Z + frame.replace('…', a), Z + frame.replace('…', b), a, b);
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
    ['1 hour', '60 minutes'],
    ['an hour', '60 minutes'],
    ['1-2 hours', '60-120 minutes'],
    ['2 kg', '2000 g'],
    ['1 GB', '1024 MB'],
    ['1 GB', '1000 MB'],
    ['a year', '12 months'],
    ['3-5 weeks', '4 weeks'],
    ['2-5 pm', '14:00-17:00'],
    ['thirty (30) days', '30 days'],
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
    ['下午2:00-5:00', '14:00-17:00'],
    ['半小时', '30分钟'],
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
    ['the numbers of a list within a paragraph', `${P} Do: 1. stop; 2. copy.`, `${P} Do: 3. stop; 4. copy.`],
    ['two ways to forbid', `${P} You must not sign it.`, `${P} You may not sign it.`],
    ['a denial and its opposite', `${P} It is not enabled.`, `${P} It is disabled.`],
    ['opposite conditions', `${P} If it is enabled, wait.`, `${P} If it is disabled, wait.`],
    ['the two ends of a range', inEnglish('at least about 2 days'), inEnglish('at most about 10 days')],
    ['opposites that cancel', `${P} True means enabled.`, `${P} False means disabled.`],
    ['two names in code', `${P} Check \`reader\` too.`, `${P} Check \`writer\` too.`],
    ['two subjects', inEnglish('30 days on Linux'), inEnglish('60 days on Windows')],
  ])('between %s', (_, a, b) => {
    expect(conflictsBetween(a, b)).toBeUndefined();
  });

  it('between the notes of two releases', () => {
    expect(conflictsInFirst({ 'v1.2.md': inEnglish('30 days'), 'v1.3.md': inEnglish('60 days') })).toBeUndefined();
  });
});
