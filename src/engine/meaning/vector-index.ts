import { withCapacity } from '../math/arrays';
import { popcount } from '../math/bits';
import { addScaled, type Dense, dot } from '../math/vectors';

export interface Neighbour<Item> {
  item: Item;
  cosine: number;
}

/** For n items there are this many times √n cells. */
const CELLS_PER_ROOT = 3;
/** An item near the border of two cells is found from both. */
const CELLS_PER_ITEM = 2;
const PROBED_CELLS = 20;
/** This many times the wanted neighbours are chosen by their signs, and then ranked by their cosines. */
const SHORTLIST_FACTOR = 2;
const BITS = 32;

/** Keeps the entries that are offered with the least distances, each once, and of equal ones the earliest. */
class Closest<Entry> {
  readonly entries: Entry[] = [];
  /** An entry is kept only if its distance is below this. */
  limit = Infinity;
  readonly #distances: number[] = [];

  constructor(readonly capacity: number) {}

  offer(entry: Entry, distance: number): void {
    if (this.entries.includes(entry)) return;
    const distances = this.#distances;
    let at = Math.min(distances.length, this.capacity - 1);
    for (; at > 0 && distances[at - 1] > distance; at--) {
      distances[at] = distances[at - 1];
      this.entries[at] = this.entries[at - 1];
    }
    distances[at] = distance;
    this.entries[at] = entry;
    if (distances.length === this.capacity) this.limit = distances[this.capacity - 1];
  }
}

/** Entries with their signs, which stand in one array so that a search reads straight through it. */
class SignedList<Entry> {
  readonly #entries: Entry[] = [];
  #signs: Int32Array = new Int32Array(0);

  add(entry: Entry, signs: Int32Array): void {
    const start = this.#entries.length * signs.length;
    this.#signs = withCapacity(this.#signs, start + signs.length);
    this.#signs.set(signs, start);
    this.#entries.push(entry);
  }

  delete(entry: Entry, width: number): void {
    const at = this.#entries.lastIndexOf(entry);
    if (at < 0) return;
    this.#signs.copyWithin(at * width, (at + 1) * width);
    this.#entries.splice(at, 1);
  }

  /** Offers each entry at the number of signs in which it differs. */
  offerTo(closest: Closest<Entry>, signs: Int32Array, admits?: (entry: Entry) => boolean): void {
    const all = this.#signs;
    const width = signs.length;
    for (let i = 0; i < this.#entries.length; i++) {
      let distance = 0;
      for (let word = 0; word < width; word++) distance += popcount(signs[word] ^ all[i * width + word]);
      if (distance < closest.limit && admits?.(this.#entries[i]) !== false) closest.offer(this.#entries[i], distance);
    }
  }
}

/**
 * Finds the vectors nearest to one, in about √n steps: an inverted file (Jégou, Douze and Schmid, 2011) whose cells lie
 * around a sample of the items. Until the last step a vector is only the signs of its differences from the mean.
 */
export class VectorIndex<Item extends { vector: Dense }> {
  readonly #mean: Dense;
  readonly #cells = new SignedList<SignedList<Item>>();

  /** Lays the cells out for some items, of which there is at least one. It adds none of them. */
  constructor(items: readonly Item[]) {
    this.#mean = new Float32Array(items[0].vector.length);
    for (const { vector } of items) addScaled(this.#mean, 0, vector, 0, vector.length, 1 / items.length);
    const count = Math.min(Math.ceil(CELLS_PER_ROOT * Math.sqrt(items.length)), items.length);
    for (let i = 0; i < count; i++) {
      const pivot = items[Math.floor((i * items.length) / count)];
      this.#cells.add(new SignedList(), this.#signsOf(pivot.vector));
    }
  }

  add(item: Item): void {
    const signs = this.#signsOf(item.vector);
    for (const cell of this.#cellsNear(signs, CELLS_PER_ITEM)) cell.add(item, signs);
  }

  delete(item: Item): void {
    const signs = this.#signsOf(item.vector);
    for (const cell of this.#cellsNear(signs, CELLS_PER_ITEM)) cell.delete(item, signs.length);
  }

  /** The nearest first. */
  neighboursOf({ vector }: Item, count: number, admits: (item: Item) => boolean): Neighbour<Item>[] {
    const signs = this.#signsOf(vector);
    const shortlist = new Closest<Item>(count * SHORTLIST_FACTOR);
    for (const cell of this.#cellsNear(signs, PROBED_CELLS)) cell.offerTo(shortlist, signs, admits);
    const neighbours = shortlist.entries.map((item) => ({ item, cosine: dot(vector, item.vector) }));
    return neighbours.sort((a, b) => b.cosine - a.cosine).slice(0, count);
  }

  #cellsNear(signs: Int32Array, count: number): SignedList<Item>[] {
    const closest = new Closest<SignedList<Item>>(count);
    this.#cells.offerTo(closest, signs);
    return closest.entries;
  }

  #signsOf(vector: Dense): Int32Array {
    const mean = this.#mean;
    const signs = new Int32Array(Math.ceil(vector.length / BITS));
    for (let i = 0; i < vector.length; i++) signs[Math.floor(i / BITS)] |= Number(vector[i] > mean[i]) << (i % BITS);
    return signs;
  }
}
