import { expect, it } from 'vitest';
import { findingsIn, indexOf } from '../support/in-memory';
import { P, Z } from '../support/samples';

const conflicts = (a: string, b: string, [first, second] = ['a.md', 'b.md']) =>
  findingsIn(indexOf({ [first]: a, [second]: b }), first)[0].matches[0].conflicts?.map(
    ({ here, there }) => `${here}|${there}`,
  );
const english = (from: string, to: string) => [P.replace('30 days', from), P.replace('30 days', to)] as const;
const chinese = (from: string, to: string) => [Z.replace('三十天', from), Z.replace('三十天', to)] as const;

it.each([
  [...english('30 days', '60 days'), '30 days|60 days'],
  [...english('30 days', '30 hours'), '30 days|30 hours'],
  [...english('two weeks', 'three weeks'), 'two weeks|three weeks'],
  [...english('use until 2027-01-05', 'use until 2027-01-15'), '2027-01-05|2027-01-15'],
  [...english('use until 9:30', 'use until 9:45'), '9:30|9:45'],
  [...english('use until Monday', 'use until Friday'), 'Monday|Friday'],
  [...english('use with v1.10', 'use with v1.1'), 'v1.10|v1.1'],
  [...english('storage at -5 degrees', 'storage at 5 degrees'), '-5|5'],
  [...chinese('三十天', '六十天'), '三十天|六十天'],
  [...chinese('五天', '6 天'), '五天|6 天'],
  ...[
    ['500 USD', '500 EUR'],
    ['10 kg', '10 lb'],
    ['10 business days', '10 calendar days'],
    ['5%', '5‰'],
    ['9 am', '9 pm'],
    ['Jan 5, 2024', 'Feb 5, 2024'],
  ].map(([a, b]) => [...english(a, b), `${a}|${b}`]),
  ...[
    ['10个工作日', '10个自然日'],
    ['上午9点', '下午9点'],
    ['每周一', '每周五'],
    ['千分之五', '万分之五'],
    ['半年', '一年'],
    ['中午12点', '晚上12点'],
    ['星期六', '星期天'],
    ['两年', '两年半'],
  ].map(([a, b]) => [...chinese(a, b), `${a}|${b}`]),
  [P, P.replace('cannot', 'can'), 'cannot|can'],
  [P.replace('cannot be', 'is not'), P.replace('cannot be', 'is'), 'is not undone|is undone'],
  [Z, Z.replace('无法', '可以'), '无法撤销|可以撤销'],
])('quotes both sides of a conflict (%#)', (a, b, quoted) => {
  expect(conflicts(a, b)).toEqual([quoted]);
  expect(conflicts(b, a)).toEqual([quoted.split('|').reverse().join('|')]);
});

it.each([
  ['五 and 5', ...chinese('五天', '5 天')],
  ['thirty and 30', ...english('thirty days', '30 days')],
  ['1,000 and 1000', ...english('1,000 days', '1000 days')],
  ['a version and its patch', ...english('use with 6.3', 'use with 6.3.0')],
  ...[
    ['2024-03-05', 'March 5, 2024'],
    ['5 pm', '17:00'],
    ['1.5 hours', '1.50 hours'],
    ['$30', '30 dollars'],
    ['8G', '8 GB'],
    ['5m', '5 minutes'],
    ['the 5th of March 2024', 'March 5, 2024'],
  ].map(([a, b]) => [`${a} and ${b}`, ...english(a, b)]),
  ...[
    ['3千万元', '3000万元'],
    ['5千元', '5000元'],
    ['附件1', '附件2'],
    ['百分之五', '5%'],
    ['下午三点半', '15:30'],
    ['每周三天', '每周3天'],
    ['2024年3月5日', '2024.3.5'],
    ['下午3点', '15点'],
    ['一个半小时', '1.5小时'],
    ['10千伏', '10kV'],
  ].map(([a, b]) => [`${a} and ${b}`, ...chinese(a, b)]),
  ['listings', ...english('use in Listing 10-3', 'use in Listing 10-4')],
  ['figures', ...chinese('，见图 3', '，见图 4')],
  ['list items', `1. ${P.replace('disk', 'drive')}`, `2. ${P}`],
  ['two spellings of a negation', P, P.replace('cannot', "can't")],
  ['two subjects', ...english('30 days on Linux', '60 days on Windows')],
])('finds none between %s', (_, a, b) => expect(conflicts(a, b)).toBeUndefined());

it('finds none between the notes of two releases', () =>
  expect(conflicts(...english('30 days', '60 days'), ['v1.2.md', 'v1.3.md'])).toBeUndefined());
