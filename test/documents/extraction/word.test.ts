import { describe, expect, it } from 'vitest';
import { extract } from '../../../src/documents/extraction/word/docx';
import { docxOf, paragraphXml, type Parts, relationshipsXml } from '../../support/binary-files';
import { linesOf, pagesOf } from './contents';

const read = (body: string, parts?: Parts) => extract(Buffer.from(docxOf(body, parts)));
const lines = async (body: string, parts?: Parts) => linesOf(await read(body, parts));
const run = (text: string, properties = '') => `<w:r><w:rPr>${properties}</w:rPr><w:t>${text}</w:t></w:r>`;
const paragraph = (content: string, properties = '') => `<w:p><w:pPr>${properties}</w:pPr>${content}</w:p>`;
const style = (id: string, content: string) => `<w:style w:styleId="${id}">${content}</w:style>`;
const styles = (...all: string[]) => ({ 'word/styles.xml': `<w:styles>${all.join('')}</w:styles>` });

describe('what is shown', () => {
  it('joins a paragraph whose mark is deleted to the next', async () => {
    const cut = paragraph(run('Keep the ba'), '<w:rPr><w:del/></w:rPr>');
    expect(await lines(cut + paragraphXml('ckup safe.'))).toEqual(['Keep the backup safe.']);
  });

  it('joins a drop cap to its word', async () => {
    const cap = paragraph(run('K'), '<w:framePr w:dropCap="drop"/>');
    expect(await lines(cap + paragraphXml('eep it safe.'))).toEqual(['Keep it safe.']);
  });

  it('ignores the style from before a tracked change', async () => {
    const change = '<w:pPrChange><w:pPr><w:pStyle w:val="1"/></w:pPr></w:pPrChange>';
    expect(await lines(paragraph(run('Plain'), change))).toEqual(['Plain']);
  });

  it('leaves out text that is hidden by itself or by its style', async () => {
    const byStyle = '<w:rStyle w:val="Key"/>';
    const runs = run('a', '<w:vanish/>') + run('b', byStyle) + run('c', `${byStyle}<w:vanish w:val="0"/>`) + run('d');
    expect(await lines(paragraph(runs), styles(style('Key', '<w:rPr><w:vanish/></w:rPr>')))).toEqual(['cd']);
  });

  it('reads a text box once, after its paragraph', async () => {
    const box = `<w:txbxContent>${paragraphXml('Box')}</w:txbxContent>`;
    const forms = `<mc:Choice>${box}</mc:Choice><mc:Fallback>${box}</mc:Fallback>`;
    const drawing = `<w:r><mc:AlternateContent>${forms}</mc:AlternateContent></w:r>`;
    expect(await lines(paragraph(run('Be') + drawing + run('side')))).toEqual(['Beside', 'Box']);
  });

  it('reads elements under any prefix', async () => {
    const document = '<ns0:document><ns0:p><ns0:r><ns0:t>Text</ns0:t></ns0:r></ns0:p></ns0:document>';
    expect(await lines('', { 'word/document.xml': document })).toEqual(['Text']);
  });
});

describe('an embedded chunk', () => {
  const withChunk = (name: string, chunk: string | Uint8Array) =>
    lines(`${paragraphXml('Before')}<w:altChunk r:id="c"/>${paragraphXml('After')}`, {
      'word/_rels/document.xml.rels': relationshipsXml([['c', 'aFChunk', `/word/${name}`]]),
      [`word/${name}`]: chunk,
    });
  const webArchive = (encoding: string, page: string) =>
    ['Content-Type: multipart/related; boundary="B"', '', '--B', 'Content-Type: text/html']
      .concat(`Content-Transfer-Encoding: ${encoding}`, '', page, '--B', '', 'picture', '--B--')
      .join('\r\n');

  it.each([
    ['a page', 'a.htm', '<p>Caf&eacute; <b>menu</b></p>'],
    ['a text', 'a.txt', 'Café menu'],
    ['a Word file', 'a.docx', docxOf(paragraphXml('Café menu'))],
    ['a quoted web archive', 'a.mht', webArchive('quoted-printable', '<p class=3D"a">Caf=C3=A9 me=\r\nnu</p>')],
    ['a web archive in Base64', 'a.mht', webArchive('base64', Buffer.from('<p>Café menu</p>').toString('base64'))],
  ])('is read in its place if it is %s', async (_, name, chunk) => {
    expect(await withChunk(name, chunk)).toEqual(['Before', 'Café menu', 'After']);
  });

  it('is found by its name if nothing leads to it', async () => {
    expect(await lines('<w:altChunk r:id="c"/>', { 'word/afchunk.htm': '<p>Text</p>' })).toEqual(['Text']);
  });

  it('is named if it cannot be read', async () => {
    await expect(withChunk('a.rtf', '{\\rtf1 Text}')).rejects.toThrow('it embeds a.rtf');
  });
});

describe('a note', () => {
  const calling = (kind: string) => paragraph(`${run('Call')}<w:r><w:${kind}Reference w:id="2"/></w:r>${run('er')}`);
  const notes = (kind: string) => ({
    [`word/${kind}s.xml`]: `<w:${kind}s><w:${kind} w:id="2">${paragraphXml('Note')}</w:${kind}></w:${kind}s>`,
  });

  it.each(['footnote', 'endnote'])('follows the paragraph that calls it as a %s', async (kind) => {
    const body = calling(kind) + paragraphXml('致谢', '1') + paragraphXml('Thanks');
    expect(await lines(body, notes(kind))).toEqual(['Call†er', 'Note', 'h1 致谢', 'Thanks']);
  });

  it('stays at the end if the endnotes are the list of references', async () => {
    const body = calling('endnote') + paragraphXml('参考文献', '1');
    expect(await lines(body, notes('endnote'))).toEqual(['Call†er', 'h1 参考文献', 'Note']);
  });
});

describe('a heading', () => {
  const BODY = '正文用的是全文最常见的字号，所以它不是标题。';

  it('is marked by an outline level', async () => {
    expect(await lines(paragraph(run('Title'), '<w:outlineLvl w:val="1"/>'))).toEqual(['h2 Title']);
  });

  it('is marked by a style that is based on a heading, unless that makes it body text', async () => {
    const parts = styles(
      style('H', '<w:name w:val="heading 2"/>'),
      style('Own', '<w:basedOn w:val="H"/>'),
      style('Body', '<w:basedOn w:val="H"/><w:pPr><w:outlineLvl w:val="9"/></w:pPr>'),
    );
    expect(await lines(paragraphXml('One', 'Own') + paragraphXml('Two', 'Body'), parts)).toEqual(['h2 One', 'Two']);
  });

  it.each(['<w:b/>', '<w:sz w:val="32"/>', '<w:rFonts w:eastAsia="黑体"/>'])('stands out by %s', async (type) => {
    expect(await lines(paragraph(run('一、绪论', type)) + paragraphXml(BODY))).toEqual(['h1 一、绪论', BODY]);
  });

  describe('with an automatic number', () => {
    const level = (index: number, format: string, text: string, more = '') =>
      `<w:lvl w:ilvl="${index}"><w:start w:val="1"/><w:numFmt w:val="${format}"/><w:lvlText w:val="${text}"/>${more}</w:lvl>`;
    const parts = {
      'word/numbering.xml': `<w:numbering>
        <w:abstractNum w:abstractNumId="0">
          ${level(0, 'chineseCountingThousand', '第%1章')}${level(1, 'decimal', '%1.%2', '<w:isLgl/>')}
        </w:abstractNum>
        <w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num>
        <w:num w:numId="2">
          <w:abstractNumId w:val="0"/><w:lvlOverride w:ilvl="0"><w:startOverride w:val="11"/></w:lvlOverride>
        </w:num>
      </w:numbering>`,
    };
    const numbered = (index: number, list = 1) =>
      paragraph(
        run('题'),
        `<w:pStyle w:val="${index + 1}"/><w:numPr><w:ilvl w:val="${index}"/><w:numId w:val="${list}"/></w:numPr>`,
      );

    it('counts each level anew under the one above', async () => {
      const body = [0, 1, 1, 0, 1].map((index) => numbered(index)).join('');
      expect(await lines(body, parts)).toEqual(['h1 第一章 题', 'h2 1.1 题', 'h2 1.2 题', 'h1 第二章 题', 'h2 2.1 题']);
    });

    it('starts again where its list says so', async () => {
      const body = numbered(0) + numbered(0, 2) + numbered(0, 2);
      expect(await lines(body, parts)).toEqual(['h1 第一章 题', 'h1 第十一章 题', 'h1 第十二章 题']);
    });
  });
});

describe('pages', () => {
  const MARK = '<w:r><w:lastRenderedPageBreak/></w:r>';
  const BREAK = '<w:r><w:br w:type="page"/></w:r>';
  const plain = paragraphXml('Text');
  const marked = paragraph(MARK + run('Text'));
  const pages = async (body: string, stated: number) =>
    pagesOf(await read(body, { 'docProps/app.xml': `<Properties><Pages>${stated}</Pages></Properties>` }));

  it('are those on which the paragraphs start', async () => {
    expect(await pages(paragraph(run('Cut') + MARK + run('here')) + plain + marked, 3)).toEqual([1, 2, 3]);
  });

  it('count a break and the mark after it once', async () => {
    expect(await pages(plain + paragraph(BREAK) + marked + paragraph(BREAK) + plain, 3)).toEqual([1, 2, 3]);
  });

  it('begin with each section that is not continuous', async () => {
    const ending = (type: string) => paragraph(run('Text'), `<w:sectPr><w:type w:val="${type}"/></w:sectPr>`);
    const last = `${plain}<w:sectPr/>`;
    expect(await pages(ending('nextPage') + ending('continuous') + last, 2)).toEqual([1, 1, 2]);
  });

  it.each([
    ['is moved', marked, [1, 2, 2, 2]],
    ['is split', paragraph(run('Cut') + MARK + run('here')), [1, 1, 1, 2]],
  ])('count the marks of a row that %s once', async (_, cell, expected) => {
    const table = `<w:tbl><w:tr><w:tc>${cell}</w:tc><w:tc>${cell}</w:tc></w:tr></w:tbl>`;
    expect(await pages(plain + table + plain, 2)).toEqual(expected);
  });

  it('are not given if the marks fall short of the count that the file states', async () => {
    expect(await pages(plain + marked, 3)).toEqual([undefined, undefined]);
  });

  it('are not given by a file that was never laid out', async () => {
    expect(await pages(plain, 1)).toEqual([undefined]);
    expect(pagesOf(await read(plain + paragraph(BREAK) + plain))).toEqual([undefined, undefined]);
  });
});

it('gives the author and the last editor', async () => {
  const core = '<cp:core><dc:creator>PC-1</dc:creator><cp:lastModifiedBy>R&amp;D</cp:lastModifiedBy></cp:core>';
  const { properties } = await read(paragraphXml('Text'), { 'docProps/core.xml': core });
  expect(properties).toEqual({ author: 'PC-1', lastEditor: 'R&D' });
});
