import { expect, it } from 'vitest';
import { indexOf } from '../support/in-memory';
import { P, Z } from '../support/samples';

const conflicts = (a: string, b: string, [first, second] = ['a.md', 'b.md']) =>
  indexOf({ [first]: a, [second]: b })
    .findings(first)[0]
    .matches[0].conflicts?.map(({ here, there }) => `${here}|${there}`);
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
  ['listings', ...english('use in Listing 10-3', 'use in Listing 10-4')],
  ['figures', ...chinese('，见图 3', '，见图 4')],
  ['list items', `1. ${P.replace('disk', 'drive')}`, `2. ${P}`],
  ['two spellings of a negation', P, P.replace('cannot', "can't")],
  ['two subjects', ...english('30 days on Linux', '60 days on Windows')],
])('finds none between %s', (_, a, b) => expect(conflicts(a, b)).toBeUndefined());

it('finds none between the notes of two releases', () => expect(conflicts(...english('30 days', '60 days'), ['v1.2.md', 'v1.3.md'])).toBeUndefined());
