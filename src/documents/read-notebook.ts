/** Reads a Jupyter notebook, as https://nbformat.readthedocs.io describes it. An error gives its reason alone. */
import * as l10n from '@vscode/l10n';
import { joinCells } from '../engine/text/cells';
import { InputError } from '../platform/errors';
import type { FileSystem } from '../platform/file-system';
import { decode, readBytes, refuseOversized } from './read-text';

/** Outputs and attachments make these files far larger than their text. */
const MOST_MEGABYTES = 500;
const DEEPEST_HEADING = 6;

/** Nothing in a file is taken on trust. */
type Fields = Partial<Record<string, unknown>>;

function notANotebook(): InputError {
  return new InputError(l10n.t('not a valid Jupyter notebook'));
}

function fieldsOf(value: unknown): Fields {
  if (typeof value !== 'object' || value === null) throw notANotebook();
  return value;
}

function itemsOf(value: unknown): Fields[] {
  if (!Array.isArray(value)) throw notANotebook();
  return value.map(fieldsOf);
}

function parse(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    throw notANotebook();
  }
}

/** Version 3 of the format keeps its cells in worksheets. */
function cellsIn({ cells, worksheets }: Fields): Fields[] {
  return cells === undefined ? itemsOf(worksheets).flatMap(cellsIn) : itemsOf(cells);
}

/** A source is one string, or a list of lines with their line ends. */
function sourceOf({ source = '' }: Fields): string {
  const lines = [source].flat();
  if (!lines.every((line) => typeof line === 'string')) throw notANotebook();
  return lines.join('');
}

function markdownOf(cell: Fields): string {
  if (cell.cell_type === 'markdown') return sourceOf(cell);
  // Version 3 has a kind of cell for headings.
  if (cell.cell_type !== 'heading') return '';
  const marks = '#'.repeat(DEEPEST_HEADING).slice(0, Number(cell.level ?? 1));
  return `${marks} ${sourceOf(cell)}`;
}

/** The text of a notebook's Markdown cells. */
export function readNotebook(file: string, fileSystem: FileSystem): string {
  const json = decode(readBytes(file, MOST_MEGABYTES, fileSystem));
  // An editor makes a new notebook as an empty file.
  if (json.trim() === '') return '';
  const text = joinCells(cellsIn(fieldsOf(parse(json))).map(markdownOf));
  refuseOversized(text.length);
  return text;
}
