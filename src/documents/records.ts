/** A corpus file as records, each with its own bytes. */
import { parse } from 'csv-parse/sync';
import iconv from 'iconv-lite';
import { InputError, reasonOf } from '../platform/errors';
import { decode, encodingOf, named, readBytes, refuseBinary } from './read-text';

export type RecordFormat = 'text' | 'jsonl' | 'csv' | 'tsv';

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

const MOST_MEGABYTES = 500;

/** Where each line starts, and then where the last one ends. */
function lineStarts(bytes: Buffer, encoding: string): number[] {
  const [feed, carriageReturn] = ['\n', '\r'].map((end) => Buffer.from(iconv.encode(end, encoding)));
  const end = bytes.includes(feed) ? feed : carriageReturn;
  const starts = [0];
  for (let at = bytes.indexOf(end); at >= 0; at = bytes.indexOf(end, at + 1))
    if (at % end.length === 0) starts.push(at + end.length);
  if (starts.at(-1) !== bytes.length) starts.push(bytes.length);
  return starts;
}

function fieldOfJson(line: string, field: string): string {
  const value = JSON.parse(line) as unknown;
  const own = (object: unknown, key: string): unknown => (object as Record<string, unknown> | null | undefined)?.[key];
  const text = typeof value === 'string' ? value : (own(value, field) ?? field.split('.').reduce(own, value));
  if (typeof text !== 'string') throw new InputError(`the record has no text in the field "${field}"`);
  return text;
}

/** Each row's text, and the line after it, counting from 0. */
function csvRows(
  text: string,
  field: string,
  isTsv: boolean,
  path: string,
): { text: string | undefined; end: number }[] {
  const source = Buffer.from(text);
  const columnIn = (delimiter: string): number =>
    parse(source, { delimiter, to: 1, relax_quotes: true, skip_empty_lines: true }).at(0)?.indexOf(field) ?? -1;
  const delimiter = (isTsv ? ['\t'] : [',', ';', '\t']).find((each) => columnIn(each) >= 0);
  if (delimiter === undefined) throw new InputError(`${path}:1: there is no column "${field}". Name one with --field.`);
  const column = columnIn(delimiter);
  const starts = lineStarts(source, 'utf8');
  const rows: { text: string | undefined; end: number }[] = [];
  let end = 0;
  const onRecord = (cells: string[], { bytes }: { bytes: number }): undefined => {
    while (starts[end] < bytes) end++;
    rows.push({ text: rows.length > 0 && cells[column].trim() ? cells[column] : undefined, end });
  };
  try {
    parse(source, {
      delimiter,
      quote: !isTsv,
      skip_empty_lines: true,
      relax_quotes: true,
      record_delimiter: ['\r\n', '\n', '\r'],
      on_record: onRecord,
    });
  } catch (error) {
    throw new InputError(
      `${path}:${end + 1}: ${reasonOf(error).replace(/ (?:on|at) line \d+/, '')}${isTsv ? '. If its cells are quoted, use --input csv.' : ''}`,
    );
  }
  return [...rows, { text: undefined, end: starts.length - 1 }];
}

export function readRecords(path: string, format: RecordFormat, field: string): Records {
  const bytes = named(path, () => readBytes(path, MOST_MEGABYTES));
  const encoding = encodingOf(bytes);
  const opening = named(path, () => refuseBinary(decode(bytes.subarray(0, 4096), encoding)));
  if (format === 'jsonl' && /^\s*\[\s*[{[\r\n]/.test(opening))
    throw new InputError(`${path}: this is a JSON array. Save it as JSON Lines, one record on each line.`);
  const starts = lineStarts(bytes, encoding);
  function* lines(): Generator<CorpusRecord> {
    for (let line = 1; line < starts.length; line++) {
      const own = bytes.subarray(starts[line - 1], starts[line]);
      let text = decode(own, encoding).trim() || undefined;
      if (text && format === 'jsonl') text = named(`${path}:${line}`, () => fieldOfJson(text ?? '', field));
      yield { line, bytes: own, text };
    }
  }
  if (format === 'text' || format === 'jsonl') return { count: starts.length, records: lines() };
  const rows = csvRows(decode(bytes, encoding), field, format === 'tsv', path);
  return {
    count: rows.length,
    records: rows.map(({ text, end }, i) => ({
      text,
      line: (i > 0 ? rows[i - 1].end : 0) + 1,
      bytes: bytes.subarray(starts[i > 0 ? rows[i - 1].end : 0], starts[end]),
    })),
  };
}
