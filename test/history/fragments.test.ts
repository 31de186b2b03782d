import fc from 'fast-check';
import { expect, it } from 'vitest';
import { clueTo, fragmentsOf, withSentences } from '../../src/engine/history/fragments';
import { SEEDED } from '../support/prose';
import { P, Z } from '../support/samples';

const hashesIn = (text: string) => withSentences(fragmentsOf(text)).map(({ hash }) => hash);

it.each([
  { language: 'English', pieces: P.split(' '), joint: ' ' },
  { language: 'Chinese', pieces: [...Z], joint: '' },
])('no wrapping, indentation or line end changes the hashes of $language', ({ pieces, joint }) => {
  const expected = hashesIn(pieces.join(joint));
  expect(new Set(expected).size).toBe(3);
  const breaks = fc.array(fc.boolean(), { minLength: pieces.length, maxLength: pieces.length });
  const lineEnd = fc.constantFrom('\n', '\r\n', '\r');
  const property = fc.property(breaks, lineEnd, fc.constantFrom('', '  ', '\t', '> '), (isBroken, end, prefix) => {
    const wrapped = pieces.map((piece, i) => piece + (isBroken[i] ? end + prefix : joint)).join('');
    expect(hashesIn(prefix + wrapped)).toEqual(expected);
  });
  fc.assert(property, SEEDED);
});

it('the clue to a fragment is found in every text that has its hash', () => {
  const characters = fc.array(fc.constantFrom(...'abZ7文档𠮷，-'), { minLength: 1, maxLength: 30 });
  const between = fc.constantFrom('', '', ' ', '`', '\t', '\n', '\r\n  > ');
  const spellings = (letters: string[]) => {
    const widths = letters.map((letter) => fc.constantFrom(letter, { a: 'ａ', '7': '７' }[letter] ?? letter));
    return fc.tuple(...widths.flatMap((letter) => [letter, between])).map((pieces) => `x${pieces.join('')}`);
  };
  const pairs = characters.chain((letters) => fc.tuple(spellings(letters), spellings(letters)));
  const hashesOf = (text: string) => fragmentsOf(text).map(({ hash }) => hash);
  const property = fc.property(pairs, ([a, b]) => {
    fc.pre(hashesOf(a).length === 1 && hashesOf(a).join() === hashesOf(b).join());
    expect(b).toMatch(new RegExp(clueTo(a)));
  });
  fc.assert(property, SEEDED);
});

it('the clue to a fragment is not found in another text', () => {
  expect(P).not.toMatch(new RegExp(clueTo(Z)));
});
