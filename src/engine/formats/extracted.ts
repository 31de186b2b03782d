import { addBlock, type Block, type Format } from './format';
import { markupBy, URL_PATTERN } from './lines';

/** Starts the line of a heading. */
export const HEADING_MARK = '§ ';

const INLINE = new RegExp(URL_PATTERN, 'g');

function blocks(text: string): Block[] {
  const found: Block[] = [];
  for (const { 0: line, index } of text.matchAll(/[^\n]+/g)) {
    const isHeading = line.startsWith(HEADING_MARK);
    addBlock(found, text, index + (isHeading ? HEADING_MARK.length : 0), index + line.length, isHeading);
  }
  return found;
}

/** The text that is taken out of a file that is not text: a paragraph a line. It cannot be edited. */
function extracted(name: string): Format {
  return {
    name,
    extensions: [`.${name}`],
    languageIds: [],
    isExtracted: true,
    blocks,
    markup: (source) => markupBy(INLINE, source, () => ' '),
    comments: /^(?<comment>\W*duplens-[a-z-]+\W*)$/gm,
  };
}

export const docx = extracted('docx');
export const pdf = extracted('pdf');
