/** The documents of each format. Those that are not text are made from plain text, so that they can be read. */
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { docxOf, epubOf, odtOf, paragraphXml, pdfOf, pptxOf, shapeXml } from '../support/binary-files';
import type { Files } from '../support/on-disk';

const FOLDER = 'test/fixtures/documents';
const HEADING_MARK = '# ';
const LINES_ON_A_PAGE = 12;
const ENGLISH_LINE = /\S.{0,79}(?= |$)/g;
const CHINESE_LINE = /.{1,36}/g;

function filesIn(name: string) {
  const folder = join(FOLDER, name);
  return Object.fromEntries(readdirSync(folder).map((file) => [file, readFileSync(join(folder, file), 'utf8')]));
}

function markUp(paragraphs: string[], heading: (text: string) => string, body: (text: string) => string) {
  return paragraphs.map((text) =>
    text.startsWith(HEADING_MARK) ? heading(text.slice(HEADING_MARK.length)) : body(text),
  );
}

const element = (name: string) => (text: string) => `<${name}>${text}</${name}>`;
const wordHeading = (text: string) => paragraphXml(text, '1');
const slideTitle = (text: string) => shapeXml(text, 'title');

/** Wraps the paragraphs and lets them run over pages, each of which has a running header and a number. */
function pdfFileOf(paragraphs: string[]) {
  const lines = paragraphs.flatMap((paragraph) => {
    const text = paragraph.replace(HEADING_MARK, '');
    const wrapped = text.match(/\p{sc=Han}/u.test(text) ? CHINESE_LINE : ENGLISH_LINE)!;
    return [...wrapped, undefined];
  });
  const pages: [number, string][][] = [];
  while (lines.length > 0) {
    const page: [number, string][] = [[800, 'Harbour documentation']];
    for (const [row, line] of lines.splice(0, LINES_ON_A_PAGE).entries()) {
      if (line) page.push([760 - row * 13, line]);
    }
    page.push([40, `Page ${pages.length + 1}`]);
    pages.push(page);
  }
  return pdfOf(pages);
}

const PRINTERS: Record<string, ((paragraphs: string[]) => Uint8Array) | undefined> = {
  docx: (paragraphs) => docxOf(markUp(paragraphs, wordHeading, paragraphXml).join('')),
  odt: (paragraphs) => odtOf(markUp(paragraphs, element('text:h'), element('text:p')).join('')),
  pptx: (paragraphs) => pptxOf(markUp(paragraphs, slideTitle, shapeXml)),
  epub: (paragraphs) => epubOf(markUp(paragraphs, element('h1'), element('p'))),
  pdf: pdfFileOf,
};

export function documentsOf(format: string): Files {
  const print = PRINTERS[format];
  if (!print) return filesIn(format);
  const sources = filesIn('printed');
  return {
    [`guide.${format}`]: print(sources['guide.txt'].trim().split('\n')),
    [`handbook.${format}`]: print(sources['handbook.txt'].trim().split('\n')),
    // A file that can be edited, to take text from those that cannot.
    'notes.md': sources['notes.md'],
  };
}
