/** Where a comment can be put for a block, and the places that several formats share. */
import type { TextEdit } from '../edits/text-edit';
import type { Block } from '../formats/format';
import type { Document } from '../index/document';
import { lineEndOf } from '../text/line-ends';

export const DIRECTIVE = 'duplens-disable-next';

/** A block, with the line on which it starts. */
export interface Site {
  document: Document;
  block: Block;
  lineStart: number;
  /** What stands on the line before the block. */
  prefix: string;
  lineEnd: string;
}

/** The ways to write a format's comment that leave the built page as it is, the neatest first. */
export type Placements = (site: Site) => TextEdit[];

export function siteOf(document: Document, block: Block): Site {
  const { column } = document.positionAt(block.start);
  const firstOffset = document.text.startsWith('\ufeff') ? 1 : 0;
  const lineStart = Math.max(block.start - (column - 1), firstOffset);
  const prefix = document.text.slice(lineStart, block.start);
  return { document, block, lineStart, prefix, lineEnd: lineEndOf(document.text) };
}

export function insertion(offset: number, text: string): TextEdit {
  return { start: offset, end: offset, text };
}

export function indentationOf(line: string): string {
  return line.slice(0, line.length - line.trimStart().length);
}

/** A line of its own above the block's, with the same indentation. */
export function lineAbove({ lineStart, prefix, lineEnd }: Site, comment: string): TextEdit {
  return insertion(lineStart, indentationOf(prefix) + comment + lineEnd);
}
