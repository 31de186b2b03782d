import iconv from 'iconv-lite';
import { describe, expect, it } from 'vitest';
import { loadConfig } from '../../src/config/config';
import { withEncoding } from '../../src/documents/encoded-files';
import { encodeChange } from '../../src/documents/file-changes';
import { canHold, readText } from '../../src/documents/read-text';
import { MemoryClient } from '../support/memory-client';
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

it('detects the encoding of a long file whose Chinese comes late', () => {
  const text = `${P}\n`.repeat(2000) + `${Z}\n`.repeat(2000);
  expect(readText(FILE, fileSystemWith(text, 'gbk'))).toBe(text);
});

describe('a named encoding', () => {
  it('is used for a file that is too short to be detected', () => {
    expect(readText(FILE, fileSystemWith('磁盘', 'gbk'))).not.toBe('磁盘');
    expect(readText(FILE, withEncoding(fileSystemWith('磁盘', 'gbk'), 'GBK'))).toBe('磁盘');
  });

  it.each(['utf8', 'utf16le', 'utf16be'])('leaves a file in %s as it is', (encoding) => {
    expect(readText(FILE, withEncoding(fileSystemWith(Z, encoding), 'gbk'))).toBe(Z);
  });

  it('is kept by an edit', () => {
    const files = withEncoding(fileSystemWith('磁盘', 'gbk'), 'gbk');
    const { after } = encodeChange({ file: FILE, before: '磁盘', after: '硬盘' }, files);
    expect(after.toString('hex')).toBe('d3b2c5cc');
  });

  it.each(['klingon', 'base64', 'hex', 'utf16'])('cannot be %s', async (encoding) => {
    const loading = loadConfig('/', { overrides: { encoding }, fileSystem: new MemoryFileSystem() });
    await expect(loading).rejects.toThrow(`"encoding": ${encoding} is no known encoding`);
  });
});

it('has the editor name the configured encoding for a file that it shows garbled', async () => {
  const bytes = iconv.encode(`${P} 磁盘`, 'gbk');
  const client = await MemoryClient.start({ 'a.md': bytes, 'b.md': P }, { settings: { encoding: 'gbk' } });
  await client.open('a.md', bytes.toString());
  await expect.poll(() => client.warnings).toEqual([expect.stringMatching(/^Reopen a\.md with the encoding gbk:/)]);
});
