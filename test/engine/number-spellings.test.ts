import { expect, it } from 'vitest';
import { numbersIn } from '../../src/engine/text/numbers';

it.each([
  ['三十 30 ３０ thirty 叁拾', '30'],
  ['一万二千五百 12,500 1.25万 twelve thousand five hundred', '12500'],
  ['两千五 2500.0', '2500'],
  ['二〇二四 2024', '2024'],
  ['三点五 3.5', '3.5'],
  ['一百零五 105', '105'],
  ['2024-01-05 2024/1/5', '2024-1-5'],
])('reads each of %s as %s', (text, expected) => {
  const values = new Set(numbersIn(text).map(({ value }) => value));
  expect([...values]).toEqual([expected]);
});
