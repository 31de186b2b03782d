import { type Cosines, rewordingSimilarity, sharesEnoughTerms } from '../matching/rewording';
import type { Rewording } from '../index/rewording-provider';
import type { Lsa } from './lsa';
import type { TfIdf } from './tfidf';
import { type Dense, dot, Scattered, type Sparse } from '../math/vectors';
import { NeighbourIndex } from './neighbour-index';

/** A text of the corpus, apart from any model. */
export interface Entry {
  id: number;
  text: string;
  counts: Sparse;
  /** Missing for a heading or a short block, which is searched but not compared. */
  units: Int32Array | undefined;
}

export interface Embedding {
  tfidf: Sparse;
  lsa: Dense | undefined;
}

export interface Embedded extends Embedding {
  entry: Entry;
}

/** The closest candidates that are verified for each text. */
const MOST_VERIFIED = 24;

export function lsaCosine(a: Embedding, b: Embedding): number | undefined {
  return a.lsa && b.lsa && dot(a.lsa, b.lsa);
}

/** The entries as one fitted model sees them. */
export class SemanticIndex {
  /** By slot. A deleted entry's slot is used again. */
  readonly embedded: (Embedded | undefined)[] = [];
  /** By term, the entries that have it. */
  readonly #holders: number[] = [];
  readonly #slots = new Map<number, number>();
  readonly #freeSlots: number[] = [];
  readonly #neighbours = new NeighbourIndex();
  readonly #scattered = new Scattered();

  constructor(
    readonly tfidf: TfIdf,
    readonly lsa: Lsa | undefined,
  ) {}

  has(id: number): boolean {
    return this.#slots.has(id);
  }

  hasTerm(term: number): boolean {
    return (this.#holders.at(term) ?? 0) > 0;
  }

  ids(): number[] {
    return [...this.#slots.keys()];
  }

  embed(counts: Sparse): Embedding {
    const tfidf = this.tfidf.weigh(counts);
    return { tfidf, lsa: this.lsa?.project(tfidf) };
  }

  /** Folds an entry in, and returns its rewordings among those before it. */
  add(entry: Entry): Rewording[] {
    const slot = this.#freeSlots.pop() ?? this.embedded.length;
    const added = (this.embedded[slot] = { entry, ...this.embed(entry.counts) });
    this.#slots.set(entry.id, slot);
    this.#countHolder(entry, 1);
    if (!entry.units) return [];

    const scattered = this.#scattered.set(added.tfidf);
    const candidates: (Cosines & { other: Entry })[] = [];
    for (const neighbour of this.#neighbours.add(slot, added.tfidf)) {
      const other = this.embedded[neighbour];
      const tfidf = other ? scattered.dot(other.tfidf) : 0;
      if (other && sharesEnoughTerms(tfidf))
        candidates.push({ other: other.entry, tfidf, lsa: lsaCosine(added, other) });
    }
    const rewordings: Rewording[] = [];
    for (const candidate of candidates.sort((a, b) => b.tfidf - a.tfidf).slice(0, MOST_VERIFIED)) {
      const similarity =
        candidate.other.units &&
        rewordingSimilarity(entry.units, candidate.other.units, candidate, this.tfidf.documents);
      if (similarity) rewordings.push({ a: entry.id, b: candidate.other.id, similarity });
    }
    return rewordings;
  }

  delete(id: number): void {
    const slot = this.#slots.get(id);
    if (slot === undefined) return;
    const deleted = this.embedded[slot];
    if (deleted?.entry.units) this.#neighbours.delete(slot, deleted.tfidf);
    if (deleted) this.#countHolder(deleted.entry, -1);
    this.embedded[slot] = undefined;
    this.#slots.delete(id);
    this.#freeSlots.push(slot);
  }

  #countHolder({ counts: { indices } }: Entry, change: number): void {
    for (let i = 0; i < indices.length; i++) {
      while (this.#holders.length <= indices[i]) this.#holders.push(0);
      this.#holders[indices[i]] += change;
    }
  }
}
