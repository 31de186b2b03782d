import fc from 'fast-check';
import { expect, it } from 'vitest';
import { levenshtein } from '../../src/engine/metrics/levenshtein';
import { randomOf, SEEDED } from '../support/prose';

/** The textbook algorithm, which fills the whole table. */
function distanceByTable(a: Int32Array, b: Int32Array) {
  let above = [...Array(b.length + 1).keys()];
  for (let i = 0; i < a.length; i++) {
    const row = [i + 1];
    for (let j = 0; j < b.length; j++) {
      const substitution = above[j] + Number(a[i] !== b[j]);
      row.push(Math.min(substitution, above[j + 1] + 1, row[j] + 1));
    }
    above = row;
  }
  return above[b.length];
}

/** Deletes, replaces and inserts units: most of them if the seed is odd, and one in ten if it is even. */
function edit(units: Int32Array, seed: number) {
  const random = randomOf(seed);
  const choices = seed % 2 === 1 ? 4 : 30;
  const edited = [...units].flatMap((unit) => {
    const outcomes = [[unit], [], [random(4)], [unit, 1]];
    return outcomes.at(random(choices)) ?? [unit];
  });
  return Int32Array.from(edited);
}

const sequences = fc.int32Array({ min: 0, max: 3, minLength: 1, maxLength: 150, size: 'max' });
const pairs = fc.tuple(sequences, fc.nat()).map(([a, seed]) => ({ a, b: edit(a, seed) }));

it('gives the distance of the full table', () => {
  const property = fc.property(pairs, ({ a, b }) => {
    expect(levenshtein(a, b)).toBe(distanceByTable(a, b));
  });
  fc.assert(property, { ...SEEDED, numRuns: 300 });
});

it('gives no answer when the distance lies outside the band that its budget allows', () => {
  const BAND = 12;
  const property = fc.property(pairs, ({ a, b }) => {
    // A step covers 32 rows of one column, and the band reaches to both sides of the diagonal.
    const budget = Math.ceil(a.length / 32) * 2 * BAND;
    const distance = distanceByTable(a, b);
    const coversWholeTable = b.length <= 2 * BAND;
    expect(levenshtein(a, b, budget)).toBe(distance <= BAND || coversWholeTable ? distance : undefined);
  });
  fc.assert(property, { ...SEEDED, numRuns: 300 });
});
