import { LEAST_TFIDF, RewordingCandidate } from '../matching/rewording';
import { type Dense, dot, Scattered, type Sparse } from '../math/vectors';
import type { Lsa } from './lsa';
import { NeighbourIndex } from './neighbour-index';
import type { TfIdf } from './tfidf';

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

/** A paragraph that lies near another. */
export interface Neighbour {
  id: number;
  pair: RewordingCandidate;
}

export function lsaCosine(a: Embedding, b: Embedding): number | undefined {
  return a.lsa && b.lsa && dot(a.lsa, b.lsa);
}

/** The entries as one fitted model sees them. */
export class SemanticIndex {
  /** By row. A deleted entry's row is used again. */
  readonly embedded: (Embedded | undefined)[] = [];
  /** By term, the number of entries that have it. */
  readonly #holders: number[] = [];
  readonly #rowOfId = new Map<number, number>();
  readonly #freeRows: number[] = [];
  readonly #neighbours: NeighbourIndex;
  readonly #scattered = new Scattered();

  /** `soughtShare` is the share of the paragraphs whose neighbours will be asked for. */
  constructor(
    readonly tfidf: TfIdf,
    readonly lsa: Lsa | undefined,
    soughtShare = 1,
  ) {
    this.#neighbours = new NeighbourIndex(tfidf.holders, soughtShare);
  }

  has(id: number): boolean {
    return this.#rowOfId.has(id);
  }

  get(id: number): Embedded | undefined {
    const row = this.#rowOfId.get(id);
    return row === undefined ? undefined : this.embedded[row];
  }

  hasTerm(term: number): boolean {
    return (this.#holders.at(term) ?? 0) > 0;
  }

  ids(): number[] {
    return [...this.#rowOfId.keys()];
  }

  embed(counts: Sparse): Embedding {
    const tfidf = this.tfidf.weigh(counts);
    return { tfidf, lsa: this.lsa?.project(tfidf) };
  }

  /** Folds an entry in. */
  add(entry: Entry): void {
    const freeRow = this.#freeRows.pop();
    const row = freeRow ?? this.embedded.length;
    const added = { entry, ...this.embed(entry.counts) };
    this.embedded[row] = added;
    this.#rowOfId.set(entry.id, row);
    this.#countHolder(entry, 1);
    if (entry.units) this.#neighbours.add(row, added.tfidf);
  }

  delete(id: number): void {
    const row = this.#rowOfId.get(id);
    const deleted = this.get(id);
    if (row === undefined || !deleted) return;
    if (deleted.entry.units) this.#neighbours.delete(row, deleted.tfidf);
    this.#countHolder(deleted.entry, -1);
    this.embedded[row] = undefined;
    this.#rowOfId.delete(id);
    this.#freeRows.push(row);
  }

  /** The paragraphs that share most terms with one, the closest first. A text that is no paragraph has none. */
  neighboursOf(id: number): Neighbour[] {
    const own = this.get(id);
    const units = own?.entry.units;
    if (!own || !units) return [];
    this.#scattered.set(own.tfidf);
    const neighbours: Neighbour[] = [];
    for (const row of this.#neighbours.near(own.tfidf)) {
      const other = this.embedded[row];
      if (!other?.entry.units || other === own) continue;
      const tfidf = this.#scattered.dot(other.tfidf);
      if (tfidf < LEAST_TFIDF) continue;
      const pair = new RewordingCandidate(units, other.entry.units, tfidf, () => lsaCosine(own, other));
      neighbours.push({ id: other.entry.id, pair });
    }
    return neighbours.sort((a, b) => b.pair.tfidf - a.pair.tfidf);
  }

  #countHolder(entry: Entry, change: number): void {
    const { indices } = entry.counts;
    for (let i = 0; i < indices.length; i++) {
      while (this.#holders.length <= indices[i]) this.#holders.push(0);
      this.#holders[indices[i]] += change;
    }
  }
}
