import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, it } from 'vitest';
import { outcomeOf } from '../../../src/documents/extraction/extracted-text';
import { ExtractorPool } from '../../../src/documents/extraction/process/extractor-pool';
import { docxOf, paragraphXml, pdfOf } from '../../support/binary-files';

const ENTRY_POINT = pathToFileURL(resolve('dist/extractor.js'));
const ROOMY = { seconds: 50, megabytes: 2048 };
const LINE = 'The body is set in the type that most of the text has.';
const PDF = pdfOf([[[700, LINE]]]);

/** A PDF of one page. `streams` are its content and then its forms, each of which is named by its place. */
function pdfWithStreams(streams: { entries: string; content: string }[]) {
  const forms = streams.map((_, i) => `/F${i} ${i + 4} 0 R`).join('');
  const font = '<</L<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>>>';
  const objects = [
    '<</Type/Catalog/Pages 2 0 R>>',
    '<</Type/Pages/Count 1/Kids[3 0 R]/MediaBox[0 0 595 842]>>',
    `<</Type/Page/Parent 2 0 R/Contents 4 0 R/Resources<</XObject<<${forms}>>/Font${font}>>>>`,
    ...streams.map(({ entries, content }) => `<<${entries}/Length ${content.length}>>\nstream\n${content}\nendstream`),
  ];
  const body = objects.map((object, i) => `${i + 1} 0 obj\n${object}\nendobj\n`).join('');
  return Buffer.from(`%PDF-1.4\n${body}trailer\n<</Root 1 0 R>>\n%%EOF\n`, 'latin1');
}

/** Each form draws the next one twice. */
function endlessPdf() {
  const entries = '/Subtype/Form/BBox[0 0 595 842]';
  const doubling = Array.from({ length: 50 }, (_, i) => ({ entries, content: `/F${i + 1} Do /F${i + 1} Do` }));
  return pdfWithStreams([...doubling, { entries, content: 'BT 72 700 Td /L 10 Tf (a) Tj ET' }]);
}

/** Opens a string that never closes. Two bytes of 129 decode to 128 of them, so each filter lengthens it 64-fold. */
function swellingPdf() {
  const opening = '\x05\x04\x03\x02\x01\x00(';
  return pdfWithStreams([{ entries: `/Filter[${'/RunLengthDecode'.repeat(6)}]`, content: `${opening}\x81\x81` }]);
}

it.each([
  ['pdf', PDF],
  ['docx', Buffer.from(docxOf(paragraphXml(LINE)))],
  ['pdf', Buffer.from('no PDF')],
])('gives what this process would make of a %s file', async (formatName, bytes) => {
  const pool = new ExtractorPool(ROOMY, ENTRY_POINT);
  expect(await pool.extract(bytes, formatName)).toEqual(await outcomeOf(bytes, formatName));
});

it('gives up on a PDF that never ends', async () => {
  const pool = new ExtractorPool({ ...ROOMY, seconds: 2 }, ENTRY_POINT);
  expect(await pool.extract(endlessPdf(), 'pdf')).toEqual({
    reason: 'reading it made no progress for 2 seconds',
    isLasting: false,
  });
});

it('gives up on a PDF that exhausts the memory, and reads the files beside it and after it', async () => {
  const pool = new ExtractorPool({ ...ROOMY, megabytes: 300 }, ENTRY_POINT);
  const [swelling, beside] = await Promise.all([pool.extract(swellingPdf(), 'pdf'), pool.extract(PDF, 'pdf')]);
  expect(swelling).toEqual({ reason: 'reading it takes more than 300 MB of memory', isLasting: false });
  expect(beside).toMatchObject({ text: `${LINE}\n\n` });
  expect(await pool.extract(PDF, 'pdf')).toEqual(beside);
});

it('fails a file whose process ends without an answer', async () => {
  const pool = new ExtractorPool(ROOMY, new URL('missing.js', ENTRY_POINT));
  expect(await pool.extract(PDF, 'pdf')).toEqual({ reason: 'the process that was reading it ended', isLasting: false });
});
