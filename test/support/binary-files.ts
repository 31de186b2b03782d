/** Minimal Word and PDF files. */
import { strToU8, zipSync } from 'fflate';

export const paragraphXml = (text: string, style = '') =>
  `<w:p><w:pPr>${style && `<w:pStyle w:val="${style}"/>`}</w:pPr><w:r><w:t>${text}</w:t></w:r></w:p>`;

export function docxOf(body: string) {
  const styles = '<w:styles><w:style w:styleId="1"><w:name w:val="heading 1"/></w:style></w:styles>';
  return zipSync({
    'word/document.xml': strToU8(`<w:document><w:body>${body}</w:body></w:document>`),
    'word/styles.xml': strToU8(styles),
  });
}

/** Stands for a picture that fills its page. */
export const PICTURE = '';

/** Pages of lines, each with its height on the page. Chinese is set in a font that only names its encoding. */
export function pdfOf(pages: [y: number, text: string][][]) {
  const show = (text: string) =>
    /[\u4e00-\u9fff]/.test(text)
      ? `/C 10 Tf <${Buffer.from(text, 'utf16le').swap16().toString('hex')}>`
      : `/L 10 Tf (${text})`;
  const chinese =
    '/Subtype/Type0/BaseFont/STSong-Light/Encoding/UniGB-UCS2-H/DescendantFonts[<</Type/Font/Subtype/CIDFontType0/BaseFont/STSong-Light/CIDSystemInfo<</Registry(Adobe)/Ordering(GB1)/Supplement 4>>/FontDescriptor<</Type/FontDescriptor/FontName/STSong-Light/Flags 6>>>>]';
  const objects = [
    '<</Type/Catalog/Pages 2 0 R>>',
    `<</Type/Pages/Count ${pages.length}/Kids[${pages.map((_, i) => `${3 + i * 2} 0 R`).join(' ')}]/MediaBox[0 0 595 842]/Resources<</Font<</L<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>/C<</Type/Font${chinese}>>>>>>>>`,
    ...pages.flatMap((lines, i) => {
      const content = lines
        .map(([y, text]) =>
          text === PICTURE
            ? 'q 595 0 0 842 0 0 cm BI /W 2 /H 1 /BPC 8 /CS /G ID ab EI Q'
            : `BT 72 ${y} Td ${show(text)} Tj ET`,
        )
        .join('\n');
      return [
        `<</Type/Page/Parent 2 0 R/Contents ${4 + i * 2} 0 R>>`,
        `<</Length ${content.length}>>\nstream\n${content}\nendstream`,
      ];
    }),
  ];
  return Buffer.from(
    `%PDF-1.4\n${objects.map((object, i) => `${i + 1} 0 obj\n${object}\nendobj\n`).join('')}trailer\n<</Root 1 0 R>>\n%%EOF\n`,
    'latin1',
  );
}
