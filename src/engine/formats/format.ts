import { type Markup, type Span, withoutMarkup } from '../text/span';

/** A paragraph, list item, table cell or heading, as offsets into the document. */
export interface Block extends Span {
  kind: 'heading' | 'paragraph';
  /** Set in a table that is drawn in columns of characters. */
  hasFixedWidth?: boolean;
}

/** A format only says where the prose is. Neither method throws, whatever the text. */
export interface Format {
  name: string;
  /** File name endings, in lower case with the dot. */
  extensions: readonly string[];
  /** The editor's names for the format. */
  languageIds: readonly string[];
  /** Whether the text was taken out of a file that is not text, and so cannot be edited. */
  isExtracted?: boolean;
  /** The prose of a document, or of a part that was cut out of one, in order and without overlap. */
  blocks(text: string, isPart?: boolean): Block[];
  /** What is not prose in the source of one block, in order and without overlap. */
  markup(source: string): Markup[];
  /** Finds the comments, each as the group `comment`. It may match code as well, so as to step over it. */
  comments: RegExp;
  /** For display: drops the markers that `markup` leaves in because they normalise away as punctuation. */
  tidy?(prose: string): string;
  /** Plain text as source, where characters that are common in prose are reserved. */
  escape?(prose: string): string;
}

function isBlank(code: number): boolean {
  return code <= 0x20 || code === 0xa0 || code === 0x3000 || code === 0xfeff;
}

/** Adds the block from `start` to `end`, less the white space around it, unless nothing is left. */
export function addBlock(blocks: Block[], text: string, start: number, end: number, heading = false): void {
  while (start < end && isBlank(text.charCodeAt(start))) start++;
  while (start < end && isBlank(text.charCodeAt(end - 1))) end--;
  if (start < end) blocks.push({ start, end, kind: heading ? 'heading' : 'paragraph' });
}

/** The source of one block as a reader sees it, on one line. */
export function proseOf(source: string, format: Format): string {
  const prose = withoutMarkup(source, format.markup(source));
  return (format.tidy?.(prose) ?? prose).trim();
}
