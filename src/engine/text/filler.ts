/** Filler is a small number, a single letter or a sign. Unrelated tables and formulas share long runs of it. */
import { readUnits } from './unit-reader';

const LARGEST_SMALL_NUMBER = 99;
const LETTERS_AND_SIGNS = 'abcdefghijklmnopqrstuvwxyzαβγδεζηθικλμνξοπρστυφχψω<=>';
const MOST_FILLER = 0.6;

let fillerUnits: Set<number> | undefined;

function readFiller(): Set<number> {
  const numbers = Array.from({ length: LARGEST_SMALL_NUMBER + 1 }, (_, number) => number);
  return new Set(readUnits([...numbers, ...Array.from(LETTERS_AND_SIGNS)].join(' ')).hashes);
}

export function isMostlyFiller(units: Int32Array): boolean {
  fillerUnits ??= readFiller();
  let count = 0;
  for (const unit of units) if (fillerUnits.has(unit)) count++;
  return count > units.length * MOST_FILLER;
}
