import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { differences } from '../../src/engine/matching/differences';
import { DEFAULT_MATCH_SETTINGS } from '../../src/engine/matching/settings';
import { type Verdict, Verifier } from '../../src/engine/matching/verifier';
import { align } from '../../src/engine/metrics/alignment';
import { lcsLength, lcsRuns } from '../../src/engine/metrics/lcs';
import { totalLength } from '../../src/engine/metrics/run';
import { readUnits } from '../../src/engine/text/unit-reader';
import { SEEDED, type Writer, writers } from '../support/prose';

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

function forAllSequences(check: (a: Int32Array, b: Int32Array) => void) {
  fc.assert(fc.property(sequences, sequences, check), { ...SEEDED, numRuns: 300 });
}

describe('the longest common subsequence', () => {
  it('has the length that the full table gives', () => {
    forAllSequences((a, b) => {
      expect(lcsLength(a, b)).toBe(lcsByTable(a, b));
    });
  });

  it('has runs that add up to that length', () => {
    forAllSequences((a, b) => {
      expect(totalLength(lcsRuns(a, b))).toBe(lcsByTable(a, b));
    });
  });
});

describe('an alignment', () => {
  const alignedPairs = (a: Int32Array, b: Int32Array) =>
    align(a, b).flatMap((run) => Array.from({ length: run.length }, (_, i) => ({ inA: run.a + i, inB: run.b + i })));

  it('pairs only equal units', () => {
    forAllSequences((a, b) => {
      expect(alignedPairs(a, b).filter(({ inA, inB }) => a[inA] !== b[inB])).toEqual([]);
    });
  });

  it('uses each unit at most once', () => {
    forAllSequences((a, b) => {
      const pairs = alignedPairs(a, b);
      expect(new Set(pairs.map(({ inA }) => inA)).size).toBe(pairs.length);
      expect(new Set(pairs.map(({ inB }) => inB)).size).toBe(pairs.length);
    });
  });
});

describe('a verdict', () => {
  const verifier = new Verifier(DEFAULT_MATCH_SETTINGS);

  function forAllVariants(check: (original: Int32Array, variant: Int32Array) => void) {
    const property = fc.property(writers, (writer: Writer) => {
      const unitsOf = (words: string[]) => readUnits(writer.join(words)).hashes;
      const words = writer.words();
      check(unitsOf(words), unitsOf(writer.vary(words)));
    });
    fc.assert(property, { ...SEEDED, numRuns: 200 });
  }

  function mirror(verdict: Verdict | undefined) {
    return verdict && { ...verdict, passages: verdict.passages?.map(({ a, b }) => ({ a: b, b: a })) };
  }

  it('is the same either way round', () => {
    forAllVariants((a, b) => {
      expect(mirror(verifier.verify(b, a))).toEqual(verifier.verify(a, b));
    });
  });

  it('gives an edit the similarity of the share that is highlighted', () => {
    let edits = 0;
    forAllVariants((a, b) => {
      const verdict = verifier.verify(a, b);
      if (verdict?.kind !== 'edited') return;
      edits++;
      const highlighted = (2 * totalLength(align(a, b))) / (a.length + b.length);
      expect(verdict.similarity).toBeCloseTo(highlighted, 2);
    });
    expect(edits).toBeGreaterThan(50);
  });
});

describe('the differences of two texts', () => {
  const original = 'Stop the old scheduler now. Copy the data folder to a disk.';
  const edited = 'Copy the data folder to a tape. Stop the old scheduler now.';
  const segments = differences(original, edited).b;

  it('mark a changed word, without its punctuation', () => {
    expect(segments.filter(({ state }) => state === 'changed').map(({ text }) => text)).toEqual(['tape']);
  });

  it('mark a moved sentence', () => {
    expect(segments.map(({ state }) => state)).toContain('moved');
  });

  it('join to give the text back', () => {
    expect(segments.map(({ text }) => text).join('')).toBe(edited);
  });
});
