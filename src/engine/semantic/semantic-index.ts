import type { Rewording } from '../index/rewording-provider';
import { type Cosines, rewordingSimilarity, sharesEnoughTerms } from '../matching/rewording';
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

/** An entry that another may be a rewording of, with the cosines of the two. */
interface Candidate extends Cosines {
  entry: Entry;
}

/** The closest candidates that are verified for each text. */
const MOST_VERIFIED = 24;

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
  readonly #neighbours = new NeighbourIndex();
  readonly #scattered = new Scattered();

  constructor(
    readonly tfidf: TfIdf,
    readonly lsa: Lsa | undefined,
  ) {}

  has(id: number): boolean {
    return this.#rowOfId.has(id);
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

  /** Folds an entry in, and returns its rewordings among those before it. */
  add(entry: Entry): Rewording[] {
    const freeRow = this.#freeRows.pop();
    const row = freeRow ?? this.embedded.length;
    const added = { entry, ...this.embed(entry.counts) };
    this.embedded[row] = added;
    this.#rowOfId.set(entry.id, row);
    this.#countHolder(entry, 1);
    if (!entry.units) return [];

    const neighbourRows = this.#neighbours.add(row, added.tfidf);
    const rewordings: Rewording[] = [];
    for (const candidate of this.#closestCandidates(added, neighbourRows)) {
      const other = candidate.entry;
      if (!other.units) continue;
      const similarity = rewordingSimilarity(entry.units, other.units, candidate, this.tfidf.documents);
      if (similarity) rewordings.push({ a: entry.id, b: other.id, similarity });
    }
    return rewordings;
  }

  delete(id: number): void {
    const row = this.#rowOfId.get(id);
    const deleted = row === undefined ? undefined : this.embedded[row];
    if (row === undefined || !deleted) return;
    if (deleted.entry.units) this.#neighbours.delete(row, deleted.tfidf);
    this.#countHolder(deleted.entry, -1);
    this.embedded[row] = undefined;
    this.#rowOfId.delete(id);
    this.#freeRows.push(row);
  }

  #closestCandidates(embedding: Embedding, neighbourRows: readonly number[]): Candidate[] {
    this.#scattered.set(embedding.tfidf);
    const candidates: Candidate[] = [];
    for (const row of neighbourRows) {
      const neighbour = this.embedded[row];
      if (!neighbour) continue;
      const tfidf = this.#scattered.dot(neighbour.tfidf);
      if (!sharesEnoughTerms(tfidf)) continue;
      candidates.push({ entry: neighbour.entry, tfidf, lsa: lsaCosine(embedding, neighbour) });
    }
    candidates.sort((a, b) => b.tfidf - a.tfidf);
    return candidates.slice(0, MOST_VERIFIED);
  }

  #countHolder(entry: Entry, change: number): void {
    const { indices } = entry.counts;
    for (let i = 0; i < indices.length; i++) {
      while (this.#holders.length <= indices[i]) this.#holders.push(0);
      this.#holders[indices[i]] += change;
    }
  }
}
