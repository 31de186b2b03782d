import { dot } from '../math/vectors';
import { couldSayTheSame, judge, type Judgement, SAME_TOPIC, type Statement } from './judge';
import { type Neighbour, VectorIndex } from './vector-index';

/** A statement of the text that has this id. */
export interface OwnedStatement extends Statement {
  owner: number;
}

export interface Partner extends Judgement {
  own: OwnedStatement;
  other: OwnedStatement;
}

const NEIGHBOURS = 12;
/** The nearest ones that are judged. */
const MOST_JUDGED = 6;
/** The other neighbours that a pair must stand out from. */
const BACKGROUND_SIZE = 4;
/** A pair that does not stand out at all is two of a kind, however close. */
const LEAST_MARGIN = 0.03;
/** A neighbour this close to either text is a copy of it, and says nothing against the pair. */
const COPY_COSINE = 0.95;

/** Finds the statements that say the same as one, among those of other texts. */
export class Partners {
  readonly #index: VectorIndex<OwnedStatement>;
  readonly #neighbours = new Map<OwnedStatement, Neighbour<OwnedStatement>[]>();

  /** As for a `VectorIndex`. */
  constructor(statements: readonly OwnedStatement[]) {
    this.#index = new VectorIndex(statements);
  }

  add(statement: OwnedStatement): void {
    this.#index.add(statement);
    if (this.#neighbours.size > 0) this.#neighbours.clear();
  }

  delete(statement: OwnedStatement): void {
    this.#index.delete(statement);
    if (this.#neighbours.size > 0) this.#neighbours.clear();
  }

  of(own: OwnedStatement): Partner[] {
    const nearest = this.#neighboursOf(own).slice(0, MOST_JUDGED);
    return nearest.flatMap(({ item: other, cosine }) => {
      const ownBackground = this.#backgroundOf(own, other);
      // The other's neighbours are costly to find, and most pairs fail whatever those are.
      if (!couldSayTheSame(cosine, (ownBackground + SAME_TOPIC) / 2)) return [];
      const background = (ownBackground + this.#backgroundOf(other, own)) / 2;
      if (cosine - background < LEAST_MARGIN || !couldSayTheSame(cosine, background)) return [];
      const judgement = judge(own, other, background);
      return judgement.excess >= 0 ? { ...judgement, own, other } : [];
    });
  }

  /** The mean cosine of a statement's nearest neighbours, apart from its partner and copies of the two. */
  #backgroundOf(statement: OwnedStatement, partner: OwnedStatement): number {
    const cosines: number[] = [];
    for (const { item, cosine } of this.#neighboursOf(statement)) {
      const isCopy = cosine >= COPY_COSINE || dot(item.vector, partner.vector) >= COPY_COSINE;
      if (!isCopy && item.owner !== partner.owner) cosines.push(Math.max(cosine, SAME_TOPIC));
      if (cosines.length === BACKGROUND_SIZE) break;
    }
    const missing = BACKGROUND_SIZE - cosines.length;
    return cosines.reduce((sum, cosine) => sum + cosine, missing * SAME_TOPIC) / BACKGROUND_SIZE;
  }

  #neighboursOf(statement: OwnedStatement): Neighbour<OwnedStatement>[] {
    const neighbours =
      this.#neighbours.get(statement) ??
      this.#index.neighboursOf(statement, NEIGHBOURS, ({ owner }) => owner !== statement.owner);
    this.#neighbours.set(statement, neighbours);
    return neighbours;
  }
}
