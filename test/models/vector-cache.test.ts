import { execFile } from 'node:child_process';
import { readdirSync, readFileSync, rmSync, statSync, truncateSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { VectorCache } from '../../src/models/sentence/vector-cache';
import { cacheFolder, folderWith } from '../support/on-disk';

/** A checksum, a key and three numbers. */
const RECORD_BYTES = 4 + 16 + 3 * 4;

beforeEach(() => {
  vi.stubEnv('DUPLENS_CACHE', cacheFolder());
});
afterEach(() => {
  vi.unstubAllEnvs();
});

const open = (identity = 'one', capacity?: number) => new VectorCache(identity, expect.unreachable, capacity);
const sentences = (start: number, end: number) => Array.from({ length: end - start }, (_, i) => `Line ${start + i}`);
const vectorOf = (sentence: string) => Float32Array.of(Number(sentence.split(' ')[1]), 0.5, -1);
const vectors = (texts: string[]) => new Map(texts.map((text) => [text, vectorOf(text)]));
const [FIRST, SECOND, THIRD] = sentences(0, 3);
const ALL = [FIRST, SECOND, THIRD];

function files() {
  const folder = join(cacheFolder(), 'sentence-vectors');
  return readdirSync(folder).map((name) => join(folder, name));
}

it('gives back what was added, to the same model only', () => {
  open().add(vectors([FIRST, SECOND]));
  expect(open().get(ALL)).toEqual(vectors([FIRST, SECOND]));
  expect(open('other').get(ALL).size).toBe(0);
});

it('stores no sentence', () => {
  open().add(vectors(ALL));
  expect(readFileSync(files()[0], 'latin1')).not.toContain('Line');
});

it('loses only the record with a damaged byte, wherever that is, and takes it again', () => {
  open().add(vectors(ALL));
  const [file] = files();
  const whole = readFileSync(file);
  for (let position = RECORD_BYTES; position < 2 * RECORD_BYTES; position++) {
    const damaged = Buffer.from(whole);
    damaged[position] ^= 1;
    writeFileSync(file, damaged);
    const cache = open();
    expect(cache.get(ALL)).toEqual(vectors([FIRST, THIRD]));
    cache.add(vectors([SECOND]));
    expect(cache.get(ALL)).toEqual(vectors(ALL));
  }
});

it.each([1, RECORD_BYTES])('keeps the whole records of a file that loses %i bytes while in use', (lost) => {
  const cache = open();
  cache.add(vectors(ALL));
  cache.get(ALL);
  truncateSync(files()[0], 3 * RECORD_BYTES - lost);
  expect(cache.get(ALL)).toEqual(vectors([FIRST, SECOND]));
  cache.add(vectors([THIRD]));
  expect(cache.get(ALL)).toEqual(vectors(ALL));
  expect(open().get(ALL)).toEqual(vectors(ALL));
});

it('goes on after its folder is deleted', () => {
  const cache = open();
  cache.add(vectors([FIRST]));
  cache.get(ALL);
  rmSync(join(cacheFolder(), 'sentence-vectors'), { recursive: true });
  cache.add(vectors([SECOND]));
  expect(cache.get(ALL)).toEqual(vectors([SECOND]));
});

it('sees every vector that two other processes add to one file at once', async () => {
  const cache = open();
  cache.add(vectors([FIRST]));
  cache.get(ALL);
  const script = `
    import { VectorCache } from './src/models/sentence/vector-cache.ts';
    const cache = new VectorCache('one', console.error);
    for (let i = Number(process.argv[1]); i < 4000; i += 2) {
      cache.add(new Map([['Line ' + i, Float32Array.of(i, 0.5, -1)]]));
    }`;
  const write = (start: string) =>
    promisify(execFile)(process.execPath, ['--import', 'tsx', '--input-type=module', '--eval', script, start]);
  await Promise.all([write('0'), write('1')]);
  expect(cache.get(sentences(0, 4000))).toEqual(vectors(sentences(0, 4000)));
});

it('stays within its capacity, and drops the files that were used longest ago', () => {
  const recordsInAFile = 4;
  const capacity = 16 * recordsInAFile * RECORD_BYTES;
  const cache = open('one', capacity);
  const dated = new Set<string>();
  for (const sentence of sentences(0, 200)) {
    cache.add(vectors([sentence]));
    expect(files().reduce((sum, file) => sum + statSync(file).size, 0)).toBeLessThanOrEqual(capacity);
    // Files that are written within one tick of the clock would have no order.
    const full = files().find((file) => !dated.has(file) && statSync(file).size === recordsInAFile * RECORD_BYTES);
    if (full === undefined) continue;
    dated.add(full);
    utimesSync(full, dated.size, dated.size);
  }
  expect(cache.get(sentences(0, 200))).toEqual(vectors(sentences(200 - 16 * recordsInAFile, 200)));
});

it('warns once if it cannot be written', () => {
  vi.stubEnv('DUPLENS_CACHE', join(folderWith({ file: '' }), 'file'));
  const warn = vi.fn();
  const cache = new VectorCache('one', warn);
  cache.add(vectors([FIRST]));
  cache.add(vectors([SECOND]));
  expect(cache.get(ALL).size).toBe(0);
  expect(warn.mock.calls).toEqual([[expect.stringContaining('Cannot cache sentence vectors')]]);
});
