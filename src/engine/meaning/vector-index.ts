import { popcount } from '../math/bits';
import { addScaled, type Dense, dot } from '../math/vectors';

export interface Neighbour<Item> {
  item: Item;
  cosine: number;
}

interface Filed<Item> {
  item: Item;
  signs: Int32Array;
  cells: Cell<Item>[];
  /** The last search that met it. */
  visit: number;
}

interface Cell<Item> {
  pivot: Int32Array;
  members: Filed<Item>[];
}

/** An item near the border of two cells is found from both. */
const CELLS_PER_ITEM = 2;
const PROBED_CELLS = 16;
/** This many times the wanted neighbours are chosen by their signs, and then ranked by their cosines. */
const SHORTLIST_FACTOR = 3;
const BITS = 32;

function distanceOf(a: Int32Array, b: Int32Array): number {
  let distance = 0;
  for (let i = 0; i < a.length; i++) distance += popcount(a[i] ^ b[i]);
  return distance;
}

/** Keeps the entries that are offered with the least distances, and of equal ones the earliest. */
class Closest<Entry> {
  readonly entries: Entry[] = [];
  readonly #distances: number[] = [];

  constructor(readonly capacity: number) {}

  offer(entry: Entry, distance: number): void {
    const distances = this.#distances;
    if (distances.length === this.capacity && distance >= distances[this.capacity - 1]) return;
    let at = Math.min(distances.length, this.capacity - 1);
    for (; at > 0 && distances[at - 1] > distance; at--) {
      distances[at] = distances[at - 1];
      this.entries[at] = this.entries[at - 1];
    }
    distances[at] = distance;
    this.entries[at] = entry;
  }
}

/**
 * Finds the vectors nearest to one, in about √n steps: an inverted file (Jégou, Douze and Schmid, 2011) whose cells lie
 * around a sample of the items. Until the last step a vector is only the signs of its differences from the mean.
 */
export class VectorIndex<Item extends { vector: Dense }> {
  readonly #mean: Dense;
  readonly #cells: Cell<Item>[];
  readonly #filed = new Map<Item, Filed<Item>>();
  #visit = 0;

  /** Lays the cells out for some items, of which there is at least one. It adds none of them. */
  constructor(items: readonly Item[]) {
    this.#mean = new Float32Array(items[0].vector.length);
    for (const { vector } of items) addScaled(this.#mean, 0, vector, 0, vector.length, 1 / items.length);
    const count = Math.ceil(Math.sqrt(items.length));
    this.#cells = Array.from({ length: count }, (_, i) => ({
      pivot: this.#signsOf(items[Math.floor((i * items.length) / count)].vector),
      members: [],
    }));
  }

  add(item: Item): void {
    const signs = this.#signsOf(item.vector);
    const filed = { item, signs, cells: this.#cellsNear(signs, CELLS_PER_ITEM), visit: 0 };
    for (const { members } of filed.cells) members.push(filed);
    this.#filed.set(item, filed);
  }

  delete(item: Item): void {
    const filed = this.#filed.get(item);
    if (!filed) return;
    for (const { members } of filed.cells) members.splice(members.lastIndexOf(filed), 1);
    this.#filed.delete(item);
  }

  /** The nearest first. */
  neighboursOf({ vector }: Item, count: number, admits: (item: Item) => boolean): Neighbour<Item>[] {
    const signs = this.#signsOf(vector);
    const shortlist = new Closest<Item>(count * SHORTLIST_FACTOR);
    this.#visit++;
    for (const { members } of this.#cellsNear(signs, PROBED_CELLS)) {
      for (const member of members) {
        if (member.visit === this.#visit) continue;
        member.visit = this.#visit;
        if (admits(member.item)) shortlist.offer(member.item, distanceOf(signs, member.signs));
      }
    }
    const neighbours = shortlist.entries.map((item) => ({ item, cosine: dot(vector, item.vector) }));
    return neighbours.sort((a, b) => b.cosine - a.cosine).slice(0, count);
  }

  #cellsNear(signs: Int32Array, count: number): Cell<Item>[] {
    const closest = new Closest<Cell<Item>>(count);
    for (const cell of this.#cells) closest.offer(cell, distanceOf(signs, cell.pivot));
    return closest.entries;
  }

  #signsOf(vector: Dense): Int32Array {
    const signs = new Int32Array(Math.ceil(vector.length / BITS));
    for (let i = 0; i < vector.length; i++) {
      signs[Math.floor(i / BITS)] |= Number(vector[i] > this.#mean[i]) << (i % BITS);
    }
    return signs;
  }
}
