import fc from 'fast-check';
import { expect, it } from 'vitest';
import { fragmentsOf, withSentences } from '../../src/engine/history/fragments';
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
