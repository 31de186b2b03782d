/**
 * Pairs accepted copies with blocks, in steps, the surest first. A step settles a batch of copies only when one of
 * them, or a block that they could take, is asked about. Batches that could take one block are settled together, so no
 * answer depends on what was asked before.
 */
import type { Place } from '../index/document';
import type { AcceptedCopy, RecognisedCopy } from './accepted-copy';
import type { AcceptedTables, Batch } from './accepted-tables';
import { pairUp } from './pairing';

/** What a step may ask and do while it settles a batch. */
export interface Pairer {
  isFree(place: Place): boolean;
  isWaiting(accepted: AcceptedCopy): boolean;
  /** Makes as many pairs as there can be, with those of the candidates that are free. */
  pairUp(copies: readonly AcceptedCopy[], candidates: readonly Place[]): void;
}

/** One way to recognise copies. */
export interface Step {
  /** Nothing for a copy that the step cannot recognise, whatever the other copies do. */
  batchOf(accepted: AcceptedCopy): Batch | undefined;
  /** Every batch that could take a place. */
  batchesAt(place: Place): readonly Batch[];
  /** The batches that could take a place which this one could. Without it, no two batches compete. */
  rivalsOf?(batch: Batch): readonly Batch[];
  /** `waiting` are those of the batch that no earlier step has recognised, and there is at least one. */
  settle(waiting: Batch, pairer: Pairer): void;
}

/** A pair, with when it would have been made if every step had settled all its batches in turn. */
export interface RankedCopy extends RecognisedCopy {
  stepNumber: number;
  batchPosition: number;
  pairNumber: number;
}

export function compareRanks(a: RankedCopy, b: RankedCopy): number {
  return a.stepNumber - b.stepNumber || a.batchPosition - b.batchPosition || a.pairNumber - b.pairNumber;
}

/** What some steps recognise in one revision of the index. It takes the last one itself, after those before it. */
export class Recognition implements Pairer {
  readonly #step: Step;
  readonly #stepNumber: number;
  readonly #earlier: Recognition | undefined;
  readonly #tables: AcceptedTables;
  readonly #settled = new Set<Batch>();
  readonly #byPlace = new Map<Place, RankedCopy>();
  readonly #byAccepted = new Map<AcceptedCopy, RankedCopy>();
  /** That of the first waiting copy of the batch that is being settled. */
  #batchPosition = 0;

  constructor(steps: readonly Step[], tables: AcceptedTables) {
    this.#stepNumber = steps.length - 1;
    this.#step = steps[this.#stepNumber];
    this.#earlier = steps.length > 1 ? new Recognition(steps.slice(0, -1), tables) : undefined;
    this.#tables = tables;
  }

  copyAt(place: Place): RankedCopy | undefined {
    const earlier = this.#earlier?.copyAt(place);
    if (earlier) return earlier;
    for (const batch of this.#step.batchesAt(place)) this.#settle(batch);
    return this.#byPlace.get(place);
  }

  copyOf(accepted: AcceptedCopy): RankedCopy | undefined {
    const earlier = this.#earlier?.copyOf(accepted);
    if (earlier) return earlier;
    const batch = this.#step.batchOf(accepted);
    if (batch) this.#settle(batch);
    return this.#byAccepted.get(accepted);
  }

  isFree(place: Place): boolean {
    return !this.#byPlace.has(place) && !this.#earlier?.copyAt(place);
  }

  isWaiting(accepted: AcceptedCopy): boolean {
    return !this.#byAccepted.has(accepted) && !this.#earlier?.copyOf(accepted);
  }

  pairUp(copies: readonly AcceptedCopy[], candidates: readonly Place[]): void {
    const free = candidates.filter((place) => this.isFree(place));
    for (const { accepted, place } of pairUp(copies, free)) {
      const rank = { stepNumber: this.#stepNumber, batchPosition: this.#batchPosition, pairNumber: this.#byPlace.size };
      const copy = { accepted, place, ...rank };
      this.#byPlace.set(place, copy);
      this.#byAccepted.set(accepted, copy);
    }
  }

  #settle(batch: Batch): void {
    if (this.#settled.has(batch)) return;
    const positionOf = ([first]: Batch): number => this.#tables.positionOf(first);
    const inTurn = this.#takeWithRivals(batch).sort((a, b) => positionOf(a) - positionOf(b));
    for (const waiting of inTurn) {
      this.#batchPosition = positionOf(waiting);
      this.#step.settle(waiting, this);
    }
  }

  /** Marks a batch as settled, with its rivals and theirs, and returns the waiting copies of each that has any. */
  #takeWithRivals(first: Batch): Batch[] {
    const taken: Batch[] = [];
    const reached = new Set([first]);
    for (const batch of reached) {
      if (this.#settled.has(batch)) continue;
      this.#settled.add(batch);
      // Asking whether a copy is waiting sets the earlier steps to work on further batches.
      if (!batch.some((accepted) => this.#step.batchOf(accepted))) continue;
      const waiting = batch.filter((accepted) => this.isWaiting(accepted));
      if (waiting.length === 0) continue;
      taken.push(waiting);
      for (const rival of this.#step.rivalsOf?.(batch) ?? []) reached.add(rival);
    }
    return taken;
  }
}
