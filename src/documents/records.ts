/** A corpus file as records, each with its own bytes. */
import { InputError } from '../platform/errors';
import { lineStarts } from './line-starts';
import { decode, encodingOf, named, readBytes, refuseBinary } from './read-text';
import { type TableFormat, tableRows } from './table-rows';

export type RecordFormat = 'text' | 'jsonl' | TableFormat;

export interface CorpusRecord {
  /** Where it starts, from 1. */
  line: number;
  bytes: Buffer;
  /** Missing for a heading or a blank line, which is always kept. */
  text: string | undefined;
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
  lineStarts: number[];
}

const MOST_MEGABYTES = 500;
/** How much of a file is looked at to tell what it holds. */
const OPENING_BYTES = 4096;
/** A bracket, and then an object, an array or the end of the line. */
const JSON_ARRAY = /^\s*\[\s*[{[\r\n]/;

function openCorpus(path: string, format: RecordFormat): CorpusFile {
  const bytes = readBytes(path, MOST_MEGABYTES);
  const encoding = encodingOf(bytes);
  const opening = decode(bytes.subarray(0, OPENING_BYTES), encoding);
  refuseBinary(opening);
  if (format === 'jsonl' && JSON_ARRAY.test(opening)) {
    throw new InputError('this is a JSON array. Save it as JSON Lines, one record on each line.');
  }
  return { path, bytes, encoding, lineStarts: lineStarts(bytes, encoding) };
}

function propertyOf(value: unknown, key: string): unknown {
  return (value as Record<string, unknown> | null | undefined)?.[key];
}

/** `field` is a key, or else keys joined by dots. A record that is a string is its own text. */
function textOfJson(json: string, field: string): string {
  const record: unknown = JSON.parse(json);
  if (typeof record === 'string') return record;
  const text = propertyOf(record, field) ?? field.split('.').reduce(propertyOf, record);
  if (typeof text !== 'string') throw new InputError(`the record has no text in the field "${field}"`);
  return text;
}

/** A record for each line. `textOf` gets the content of those that are not blank. */
function* lineRecords(file: CorpusFile, textOf: (content: string) => string): Generator<CorpusRecord> {
  for (let line = 1; line < file.lineStarts.length; line++) {
    const bytes = file.bytes.subarray(file.lineStarts[line - 1], file.lineStarts[line]);
    const content = decode(bytes, file.encoding).trim();
    const text = content === '' ? undefined : named(`${file.path}:${line}`, () => textOf(content));
    yield { line, bytes, text };
  }
}

function tableRecords(file: CorpusFile, format: TableFormat, field: string): CorpusRecord[] {
  const rows = tableRows(decode(file.bytes, file.encoding), format, field, file.path);
  return rows.map(({ text, startLine, endLine }) => ({
    text,
    line: startLine + 1,
    bytes: file.bytes.subarray(file.lineStarts[startLine], file.lineStarts[endLine]),
  }));
}

/** `field` names the column or the JSON field that holds the text. */
export function readRecords(path: string, format: RecordFormat, field: string): Records {
  const file = named(path, () => openCorpus(path, format));
  if (format === 'csv' || format === 'tsv') {
    const records = tableRecords(file, format, field);
    return { count: records.length, records };
  }
  const textOf = (content: string): string => (format === 'jsonl' ? textOfJson(content, field) : content);
  return { count: file.lineStarts.length, records: lineRecords(file, textOf) };
}
