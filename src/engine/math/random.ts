import { mix } from './hash';

/** 2³² divided by the golden ratio. Steps of this size visit every 32-bit state, and spread evenly. */
const WEYL_STEP = 0x9e3779b9;

/** A seeded generator (a Weyl sequence through a mixer), so that every fit can be repeated. */
export class Random {
  #state: number;

  constructor(seed = 1) {
    this.#state = mix(seed);
  }

  /** From 0 up to, but not including, 1. */
  next(): number {
    this.#state = (this.#state + WEYL_STEP) | 0;
    return (mix(this.#state) >>> 0) / 2 ** 32;
  }

  /** A whole number from 0 up to, but not including, `limit`. */
  below(limit: number): number {
    return Math.floor(this.next() * limit);
  }

  /** Shuffles in place (Fisher and Yates). */
  shuffle<Item>(items: Item[]): Item[] {
    for (let i = items.length - 1; i > 0; i--) {
      const j = this.below(i + 1);
      [items[i], items[j]] = [items[j], items[i]];
    }
    return items;
  }
}
