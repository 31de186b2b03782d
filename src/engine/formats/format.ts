import { type Markup, withoutMarkup } from '../text/markup';
import type { Span } from '../text/span';

interface BlockSpan extends Span {
  /** Set in a table that is drawn in columns of characters. */
  hasFixedWidth?: boolean;
}

export interface Heading extends BlockSpan {
  kind: 'heading';
  /** From 1. A heading stands under the last one that has a lower level. Levels may be skipped. */
  level: number;
}

/** Every paragraph of a list item or a table cell has its kind. Where they are nested, the innermost counts. */
export type BodyKind = 'paragraph' | 'listItem' | 'tableCell';

export interface BodyBlock extends BlockSpan {
  kind: BodyKind;
}

/** A stretch of prose, as offsets into the document. */
export type Block = Heading | BodyBlock;

/** What one reading of a document finds. */
export interface Reading {
  all: Block[];
  code: Span[];
}

/** A format only says where the prose is. No method throws, whatever the text. */
export interface Format {
  name: string;
  /** File name endings, in lower case with the dot. */
  extensions: readonly string[];
  /** The editor's names for the format. */
  languageIds: readonly string[];
  /** Whether the text was taken out of a file that is not text, and so cannot be edited. */
  isExtracted?: boolean;
  /** Whether the text is a notebook's. It is extracted, but an editor shows it, and has its unsaved changes. */
  hasCells?: boolean;
  /**
   * The prose of a document, in the order of the blocks' starts. Only two kinds of block overlap another: a note lies
   * inside the block that holds it, and a cell of several lines in a drawn table runs past its neighbours. `markup`
   * hides what is not a block's own.
   */
  blocks(text: string): Block[];
  /** The same for a part that was cut out of a document, in a format whose `blocks` needs to see the whole. */
  excerptBlocks?(text: string): Block[];
  /** The content of each code block, without its fences or the white space around it, in order. */
  codeBlocks?(text: string): Span[];
  /** Both `blocks` and `codeBlocks`, for the cost of one. */
  read?(text: string): Reading;
  /** What is not prose in the source of one block, in order and without overlap. */
  markup(source: string): Markup[];
  /** Finds the comments, each as the group `comment`. It may match code as well, so as to step over it. */
  comments: RegExp;
  /** Set if `comments` cannot tell a comment from the same line in a code block. */
  commentsMatchInCode?: boolean;
  /** For display: drops the markers that `markup` leaves in because they normalise away as punctuation. */
  tidy?(prose: string): string;
}

/** Whether a format's text comes from the file alone, since no editor can change it. */
export function isClosedToEditors({ isExtracted = false, hasCells = false }: Partial<Format> = {}): boolean {
  return isExtracted && !hasCells;
}

/** The methods of a format that has code blocks. */
export function readBy(read: (text: string) => Reading): Pick<Format, 'read' | 'blocks' | 'codeBlocks'> {
  return { read, blocks: (text) => read(text).all, codeBlocks: (text) => read(text).code };
}

/** The source of one block as a reader sees it, on one line. */
export function proseOf(source: string, format: Format): string {
  const prose = withoutMarkup(source, format.markup(source));
  return (format.tidy?.(prose) ?? prose).trim();
}

/** The prose of a text, with a line for each block. A text that has no block, such as code, is taken as it is. */
export function proseOfAll(text: string, format: Format): string {
  const blocks = format.excerptBlocks?.(text) ?? format.blocks(text);
  if (blocks.length === 0) return text.trim();
  return blocks.map(({ start, end }) => proseOf(text.slice(start, end), format)).join('\n');
}
