import { expect, it } from 'vitest';
import { extract } from '../../../src/documents/extraction/epub';
import { epubOf, type Parts } from '../../support/binary-files';
import { linesOf } from './contents';

const read = (chapters: string[], metadata?: string, parts?: Parts) =>
  extract(Buffer.from(epubOf(chapters, metadata, parts)));
const encrypting = (address: string) => ({
  'META-INF/encryption.xml': `<encryption><enc:CipherReference URI="${address}"/></encryption>`,
});

it('reads the chapters in the order of the spine', async () => {
  const content = await read(['<h2>One</h2><p>Salt &amp; <i>sand</i></p><pre>code</pre>', '<p>Two</p>']);
  expect(linesOf(content)).toEqual(['h2 One', 'Salt & sand', 'Two']);
});

it.each([
  '<a epub:type="noteref" href="#n8">8</a>',
  '<sup><a href="notes.html#n8">8</a></sup>',
  '<a href="#n8"><sup>8</sup></a>',
])('leaves out the mark of a note in %s', async (mark) => {
  expect(linesOf(await read([`<p>It opened in <a href="a.html">1967</a>.${mark}</p>`]))).toEqual([
    'It opened in 1967.',
  ]);
});

it('gives the authors', async () => {
  const { properties } = await read(['<p>One</p>'], '<dc:creator>Port</dc:creator><dc:creator>Customs</dc:creator>');
  expect(properties).toEqual({ author: 'Port, Customs' });
});

it('says that a book is protected if a chapter is encrypted', async () => {
  await expect(read(['?'], '', encrypting('book/part%200.html'))).rejects.toThrow('protected by DRM');
});

it('reads a book that has only its fonts encrypted', async () => {
  expect(linesOf(await read(['<p>One</p>'], '', encrypting('book/font.otf')))).toEqual(['One']);
});
