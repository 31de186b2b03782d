import { bitAt } from './bits';
import { mix } from './hash';

/** 64 bits, as two words. */
export interface Fingerprint {
  high: number;
  low: number;
}

/** Arbitrary values, which give a feature two unrelated words of hash. */
const LOW_SEED = 0x3c6ef372;
const HIGH_SEED = 0x5bd1e995;

/** Charikar's simhash: each feature's 64-bit hash votes on every bit with its weight, and the signs are kept. */
export class Simhash {
  /** The weight of the features that have each bit set. */
  readonly #votes = new Float64Array(64);
  #totalWeight = 0;

  add(feature: number, weight = 1): void {
    const votes = this.#votes;
    const low = mix(feature + LOW_SEED);
    const high = mix(low ^ HIGH_SEED);
    for (let bit = 0; bit < 32; bit++) {
      votes[bit] += bitAt(low, bit) * weight;
      votes[bit + 32] += bitAt(high, bit) * weight;
    }
    this.#totalWeight += weight;
  }

  /** The fingerprint of what was added. The next `add` starts a new one. */
  finish(): Fingerprint {
    const half = this.#totalWeight / 2;
    let low = 0;
    let high = 0;
    for (let bit = 0; bit < 32; bit++) {
      if (this.#votes[bit] > half) low |= 1 << bit;
      if (this.#votes[bit + 32] > half) high |= 1 << bit;
    }
    this.#votes.fill(0);
    this.#totalWeight = 0;
    return { high, low };
  }
}
