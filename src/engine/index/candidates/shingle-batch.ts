import { shingleAt, shingleCount } from '../../text/shingles';
import type { DistinctText } from '../distinct-text';

/** A part of a batch is the shingles that have the same top bits. */
const PART_BITS = 8;
const PARTS = 1 << PART_BITS;
/** Below this size, a sample says too little about how many shingles are distinct. */
const LEAST_SAMPLED = 1 << 16;
const SAMPLED_PARTS = 4;
const SAMPLING_MARGIN = 1.1;

/** A shingle as the index files it: mixed with its text's partition, so that two partitions share none. */
export function partitionedShingleAt(units: Int32Array, at: number, partition: number): number {
  return shingleAt(units, at) ^ partition;
}

function partOf(shingle: number): number {
  return shingle >>> (32 - PART_BITS);
}

function addToPartSizes({ units, partition }: DistinctText, sizes: Int32Array): void {
  const count = shingleCount(units);
  for (let at = 0; at < count; at++) sizes[partOf(partitionedShingleAt(units, at, partition))]++;
}

/**
 * Every shingle of some texts, sorted by its top bits and otherwise in order (a counting sort). A hash table that is
 * addressed by those bits is then walked from end to end, which costs a fraction of the cache misses of jumping about.
 */
export class ShingleBatch {
  readonly shingles: Int32Array;
  /** For each shingle, the place of its text in `texts`. */
  readonly owners: Int32Array;
  /** Where each part ends. While the batch is being filled, that is where its next shingle goes. */
  readonly partEnds = new Int32Array(PARTS);

  constructor(readonly texts: readonly DistinctText[]) {
    const partSizes = new Int32Array(PARTS);
    for (const text of texts) addToPartSizes(text, partSizes);
    let total = 0;
    for (let part = 0; part < PARTS; part++) {
      this.partEnds[part] = total;
      total += partSizes[part];
    }
    this.shingles = new Int32Array(total);
    this.owners = new Int32Array(total);
    for (let owner = 0; owner < texts.length; owner++) this.#addToParts(texts[owner], owner);
  }

  /** A generous estimate of how many shingles are distinct. */
  estimateDistinct(): number {
    if (this.shingles.length < LEAST_SAMPLED) return this.shingles.length;
    const sample = this.shingles.subarray(0, this.partEnds[SAMPLED_PARTS - 1]);
    return (new Set(sample).size * SAMPLING_MARGIN * PARTS) / SAMPLED_PARTS;
  }

  #addToParts({ units, partition }: DistinctText, owner: number): void {
    const { shingles, owners, partEnds } = this;
    const count = shingleCount(units);
    for (let at = 0; at < count; at++) {
      const shingle = partitionedShingleAt(units, at, partition);
      const part = partOf(shingle);
      const end = partEnds[part];
      shingles[end] = shingle;
      owners[end] = owner;
      partEnds[part] = end + 1;
    }
  }
}
