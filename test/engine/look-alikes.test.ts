import { describe, expect, it } from 'vitest';
import { readUnits } from '../../src/engine/text/unit-reader';

const unitsOf = (text: string) => Array.from(readUnits(text).hashes);
const charactersFrom = (first: number, last: number) =>
  Array.from({ length: last - first + 1 }, (_, i) => String.fromCodePoint(first + i));

describe('a radical', () => {
  it.each([
    ['⻅⻔⻓⻋⻢⻛⺠⻄⻘⻩', '见门长车马风民西青黄'],
    ['⼀⼈⽤⽂⼾⾭⾒⾨', '一人用文户青见门'],
  ])('in %s is the character in %s', (radicals, characters) => {
    expect(unitsOf(radicals)).toEqual(unitsOf(characters));
  });

  it('of either block is read as one Han character', () => {
    // U+2E80 is a mark of repetition, and U+2E9A is not assigned.
    const radicals = [
      ...charactersFrom(0x2e81, 0x2e99),
      ...charactersFrom(0x2e9b, 0x2ef3),
      ...charactersFrom(0x2f00, 0x2fd5),
    ];
    const isOneCharacter = (units: number[]) =>
      units.length === 1 && /\p{Unified_Ideograph}/u.test(String.fromCodePoint(units[0]));
    expect(radicals.filter((radical) => !isOneCharacter(unitsOf(radical)))).toEqual([]);
  });
});

it('reads a word with a zero-width space in it as that word', () => {
  expect(unitsOf('back\u200bup 10\u200b24')).toEqual(unitsOf('backup 1024'));
});
