import { describe, expect, it } from 'vitest';
import { Archive } from '../../../src/documents/extraction/archive';
import * as epub from '../../../src/documents/extraction/epub';
import * as odt from '../../../src/documents/extraction/open-document/odt';
import * as pptx from '../../../src/documents/extraction/pptx';
import * as docx from '../../../src/documents/extraction/word/docx';
import { parseXml } from '../../../src/documents/extraction/xml';
import { zipOf } from '../../support/binary-files';

describe.each([
  ['a Word document', docx],
  ['an OpenDocument text', odt],
  ['a PowerPoint file', pptx],
  ['an EPUB book', epub],
])('what should be %s', (kind, { extract }) => {
  const other = Buffer.from(zipOf({ 'a.txt': 'Text' }));

  it('is refused if it is cut short', async () => {
    await expect(extract(other.subarray(0, -10))).rejects.toThrow(`damaged, or not ${kind}`);
  });

  it('is refused if it is another archive', async () => {
    await expect(extract(other)).rejects.toThrow(`not ${kind}`);
  });
});

it('refuses a part that says it inflates past the limit', async () => {
  const bytes = Buffer.from(zipOf({ 'a.xml': 'Text' }));
  const sizeInDirectory = bytes.indexOf('PK\x01\x02') + 24;
  bytes.writeUInt32LE(201 * 2 ** 20, sizeInDirectory);
  const archive = await Archive.open(bytes, 'damaged');
  await expect(archive.bytes('a.xml')).rejects.toThrow('inflates past the limit of 200 MB');
});

it('refuses XML that is nested past the limit', () => {
  expect(() => parseXml('<a>'.repeat(1001))).toThrow('nested past the limit of 1000 levels');
});
