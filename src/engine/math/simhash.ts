import { mix } from './hash';

/** 64 bits, as two words. */
export interface Fingerprint {
  high: number;
  low: number;
}

/** Charikar's simhash: each feature's 64-bit hash votes on every bit with its weight, and the signs are kept. */
export class Simhash {
  /** The weight of the features that have each bit set. */
  readonly #votes = new Float64Array(64);
  #total = 0;

  add(feature: number, weight = 1): void {
    const votes = this.#votes;
    const low = mix(feature + 0x3c6ef372);
    const high = mix(low ^ 0x5bd1e995);
    for (let bit = 0; bit < 32; bit++) {
      votes[bit] += ((low >>> bit) & 1) * weight;
      votes[bit + 32] += ((high >>> bit) & 1) * weight;
    }
    this.#total += weight;
  }

  /** The fingerprint of what was added. The next `add` starts a new one. */
  finish(): Fingerprint {
    const half = this.#total / 2;
    let low = 0;
    let high = 0;
    for (let bit = 0; bit < 32; bit++) {
      if (this.#votes[bit] > half) low |= 1 << bit;
      if (this.#votes[bit + 32] > half) high |= 1 << bit;
    }
    this.#votes.fill(0);
    this.#total = 0;
    return { high, low };
  }
}
