/** Minimal Word, OpenDocument, PowerPoint, EPUB and PDF files. */
import { strToU8, zipSync } from 'fflate';

/** `style` is a style's id. As in a Chinese Word, the ids of the heading styles are 1, 2 and 3. */
export function paragraphXml(text: string, style = '') {
  const properties = style && `<w:pStyle w:val="${style}"/>`;
  return `<w:p><w:pPr>${properties}</w:pPr><w:r><w:t>${text}</w:t></w:r></w:p>`;
}

/** By path. */
export type Parts = Record<string, string | Uint8Array>;

export function zipOf(parts: Parts) {
  const entries = Object.entries(parts).map(([path, part]) => [path, typeof part === 'string' ? strToU8(part) : part]);
  return zipSync(Object.fromEntries(entries));
}

export function docxOf(body: string, parts: Parts = {}) {
  const styles = [1, 2, 3].map((level) => `<w:style w:styleId="${level}"><w:name w:val="heading ${level}"/></w:style>`);
  return zipOf({
    'word/document.xml': `<w:document><w:body>${body}</w:body></w:document>`,
    'word/styles.xml': `<w:styles>${styles.join('')}</w:styles>`,
    ...parts,
  });
}

export function odtOf(body: string, styles = '', parts: Parts = {}) {
  return zipOf({
    'content.xml': `<office:document-content>
      <office:body><office:text>${body}</office:text></office:body>
    </office:document-content>`,
    'styles.xml': `<office:document-styles><office:styles>${styles}</office:styles></office:document-styles>`,
    ...parts,
  });
}

export function relationshipsXml(relationships: [id: string, kind: string, target: string][]) {
  const list = relationships.map(([id, kind, to]) => `<Relationship Id="${id}" Type="types/${kind}" Target="${to}"/>`);
  return `<Relationships>${list.join('')}</Relationships>`;
}

/** `role` is the type of a placeholder, such as "title". */
export function shapeXml(text: string, role = '') {
  return `<p:sp>
    <p:nvSpPr><p:nvPr>${role && `<p:ph type="${role}"/>`}</p:nvPr></p:nvSpPr>
    <p:txBody><a:p><a:r><a:t>${text}</a:t></a:r></a:p></p:txBody>
  </p:sp>`;
}

/** The slides' parts are numbered from the last to the first, as after the author has reordered them. */
export function pptxOf(slides: string[], parts: Parts = {}) {
  const paths = slides.map((_, i) => `slides/slide${slides.length - i}.xml`);
  const ids = slides.map((_, i) => `<p:sldId id="${256 + i}" r:id="r${i}"/>`);
  return zipOf({
    'ppt/presentation.xml': `<p:presentation><p:sldIdLst>${ids.join('')}</p:sldIdLst></p:presentation>`,
    'ppt/_rels/presentation.xml.rels': relationshipsXml(paths.map((path, i) => [`r${i}`, 'slide', path])),
    ...Object.fromEntries(paths.map((path, i) => [`ppt/${path}`, `<p:sld><p:spTree>${slides[i]}</p:spTree></p:sld>`])),
    ...parts,
  });
}

/** The manifest lists the chapters from the last to the first, and their names have a space in them. */
export function epubOf(chapters: string[], metadata = '', parts: Parts = {}) {
  const items = chapters.map((_, i) => `<item id="c${i}" href="part%20${i}.html" media-type="application/xhtml+xml"/>`);
  const spine = chapters.map((_, i) => `<itemref idref="c${i}"/>`);
  return zipOf({
    'META-INF/container.xml': '<container><rootfiles><rootfile full-path="book/content.opf"/></rootfiles></container>',
    'book/content.opf': `<package>
      <metadata>${metadata}</metadata><manifest>${items.reverse().join('')}</manifest><spine>${spine.join('')}</spine>
    </package>`,
    ...Object.fromEntries(chapters.map((body, i) => [`book/part ${i}.html`, `<html><body>${body}</body></html>`])),
    ...parts,
  });
}

/** Stands for a picture that fills its page. */
export const PICTURE = '';

/** In points. The height is from the foot of the page. A string is drawn as the operators that it holds. */
export type PdfLine = [height: number, text: string, size?: number, left?: number] | string;

const LATIN_FONT = '<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>';
/** It names its encoding and has no map of its own, as is common in Chinese files. */
const CHINESE_FONT = `<<
  /Type/Font/Subtype/Type0/BaseFont/STSong-Light/Encoding/UniGB-UCS2-H
  /DescendantFonts[<<
    /Type/Font/Subtype/CIDFontType0/BaseFont/STSong-Light
    /CIDSystemInfo<</Registry(Adobe)/Ordering(GB1)/Supplement 4>>
    /FontDescriptor<</Type/FontDescriptor/FontName/STSong-Light/Flags 6>>
  >>]
>>`;
/** Two grey pixels, stretched over an A4 page. */
const DRAW_PICTURE = 'q 595 0 0 842 0 0 cm BI /W 2 /H 1 /BPC 8 /CS /G ID ab EI Q';

function draw(line: PdfLine) {
  if (typeof line === 'string') return line;
  const [height, text, size = 10, left = 72] = line;
  if (text === PICTURE) return DRAW_PICTURE;
  const bigEndian = Buffer.from(text, 'utf16le').swap16().toString('hex');
  const fontAndText = /\p{sc=Han}/u.test(text) ? `/C ${size} Tf <${bigEndian}>` : `/L ${size} Tf (${text})`;
  return `BT ${left} ${height} Td ${fontAndText} Tj ET`;
}

/** Objects 1 and 2 are the catalogue and the list of pages. Then each page has one object, and its content another. */
const objectNumberOfPage = (index: number) => 3 + index * 2;

function pageObjects(lines: PdfLine[], index: number) {
  const content = lines.map(draw).join('\n');
  return [
    `<</Type/Page/Parent 2 0 R/Contents ${objectNumberOfPage(index) + 1} 0 R>>`,
    `<</Length ${content.length}>>\nstream\n${content}\nendstream`,
  ];
}

export function pdfOf(pages: PdfLine[][], info = '') {
  const references = pages.map((_, i) => `${objectNumberOfPage(i)} 0 R`).join(' ');
  const resources = `<</Font<</L${LATIN_FONT}/C${CHINESE_FONT}>>>>`;
  const objects = [
    '<</Type/Catalog/Pages 2 0 R>>',
    `<</Type/Pages/Count ${pages.length}/Kids[${references}]/MediaBox[0 0 595 842]/Resources${resources}>>`,
    ...pages.flatMap(pageObjects),
  ];
  const body = objects.map((object, i) => `${i + 1} 0 obj\n${object}\nendobj\n`).join('');
  return Buffer.from(`%PDF-1.4\n${body}trailer\n<</Root 1 0 R/Info<<${info}>>>>\n%%EOF\n`, 'latin1');
}
