/** `array` itself if it holds `length` values, or else a copy with room to spare. */
export function withCapacity(array: Int32Array, length: number): Int32Array {
  if (length <= array.length) return array;
  const grown = new Int32Array(Math.max(length, array.length * 2));
  grown.set(array);
  return grown;
}

const FEWEST_SLOTS = 16;

/** The number of bits that address a hash table of at least `slots` slots. */
export function addressBits(slots: number): number {
  return 32 - Math.clz32(Math.max(slots, FEWEST_SLOTS) - 1);
}

/** How many values of an ascending array are at most `value`. */
export function countAtMost(sorted: ArrayLike<number>, value: number): number {
  let low = 0;
  let high = sorted.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (sorted[middle] <= value) low = middle + 1;
    else high = middle;
  }
  return low;
}

const CHUNK_LENGTH = 1 << 14;
/** A longer array gets a buffer of its own, since it could leave much of a chunk unused. */
const LONGEST_POOLED = CHUNK_LENGTH / 8;

/** Cuts small arrays out of shared chunks, since a buffer each costs more than the values in it. */
export class ArrayPool {
  #chunk = new ArrayBuffer(0);
  #used = CHUNK_LENGTH;

  copy(values: Int32Array): Int32Array {
    const { length } = values;
    if (length > LONGEST_POOLED) return values.slice();
    if (this.#used + length >= CHUNK_LENGTH) {
      this.#chunk = new ArrayBuffer(CHUNK_LENGTH * Int32Array.BYTES_PER_ELEMENT);
      this.#used = 0;
    }
    const copy = new Int32Array(this.#chunk, this.#used * Int32Array.BYTES_PER_ELEMENT, length);
    copy.set(values);
    this.#used += length;
    return copy;
  }
}

/** Keys and items stay in the order in which they came. */
export function groupBy<Item, Key>(items: Iterable<Item>, keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}
