import fc from 'fast-check';
import { expect, it } from 'vitest';
import { differences } from '../../src/engine/matching/differences';
import { DEFAULT_MATCH_SETTINGS } from '../../src/engine/matching/settings';
import { Verifier } from '../../src/engine/matching/verifier';
import { align } from '../../src/engine/metrics/alignment';
import { lcsLength, lcsRuns } from '../../src/engine/metrics/lcs';
import { totalLength } from '../../src/engine/metrics/run';
import { readUnits } from '../../src/engine/text/unit-reader';
import { SEEDED, writers } from '../support/prose';

const sequences = fc.int32Array({ min: 0, max: 4, maxLength: 100, size: 'max' });

function lcsByTable(a: Int32Array, b: Int32Array) {
  let row = new Array<number>(b.length + 1).fill(0);
  for (const unit of a) {
    const next = [0];
    b.forEach((other, j) => next.push(unit === other ? row[j] + 1 : Math.max(row[j + 1], next[j])));
    row = next;
  }
  return row[b.length];
}

it('finds the longest common subsequence that the full table finds', () => {
  const property = fc.property(sequences, sequences, (a, b) => {
    expect([lcsLength(a, b), totalLength(lcsRuns(a, b))]).toEqual([lcsByTable(a, b), lcsByTable(a, b)]);
  });
  fc.assert(property, { ...SEEDED, numRuns: 300 });
});

it('aligns equal units, each at most once', () => {
  const property = fc.property(sequences, sequences, (a, b) => {
    const pairs = align(a, b).flatMap((run) => Array.from({ length: run.length }, (_, i) => [run.a + i, run.b + i]));
    expect(pairs.every(([i, j]) => a[i] === b[j])).toBe(true);
    for (const side of [0, 1]) expect(new Set(pairs.map((pair) => pair[side])).size).toBe(pairs.length);
  });
  fc.assert(property, { ...SEEDED, numRuns: 300 });
});

it('gives one verdict either way round, and for an edit the share that is highlighted', () => {
  const verifier = new Verifier(DEFAULT_MATCH_SETTINGS);
  let edits = 0;
  const property = fc.property(writers, (writer) => {
    const words = writer.words();
    const [a, b] = [words, writer.vary(words)].map((each) => readUnits(writer.join(each)).hashes);
    const [there, back] = [verifier.verify(a, b), verifier.verify(b, a)];
    expect(back && { ...back, passages: back.passages?.map((each) => ({ a: each.b, b: each.a })) }).toEqual(there);
    if (there?.kind !== 'edited') return;
    edits++;
    expect(there.similarity).toBeCloseTo((2 * totalLength(align(a, b))) / (a.length + b.length), 2);
  });
  fc.assert(property, { ...SEEDED, numRuns: 200 });
  expect(edits).toBeGreaterThan(50);
});

it('marks changed and moved passages', () => {
  const { b } = differences(
    'Stop the old scheduler now. Copy the data folder to a disk.',
    'Copy the data folder to a tape. Stop the old scheduler now.',
  );
  expect(b.filter(({ state }) => state === 'changed').map(({ text }) => text)).toEqual(['tape']);
  expect(b.map(({ state }) => state)).toContain('moved');
  expect(b.map(({ text }) => text).join('')).toBe('Copy the data folder to a tape. Stop the old scheduler now.');
});
