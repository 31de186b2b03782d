import iconv from 'iconv-lite';
import { expect, it } from 'vitest';
import { canHold, readText } from '../../src/documents/read-text';
import { MemoryFileSystem } from '../support/memory-file-system';
import { P, Z, Z_TRADITIONAL } from '../support/samples';

const FILE = '/a.txt';

function fileSystemWith(text: string, encoding: string) {
  return new MemoryFileSystem({ [FILE]: iconv.encode(text, encoding, { addBOM: encoding.startsWith('utf') }) });
}

it.each([
  ['utf8', Z],
  ['utf16le', Z],
  ['utf16be', Z],
  ['gb18030', Z],
  ['big5', Z_TRADITIONAL],
  ['win1252', `${P} Café’s`],
])('reads %s, without any byte order mark', (encoding, text) => {
  expect(readText(FILE, fileSystemWith(text, encoding))).toBe(text);
});

it.each([
  ['a closed Unicode file can hold any text', 'utf8', '한국어', false, true],
  ['an open legacy file can hold text of its encoding', 'big5', '磁盤', true, true],
  ['an open legacy file cannot hold other text', 'big5', '한국어', true, false],
  ['a closed legacy file can hold nothing', 'big5', '磁盤', false, false],
])('%s', (_, encoding, text, isOpen, expected) => {
  expect(canHold(FILE, text, isOpen, fileSystemWith(Z_TRADITIONAL, encoding))).toBe(expected);
});
