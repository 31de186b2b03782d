import fc from 'fast-check';
import { expect, it } from 'vitest';
import { DEFAULT_MATCH_SETTINGS } from '../../src/engine/matching/settings';
import { Verifier, wordsIn } from '../../src/engine/matching/verifier';
import { Deduplicator } from '../../src/engine/dedupe/deduplicator';
import { readUnits } from '../../src/engine/text/unit-reader';
import { markdown } from '../../src/engine/formats/markdown/markdown';
import { findingsOf, indexOf, snapshotOf } from '../support/in-memory';
import { SEEDED, writers } from '../support/prose';

it('finds at least 99.5% of the pairs that brute force finds, and no others', () => {
  let [expected, found] = [0, 0];
  const property = fc.property(
    writers,
    fc.constantFrom(0.45, 0.6, 0.8),
    fc.constantFrom(5, 15),
    (writer, threshold, minLength) => {
      const index = indexOf(Object.fromEntries(writer.paragraphs(120).map((text, i) => [`${i}.md`, text])), {
        threshold,
        minLength,
      });
      const verifier = new Verifier({ ...DEFAULT_MATCH_SETTINGS, threshold, minLength });
      const counts = new Map(findingsOf(index).map(({ paragraph, matchCount }) => [paragraph, matchCount]));
      const paragraphs = index.documents().flatMap((document) => document.paragraphs);
      for (const a of paragraphs) {
        const matches = paragraphs.filter(
          (b) => a !== b && verifier.verify(a.distinctText.units, b.distinctText.units),
        ).length;
        expect(counts.get(a) ?? 0).toBeLessThanOrEqual(matches);
        expected += matches;
        found += counts.get(a) ?? 0;
      }
    },
  );
  fc.assert(property, SEEDED);
  expect(expected).toBeGreaterThan(5000);
  expect(found / expected).toBeGreaterThanOrEqual(0.995);
});

it('equals a fresh index after any edits, renames and deletions', () => {
  const steps = fc.array(
    fc.tuple(fc.constantFrom('write', 'write', 'rename', 'delete'), fc.nat(7), fc.nat(7), fc.boolean()),
    { minLength: 20, maxLength: 40 },
  );
  // A low limit makes shingles become frequent, and stop being so, all the time.
  const property = fc.property(writers, steps, fc.constantFrom(3, 500), (writer, changes, frequent) => {
    const pool = writer.paragraphs(25);
    const files: Record<string, string> = {};
    const index = indexOf({}, {}, frequent);
    for (const [change, from, to, settles] of changes) {
      const [path, target] = [`${from}.md`, `${change === 'rename' ? to : from}.md`];
      const text =
        change === 'write'
          ? Array.from({ length: writer.random(7) }, () => pool[writer.random(25)]).join('\n\n')
          : files[path];
      if (change !== 'write') {
        delete files[path];
        index.delete(path);
      }
      if (change !== 'delete' && text !== undefined) index.set(target, (files[target] = text), markdown);
      if (settles) expect(snapshotOf(index)).toEqual(snapshotOf(indexOf(files, {}, frequent)));
    }
  });
  fc.assert(property, SEEDED);
});

it('removes from a corpus at least 99% of the records that brute force removes, and no others', () => {
  let [expected, found] = [0, 0];
  const settings = { threshold: 0.8, minLength: 15 };
  const property = fc.property(writers, (writer) => {
    const [deduplicator, verifier] = [new Deduplicator(settings, 120), new Verifier(settings)];
    const kept: Int32Array[] = [];
    for (const [record, text] of writer.paragraphs(120).entries()) {
      const units = readUnits(text).hashes;
      if (wordsIn(units) < settings.minLength) continue;
      const repeats = kept.some((other) => ['identical', 'edited'].includes(verifier.verify(units, other)?.kind ?? ''));
      const isRemoved = deduplicator.add(record, text) !== undefined;
      expect(isRemoved && !repeats).toBe(false);
      if (!isRemoved) kept.push(units);
      expected += Number(repeats);
      found += Number(isRemoved);
    }
  });
  fc.assert(property, SEEDED);
  expect(expected).toBeGreaterThan(1000);
  expect(found / expected).toBeGreaterThanOrEqual(0.99);
});
