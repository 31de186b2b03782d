import { readdirSync, readFileSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { ParsedLog } from '../../src/documents/parsed/parsed-log';
import { keyOfText, packDocument, unpackDocument } from '../../src/documents/parsed/parsed-record';
import { recordOf, wholeRecordsIn } from '../../src/documents/parsed/record';
import { RecordFile } from '../../src/documents/parsed/record-file';
import { formatOfPath } from '../../src/engine/formats/formats';
import { parseDocument } from '../../src/engine/formats/parse-document';
import { cacheFolder } from '../support/on-disk';
import { SEEDED, writers } from '../support/prose';

const MARKDOWN = formatOfPath('a.md')!;
const keyOf = (name: string) => keyOfText(name, MARKDOWN, '');
const recordNamed = (name: string) => recordOf(keyOf(name), [new Int32Array(100).fill(name.charCodeAt(0))]);
const RECORD_BYTES = recordNamed('a').length;
const pathOf = (name = '') => join(cacheFolder(), 'parsed', name);

beforeEach(() => void vi.stubEnv('DUPLENS_CACHE', cacheFolder()));
afterEach(() => void vi.unstubAllEnvs());

/** One reading of some documents, each named by a letter. Returns those that were not found. */
function read(names: string) {
  const log = new ParsedLog(new RecordFile('log'));
  const missed = [...names].filter((name) => !log.get(keyOf(name)));
  for (const name of missed) log.add(recordNamed(name));
  log.close();
  return missed.join('');
}

it('gives a parsed document back as it was', () => {
  fc.assert(
    fc.property(writers, (writer) => {
      const parsed = parseDocument(`# Title\n\n${writer.paragraphs(writer.random(5)).join('\n\n')}`, MARKDOWN, 15);
      expect(unpackDocument(packDocument(keyOf('a'), parsed))).toEqual(parsed);
    }),
    SEEDED,
  );
});

it('reads only the records before a changed or missing byte', () => {
  const records = [...'abc'].map(recordNamed);
  const whole = Buffer.concat(records);
  for (let at = 0; at < whole.length; at++) {
    const before = records.slice(0, Math.floor(at / RECORD_BYTES));
    const changed = Buffer.from(whole);
    changed[at] ^= 1 << (at % 8);
    expect(wholeRecordsIn(changed)).toHaveLength(before.length);
    expect(wholeRecordsIn(whole.subarray(0, at))).toHaveLength(before.length);
  }
});

it('misses and writes only what is new', () => {
  expect(read('abcd')).toBe('abcd');
  expect(read('abce')).toBe('e');
  expect(statSync(pathOf('log')).size).toBe(5 * RECORD_BYTES);
  expect(read('abce')).toBe('');
});

it('drops what is of no use, once that is a third of the file', () => {
  read('abcd');
  read('abe');
  expect(statSync(pathOf('log')).size).toBe(3 * RECORD_BYTES);
  expect(read('abe')).toBe('');
});

it('is whole again one reading after it was cut short', () => {
  read('abc');
  writeFileSync(pathOf('log'), readFileSync(pathOf('log')).subarray(0, RECORD_BYTES + 50));
  expect(read('abc')).toBe('bc');
  expect(read('abc')).toBe('');
});

it('makes room by removing the file that was used longest ago', () => {
  const fileNamed = (name: string) => new RecordFile(name, 3 * RECORD_BYTES);
  for (const [i, name] of [...'abc'].entries()) {
    fileNamed(name).append([recordNamed(name)]);
    utimesSync(pathOf(name), i, i);
  }
  fileNamed('a').read();
  fileNamed('d').append([recordNamed('d')]);
  expect(readdirSync(pathOf()).sort()).toEqual(['a', 'c', 'd']);
});

it('lets no file take all the room', () => {
  const file = new RecordFile('log', 4 * RECORD_BYTES);
  for (const name of 'abcde') file.append([recordNamed(name)]);
  expect(file.read()).toEqual([...'abc'].map(recordNamed));
});

it('is in a folder that only the user can enter', () => {
  read('a');
  expect(statSync(pathOf()).mode & 0o777).toBe(0o700);
});
