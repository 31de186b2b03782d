import { groupBy } from '../math/arrays';
import type { AcceptedCopy } from './accepted-copy';
import type { Entry } from './entry';

/** Accepted copies that have one thing in common, in the order of the baseline. Never empty. */
export type Batch = readonly AcceptedCopy[];

export function listOf(batch: Batch | undefined): Batch[] {
  return batch ? [batch] : [];
}

/** The accepted copies of a baseline, by each thing that they are looked up by. */
export class AcceptedTables {
  readonly byPath: ReadonlyMap<string, Batch>;
  readonly byKey: ReadonlyMap<number, Batch>;
  readonly bySource: ReadonlyMap<string | undefined, Batch>;
  readonly byEntry: ReadonlyMap<Entry, Batch>;
  readonly #positions: ReadonlyMap<AcceptedCopy, number>;

  constructor(copies: readonly AcceptedCopy[]) {
    const withSource = copies.filter(({ source }) => source !== undefined);
    this.byPath = groupBy(copies, ({ path }) => path);
    this.byKey = groupBy(copies, ({ key }) => key);
    this.bySource = groupBy(withSource, ({ source }) => source);
    this.byEntry = groupBy(copies, ({ entry }) => entry);
    this.#positions = new Map(copies.map((copy, i) => [copy, i]));
  }

  /** Where a copy stands in the baseline. */
  positionOf(copy: AcceptedCopy): number {
    return this.#positions.get(copy) ?? 0;
  }
}
