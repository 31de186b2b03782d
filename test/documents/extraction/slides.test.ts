import { expect, it } from 'vitest';
import { extract } from '../../../src/documents/extraction/pptx';
import { type Parts, pptxOf, relationshipsXml, shapeXml } from '../../support/binary-files';
import { linesOf, pagesOf } from './contents';

const read = (slides: string[], parts?: Parts) => extract(Buffer.from(pptxOf(slides, parts)));
const text = (words: string) => `<a:p><a:r><a:t>${words}</a:t></a:r></a:p>`;

it('reads the slides in the order of the presentation, each as a page', async () => {
  const content = await read([shapeXml('First'), '', shapeXml('Third')]);
  expect(linesOf(content)).toEqual(['First', 'Third']);
  expect(pagesOf(content)).toEqual([1, 3]);
});

it('puts the title first, as a heading, and leaves out the footer and the number', async () => {
  const slide = shapeXml('Body') + shapeXml('Title', 'title') + shapeXml('Footer', 'ftr') + shapeXml('1', 'sldNum');
  expect(linesOf(await read([slide]))).toEqual(['h1 Title', 'Body']);
});

it('reads groups, and the cells that are not merged away', async () => {
  const table = `<a:tbl><a:tr><a:tc>${text('Cell')}</a:tc><a:tc hMerge="1">${text('Covered')}</a:tc></a:tr></a:tbl>`;
  const slide = `<p:grpSp>${shapeXml('Grouped')}</p:grpSp><p:graphicFrame>${table}</p:graphicFrame>`;
  expect(linesOf(await read([slide]))).toEqual(['Grouped', 'Cell']);
});

it("reads a diagram in its place, and the speaker's notes last", async () => {
  const content = await read([`<p:graphicFrame><dgm:relIds r:dm="d"/></p:graphicFrame>${shapeXml('Body')}`], {
    'ppt/slides/_rels/slide1.xml.rels': relationshipsXml([
      ['n', 'notesSlide', '../notes.xml'],
      ['d', 'diagramData', '../diagram.xml'],
    ]),
    'ppt/notes.xml': `<p:notes>${shapeXml('Notes', 'body')}</p:notes>`,
    'ppt/diagram.xml': `<dgm:dataModel><dgm:pt><dgm:t>${text('Diagram')}</dgm:t></dgm:pt></dgm:dataModel>`,
  });
  expect(linesOf(content)).toEqual(['Diagram', 'Body', 'Notes']);
});

it('says that a file has a password or is in the old format', async () => {
  await expect(extract(Buffer.from('d0cf11e0a1b11ae1', 'hex'))).rejects.toThrow(
    'password-protected, or in the old .ppt',
  );
});
