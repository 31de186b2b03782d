/** Minimal Word and PDF files. */
import { strToU8, zipSync } from 'fflate';

/** `style` is a style's id. As in a Chinese Word, the ids of the heading styles are 1, 2 and 3. */
export function paragraphXml(text: string, style = '') {
  const properties = style && `<w:pStyle w:val="${style}"/>`;
  return `<w:p><w:pPr>${properties}</w:pPr><w:r><w:t>${text}</w:t></w:r></w:p>`;
}

export function docxOf(body: string) {
  const styles = [1, 2, 3].map((level) => `<w:style w:styleId="${level}"><w:name w:val="heading ${level}"/></w:style>`);
  return zipSync({
    'word/document.xml': strToU8(`<w:document><w:body>${body}</w:body></w:document>`),
    'word/styles.xml': strToU8(`<w:styles>${styles.join('')}</w:styles>`),
  });
}

/** Stands for a picture that fills its page. */
export const PICTURE = '';

/** In points. The height is from the foot of the page. */
export type PdfLine = [height: number, text: string, size?: number];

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

function draw([height, text, size = 10]: PdfLine) {
  if (text === PICTURE) return DRAW_PICTURE;
  const bigEndian = Buffer.from(text, 'utf16le').swap16().toString('hex');
  const fontAndText = /\p{sc=Han}/u.test(text) ? `/C ${size} Tf <${bigEndian}>` : `/L ${size} Tf (${text})`;
  return `BT 72 ${height} Td ${fontAndText} Tj ET`;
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

export function pdfOf(pages: PdfLine[][]) {
  const references = pages.map((_, i) => `${objectNumberOfPage(i)} 0 R`).join(' ');
  const resources = `<</Font<</L${LATIN_FONT}/C${CHINESE_FONT}>>>>`;
  const objects = [
    '<</Type/Catalog/Pages 2 0 R>>',
    `<</Type/Pages/Count ${pages.length}/Kids[${references}]/MediaBox[0 0 595 842]/Resources${resources}>>`,
    ...pages.flatMap(pageObjects),
  ];
  const body = objects.map((object, i) => `${i + 1} 0 obj\n${object}\nendobj\n`).join('');
  return Buffer.from(`%PDF-1.4\n${body}trailer\n<</Root 1 0 R>>\n%%EOF\n`, 'latin1');
}
