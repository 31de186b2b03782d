import { expect, it } from 'vitest';
import { extract } from '../../../src/documents/extraction/open-document/odt';
import { odtOf, type Parts } from '../../support/binary-files';
import { linesOf, pagesOf } from './contents';

const read = (body: string, styles?: string, parts?: Parts) => extract(Buffer.from(odtOf(body, styles, parts)));
const lines = async (body: string, styles?: string) => linesOf(await read(body, styles));
const paragraph = (content: string, style = '') => `<text:p text:style-name="${style}">${content}</text:p>`;
const meta = (content: string) => ({
  'meta.xml': `<office:document-meta><office:meta>${content}</office:meta></office:document-meta>`,
});

it('reads spans, spaces and fields as one paragraph', async () => {
  const content = 'S<text:span>ee</text:span><text:s/>table<text:tab/><text:sequence>3</text:sequence>';
  expect(await lines(paragraph(content))).toEqual(['See table 3']);
});

it('reads lists and tables in their place', async () => {
  const list = `<text:list><text:list-item>${paragraph('Item')}</text:list-item></text:list>`;
  const row = `<table:table-row><table:table-cell>${paragraph('Cell')}</table:table-cell></table:table-row>`;
  expect(await lines(`${list}<table:table>${row}</table:table>${paragraph('End')}`)).toEqual(['Item', 'Cell', 'End']);
});

it('puts a note after its paragraph, without its number', async () => {
  const number = '<text:note-citation>1</text:note-citation>';
  const note = `<text:note>${number}<text:note-body>${paragraph('Note')}</text:note-body></text:note>`;
  expect(await lines(paragraph(`Call${note}, then`) + paragraph('Next'))).toEqual(['Call†, then', 'Note', 'Next']);
});

it('leaves out deleted and hidden text, comments and the contents', async () => {
  const hiding = '<style:style style:name="Key"><style:text-properties text:display="none"/></style:style>';
  const body = [
    `<text:tracked-changes><text:deletion>${paragraph('Deleted')}</text:deletion></text:tracked-changes>`,
    paragraph('Entry', 'Contents_20_1'),
    `<text:section text:display="none">${paragraph('Hidden')}</text:section>`,
    paragraph(`Sh<office:annotation>${paragraph('Comment')}</office:annotation>own`),
    paragraph('<text:span text:style-name="Key">Hidden</text:span>'),
  ];
  expect(await lines(body.join(''), hiding)).toEqual(['Shown']);
});

it('numbers headings as the outline style says', async () => {
  const outline = `<text:outline-style>
    <text:outline-level-style style:num-format="I" style:num-prefix="Part "/>
    <text:outline-level-style style:num-format="1" text:display-levels="2"/>
  </text:outline-style>`;
  const body = [1, 2, 1, 2].map((level) => `<text:h text:outline-level="${level}">Title</text:h>`).join('');
  expect(await lines(body, outline)).toEqual(['h1 Part I Title', 'h2 I.1 Title', 'h1 Part II Title', 'h2 II.1 Title']);
});

it.each([
  [3, [1, 2, 3]],
  [4, [undefined, undefined, undefined]],
])('gives pages only if they come to the %i that the file states', async (count, expected) => {
  const breaking = '<style:style style:name="New"><style:paragraph-properties fo:break-before="page"/></style:style>';
  const body = paragraph('One') + paragraph('<text:soft-page-break/>Two') + paragraph('Three', 'New');
  expect(pagesOf(await read(body, breaking, meta(`<meta:document-statistic meta:page-count="${count}"/>`)))).toEqual(
    expected,
  );
});

it('gives the author and the last editor', async () => {
  const people = meta('<meta:initial-creator>PC-1</meta:initial-creator><dc:creator>PC-2</dc:creator>');
  expect((await read(paragraph('Text'), '', people)).properties).toEqual({ author: 'PC-1', lastEditor: 'PC-2' });
});

it('says that a file has a password', async () => {
  const manifest = '<manifest:manifest><manifest:file-entry><manifest:encryption-data/></manifest:file-entry>';
  await expect(read('', '', { 'META-INF/manifest.xml': manifest })).rejects.toThrow('password-protected');
});
