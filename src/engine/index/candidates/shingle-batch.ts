import { shingleAt, shingleCount } from '../../text/shingles';
import type { DistinctText } from '../distinct-text';

const PART_BITS = 8;
const PARTS = 1 << PART_BITS;
/** Below this size, a sample says too little about how many shingles are distinct. */
const LEAST_SAMPLED = 1 << 16;
const SAMPLED_PARTS = 4;

/**
 * Every shingle of some wordings, mixed with its partition, sorted by its top bits and otherwise in order. A hash table that is addressed by
 * those bits is then walked from end to end, which costs a fraction of the cache misses of jumping about in it.
 */
export class ShingleBatch {
  readonly shingles: Int32Array;
  /** For each shingle, the place of its wording in `wordings`. */
  readonly owners: Int32Array;
  /** Where each part, the shingles with the same top bits, ends. */
  readonly partEnds = new Int32Array(PARTS);

  constructor(readonly distinctTexts: readonly DistinctText[]) {
    const next = this.partEnds;
    for (const distinctText of distinctTexts) countParts(distinctText, next);
    let total = 0;
    for (let part = 0; part < PARTS; part++) [next[part], total] = [total, total + next[part]];
    this.shingles = new Int32Array(total);
    this.owners = new Int32Array(total);
    for (let owner = 0; owner < distinctTexts.length; owner++) this.#scatter(distinctTexts[owner], owner);
  }

  /** A generous estimate of how many shingles are distinct. */
  distinct(): number {
    if (this.shingles.length < LEAST_SAMPLED) return this.shingles.length;
    return (new Set(this.shingles.subarray(0, this.partEnds[SAMPLED_PARTS - 1])).size * 1.1 * PARTS) / SAMPLED_PARTS;
  }

  #scatter({ units, partition }: DistinctText, owner: number): void {
    const { shingles, owners, partEnds } = this;
    for (let at = 0, count = shingleCount(units); at < count; at++) {
      const shingle = shingleAt(units, at) ^ partition;
      const to = partEnds[shingle >>> (32 - PART_BITS)]++;
      shingles[to] = shingle;
      owners[to] = owner;
    }
  }
}

function countParts({ units, partition }: DistinctText, sizes: Int32Array): void {
  for (let at = 0, count = shingleCount(units); at < count; at++)
    sizes[(shingleAt(units, at) ^ partition) >>> (32 - PART_BITS)]++;
}
