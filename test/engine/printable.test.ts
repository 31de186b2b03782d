import { expect, it } from 'vitest';
import { printable, printableLine } from '../../src/engine/text/printable';

it.each(['\x1b', '\0', '\x07', '\x7f', '\x9b', '\u202d', '\u202e'])('puts a mark in place of %j', (character) => {
  expect(printable(`a${character}b`)).toBe('a\ufffdb');
});

it('leaves right-to-left text with its marks and joiners as it is', () => {
  const text = 'שלום\u200f (world)\u200e می\u200cخواهم \u061c١٢٣';
  expect(printable(text)).toBe(text);
});

it('drops isolates and embeddings, which an excerpt could leave open', () => {
  expect(printable('\u2067שלום\u2069 \u202bעולם')).toBe('שלום עולם');
});

it('keeps tabs and lines, but lets no line be written over', () => {
  expect(printable('a\tb\r\nc\nd\re')).toBe('a\tb\r\nc\nd\ne');
});

it('keeps a name on its line', () => {
  expect(printableLine('a\nb\rc\td')).toBe('a\ufffdb\ufffdc\ufffdd');
});
