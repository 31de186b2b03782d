/** A corpus file as records, each with its own bytes. */
import * as l10n from '@vscode/l10n';
import { InputError, reasonOf } from '../platform/errors';
import { lineStarts, mixedLineStarts } from './line-starts';
import { decode, encodingOf, named, readBytes, refuseBinary } from './read-text';
import { findHeading, indexOfName, likeliestHeading, listOfNames } from './table-headings';
import { errorAt, filledCountOf, refuseSpreadsheet, Table, type TableFormat } from './table-rows';

export type RecordFormat = 'text' | 'jsonl' | TableFormat;

export interface CorpusRecord {
  /** Where it starts, from 1. */
  line: number;
  bytes: Buffer;
  /** Missing for a title, a heading or a blank line, and null for a record with no text. These are always kept. */
  text: string | null | undefined;
}

export interface Records {
  /** At least as many as there are. */
  count: number;
  records: Iterable<CorpusRecord>;
}

interface CorpusFile {
  path: string;
  bytes: Buffer;
  encoding: string;
}

const MOST_MEGABYTES = 500;
/** How much of a file is looked at to tell what it holds. */
const OPENING_BYTES = 4096;
/** A bracket, and then an object, an array or the end of the line. */
const JSON_ARRAY = /^\s*\[\s*[{[\r\n]/;

function openCorpus(path: string, format: RecordFormat, namedEncoding: string | undefined): CorpusFile {
  const bytes = readBytes(path, MOST_MEGABYTES);
  const encoding = encodingOf(bytes, namedEncoding);
  const opening = decode(bytes.subarray(0, OPENING_BYTES), encoding);
  refuseBinary(opening);
  if (format === 'jsonl' && JSON_ARRAY.test(opening)) {
    throw new InputError(l10n.t('this is a JSON array. Save it as JSON Lines, one record on each line.'));
  }
  return { path, bytes, encoding };
}

function keysOf(value: unknown): string[] {
  return typeof value === 'object' && value !== null ? Object.keys(value) : [];
}

/** What is inside null is null too. */
function propertyOf(value: unknown, key: string): unknown {
  if (value === null) return null;
  const keys = keysOf(value);
  const index = indexOfName(keys, key);
  return index < 0 ? undefined : (value as Record<string, unknown>)[keys[index]];
}

function parseRecord(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch (error) {
    throw new InputError(l10n.t('not valid JSON ({0})', reasonOf(error)));
  }
}

/** `field` is a key, or else keys joined by dots. A record that is a string is its own text. */
function textOfJson(json: string, field: string): string | null {
  const record = parseRecord(json);
  if (typeof record === 'string') return record;
  let text = propertyOf(record, field);
  if (text === undefined) text = field.split('.').reduce(propertyOf, record);
  if (typeof text === 'string' || text === null) return text;
  const found = listOfNames(keysOf(record));
  throw new InputError(l10n.t('the record has no text in "{0}". It has {1}. Name one with --field.', field, found));
}

/** A record for each line. `textOf` gets the content of those that are not blank. */
function lineRecords(file: CorpusFile, textOf: (content: string) => string | null): Records {
  const starts = lineStarts(file.bytes, file.encoding);
  function* records(): Generator<CorpusRecord> {
    for (let line = 1; line < starts.length; line++) {
      const bytes = file.bytes.subarray(starts[line - 1], starts[line]);
      const content = decode(bytes, file.encoding).trim();
      const text = content === '' ? undefined : named(`${file.path}:${line}`, () => textOf(content));
      yield { line, bytes, text };
    }
  }
  return { count: starts.length, records: records() };
}

function missingColumn(table: Table, field: string): InputError {
  const heading = likeliestHeading(table);
  if (!heading) return new InputError(l10n.t('{0}: the file is empty', table.path));
  const found = listOfNames(heading.cells);
  const problem = l10n.t('there is no column "{0}". The columns are {1}. Name one with --field.', field, found);
  const isUncut = table.format === 'tsv' && heading.cells.length === 1;
  return errorAt(table.path, heading.line, isUncut ? `${problem} ${l10n.t('For CSV, use --input csv.')}` : problem);
}

function textOrNull(cell: string): string | null {
  return cell.trim() === '' ? null : cell;
}

function tableRecords({ path, bytes, encoding }: CorpusFile, format: TableFormat, field: string): Records {
  const table = new Table(decode(bytes, encoding), format, path);
  const heading = findHeading(table, (names) => {
    const column = indexOfName(names, field);
    return column < 0 ? undefined : column;
  });
  if (!heading) throw missingColumn(table, field);
  const { row: headingRow, delimiter, columns: column } = heading;
  const width = headingRow.cells.length;

  const starts = mixedLineStarts(bytes, encoding);
  const records: CorpusRecord[] = [
    { line: 1, bytes: bytes.subarray(0, starts[headingRow.nextLine - 1]), text: undefined },
  ];
  const rows = table.rows(delimiter);
  for (const row of rows) {
    const { cells, line, nextLine } = row;
    if (line < headingRow.nextLine) continue;
    const isBlank = filledCountOf(row) === 0;
    const fitsHeading = cells.length >= width && cells.slice(width).every((cell) => cell.trim() === '');
    if (!isBlank && !fitsHeading) throw table.wrongWidth(row, width);
    const text = isBlank ? undefined : textOrNull(cells[column]);
    records.push({ line, bytes: bytes.subarray(starts[line - 1], starts[nextLine - 1]), text });
  }
  // The parser gives no row for spaces at the very end.
  const lastLine = rows[rows.length - 1].nextLine;
  records.push({ line: lastLine, bytes: bytes.subarray(starts[lastLine - 1]), text: undefined });
  return { count: records.length, records };
}

/** `field` names the column or the JSON field that holds the text. `encoding` is the option of that name. */
export function readRecords(path: string, format: RecordFormat, field: string, encoding?: string): Records {
  refuseSpreadsheet(path);
  const file = named(path, () => openCorpus(path, format, encoding));
  if (format === 'csv' || format === 'tsv') return tableRecords(file, format, field);
  return lineRecords(file, (content) => (format === 'jsonl' ? textOfJson(content, field) : content));
}
