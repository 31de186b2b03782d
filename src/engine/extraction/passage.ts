/** The stretch of a page that an include takes the place of, and the lines around it. */
import type { TextEdit } from '../edits/text-edit';
import type { Part } from '../formats/layout';
import type { Place } from '../index/document';
import { withUnixLineEnds } from '../text/line-ends';
import { overlap } from '../text/span';
import { lineEndOf } from '../text/line-ends';

export interface Passage extends Place {
  /** The page's file. Here every file has an absolute path, with `/` on every system. */
  page: string;
}

export function isBlank(line: string): boolean {
  return line.trim() === '';
}

export function indentOf(line: string): number {
  return line.length - line.trimStart().length;
}

function linesOf(text: string): string[] {
  return withUnixLineEnds(text).split('\n');
}

/** What stands before a passage on its first line: indentation and markers. */
export function leadOf({ document, start }: Place): string {
  const { column } = document.positionAt(start);
  return document.text.slice(start - column + 1, start).replace(/^\ufeff/, '');
}

/** What stands after a passage on its last line. */
export function tailOf({ document, end }: Place): string {
  const rest = document.text.slice(end);
  return rest.slice(0, rest.search(/[\r\n]|$/));
}

/** The nearest comes first. */
export function linesAbove({ document, start }: Place): string[] {
  return linesOf(document.text.slice(0, start)).slice(0, -1).reverse();
}

export function linesBelow({ document, end }: Place): string[] {
  return linesOf(document.text.slice(end)).slice(1);
}

export function partsIn(place: Place): Part[] {
  const { layout } = place.document;
  const parts = layout.parts();
  return parts.filter((part) => overlap(part, place));
}

/** A passage's source with LF, as it would be written at the margin. */
export function textOf(passage: Place): string {
  const [first, ...later] = linesOf(passage.document.source(passage));
  const indents = later.filter((line) => !isBlank(line)).map(indentOf);
  const margin = Math.min(leadOf(passage).length, ...indents);
  return [first, ...later.map((line) => line.slice(margin))].join('\n');
}

/** Puts lines in a passage's place, with the line ends of its page. */
export function replacing(passage: Place, text: string): TextEdit {
  return { start: passage.start, end: passage.end, text: text.replaceAll('\n', lineEndOf(passage.document.text)) };
}
