import fc from 'fast-check';
import iconv from 'iconv-lite';
import { expect, it } from 'vitest';
import { decode, encodingOf } from '../../src/documents/read-text';
import { SEEDED } from '../support/prose';
import { Z, Z_TRADITIONAL } from '../support/samples';

it('loses only the one character of UTF-8 that lacks a byte', () => {
  const bytes = Buffer.from(Z);
  fc.assert(
    fc.property(fc.nat(bytes.length - 1), (lost) => {
      const damaged = Buffer.concat([bytes.subarray(0, lost), bytes.subarray(lost + 1)]);
      const broken = Math.floor(lost / 3);
      expect(decode(damaged).replaceAll('\ufffd', '')).toBe(Z.slice(0, broken) + Z.slice(broken + 1));
    }),
    SEEDED,
  );
});

it.each([
  ['gbk', Z],
  ['big5', Z_TRADITIONAL],
])('takes no sentence in %s for damaged UTF-8', (encoding, text) => {
  const sentences = Array.from({ length: text.length - 8 }, (_, start) => text.slice(start, start + 8));
  expect(sentences.filter((sentence) => encodingOf(iconv.encode(sentence, encoding)) === 'utf8')).toEqual([]);
});
