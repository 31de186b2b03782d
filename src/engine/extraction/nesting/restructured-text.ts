import { anyOf, sequence } from '../../formats/patterns';
import { indentOf, isBlank } from '../passage';
import type { Nesting } from './nesting';

const SIMPLE_TABLE_BORDER = /^=+(?: +=+)+\s*$/;
const BULLET = /[-*+•]/;
const NUMBER = /\(?(?:\d+|#|[a-zA-Z]|[ivxlcIVXLC]+)[.)]/;
export const LIST_MARKER = sequence(anyOf(BULLET, NUMBER), / +/);
const FIELD_NAME = /:[^:`]+:(?: |$)/;
const OPTION = /--?\w/;
const ITEM = new RegExp(sequence(/^/, anyOf(LIST_MARKER, FIELD_NAME, OPTION)));

/** Whether a line is a term, with its definition on the next one. */
function isTerm(line: string, nextLine: string): boolean {
  return !line.startsWith('.. ') && !isBlank(nextLine) && indentOf(nextLine) > 0;
}

/** All else nests by indentation. A simple table ends with a border that has an empty line after it. */
function linesInSimpleTables(lines: readonly string[]): boolean[] {
  let isInTable = false;
  return lines.map((line, i) => {
    const wasInTable = isInTable;
    if (SIMPLE_TABLE_BORDER.test(line)) isInTable = !isBlank(lines.at(i + 1) ?? '');
    return wasInTable;
  });
}

export const restructuredTextNesting: Nesting = {
  enclosedLines: linesInSimpleTables,
  startsItem: (line, nextLine) => ITEM.test(line) || isTerm(line, nextLine),
};
