/** The text that is taken out of a file such as a Word or PDF file: a paragraph a line. It cannot be edited. */
import { BlockList } from './block-list';
import type { Block, Format } from './format';
import { markupBy, WEB_ADDRESS } from './markup';

/** Starts the line of a heading, once for each level. */
export const HEADING_MARK = '§ ';

const LINE = /[^\n]+/g;
const INLINE = new RegExp(WEB_ADDRESS, 'g');
/** There are no comments, so a line that holds nothing but a directive counts as one. */
const COMMENTS = /^(?<comment>\W*duplens-[a-z-]+\W*)$/gm;

function countHeadingMarks(line: string): number {
  let count = 0;
  while (line.startsWith(HEADING_MARK, count * HEADING_MARK.length)) count++;
  return count;
}

function blocksOf(text: string): Block[] {
  const blocks = new BlockList(text);
  for (const { 0: line, index } of text.matchAll(LINE)) {
    const level = countHeadingMarks(line);
    const end = index + line.length;
    if (level > 0) blocks.addHeading(index + level * HEADING_MARK.length, end, level);
    else blocks.add(index, end, 'paragraph');
  }
  return blocks.all;
}

function extractedFormat(name: string, ...siblingEndings: string[]): Format {
  return {
    name,
    extensions: [`.${name}`, ...siblingEndings],
    languageIds: [],
    isExtracted: true,
    blocks: blocksOf,
    markup: (source) => markupBy(INLINE, source, () => ' '),
    comments: COMMENTS,
  };
}

export const docx = extractedFormat('docx', '.docm', '.dotx', '.dotm');
export const pdf = extractedFormat('pdf');

export const EXTRACTED_FORMATS: readonly Format[] = [
  docx,
  pdf,
  extractedFormat('odt', '.ott'),
  extractedFormat('pptx', '.pptm', '.ppsx', '.ppsm', '.potx', '.potm'),
  extractedFormat('epub'),
];
