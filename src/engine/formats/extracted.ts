/** The text that is taken out of a file such as a Word or PDF file: a paragraph a line. It cannot be edited. */
import { blanked } from '../text/markup';
import { BlockList } from './block-list';
import type { Block, Format } from './format';
import { markupBy, WEB_ADDRESS } from './markup';
import { anyOf, sequence } from './patterns';

/** Starts the line of a heading, once for each level. */
export const HEADING_MARK = '§ ';

/** Stands where a note is called. Unlike the note's number, it is the same in every copy. */
export const NOTE_MARK = '†';

/** The last ones are Word's, in the private characters of its symbol fonts. */
export const BULLET = /^[•◦▪●■◆➢\uf06c\uf06e\uf075\uf0a7\uf0b7\uf0d8\uf0fc]/;
const SPACED_MARKER = /^(?:\d{1,2}[.)]|[-*–]) +/;
const CHINESE_NUMBER = /^(?:\d{1,2}(?:、|[.．)）](?=\p{sc=Han}))|[(（]\d{1,2}[)）]) ?/u;
/** Typed or automatic, it is no part of the prose. A list that is numbered anew is still the same. */
export const LIST_MARKER = new RegExp(anyOf(sequence(BULLET, /\s*/), SPACED_MARKER, CHINESE_NUMBER), 'u');

const HEADING_MARKS = new RegExp(`^(?:${HEADING_MARK})+`, 'gm');
const LINE = /[^\n]+/g;
const INLINE = new RegExp(anyOf(NOTE_MARK, WEB_ADDRESS), 'g');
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
    const marker = LIST_MARKER.exec(line)?.[0] ?? '';
    if (level > 0) blocks.addHeading(index + level * HEADING_MARK.length, end, level);
    else blocks.add(index + marker.length, end, marker ? 'listItem' : 'paragraph');
  }
  return blocks.all;
}

/** For a person to read. Spaces take the place of the marks, so that every position stays where it is. */
export function withoutHeadingMarks(text: string): string {
  return blanked(text, HEADING_MARKS);
}

function extractedFormat(name: string, ...siblingEndings: string[]): Format {
  return {
    name,
    extensions: [`.${name}`, ...siblingEndings],
    languageIds: [],
    isExtracted: true,
    blocks: blocksOf,
    markup: (source) => markupBy(INLINE, source, ([found]) => (found === NOTE_MARK ? '' : ' ')),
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
