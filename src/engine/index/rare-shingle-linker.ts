import type { MatchBars } from '../matching/match-bars';
import { withCapacity } from '../math/arrays';
import { CandidateFilter } from './candidates/candidate-filter';
import { OverlapCounter } from './candidates/overlap-counter';
import { ShingleIndex } from './candidates/shingle-index';
import type { DistinctText } from './distinct-text';
import type { PairLinker } from './pair-linker';

/** Links the texts that share enough rare shingles. A text is *complete* once it has been held against all others. */
export class RareShingleLinker {
  completeCount = 0;
  readonly #pairs: PairLinker;
  readonly #shingles: ShingleIndex;
  readonly #filter: CandidateFilter;
  /** These three are by id. */
  readonly #texts: (DistinctText | undefined)[] = [];
  #completeFlags: Int32Array = new Int32Array(0);
  #frequentSums: Int32Array = new Int32Array(0);
  #textCount = 0;
  /** Every text below this id is complete. When texts are asked about in order, that halves the counting. */
  #firstIncompleteId = 0;
  /** For the text that is being linked, the distinct rare shingles that each other text shares with it. */
  readonly #candidates = new OverlapCounter();
  /** The further times that it has those shingles. */
  readonly #repeats = new OverlapCounter();

  constructor(pairs: PairLinker, bars: MatchBars, mostHolders: number) {
    this.#pairs = pairs;
    this.#filter = new CandidateFilter(bars);
    this.#shingles = new ShingleIndex(mostHolders);
  }

  get isComplete(): boolean {
    return this.completeCount === this.#textCount;
  }

  texts(): DistinctText[] {
    return this.#texts.filter((text) => text !== undefined);
  }

  /** A hash of which of a text's shingles are frequent. While it holds, so do the text's links to others like it. */
  frequentSumOf({ id }: DistinctText): number {
    return this.#frequentSums[id];
  }

  /** Returns the other texts that have gained or lost a frequent shingle. They and the new ones need a `profile`. */
  index(added: readonly DistinctText[], removed: readonly DistinctText[]): DistinctText[] {
    const affectedIds = new Set<number>();
    this.#shingles.remove(removed, affectedIds);
    this.#shingles.add(added, affectedIds);
    for (const text of removed) this.#texts[text.id] = undefined;
    const affected = [...affectedIds].flatMap((id) => this.#texts[id] ?? []);
    for (const text of [...removed, ...affected]) this.#markIncomplete(text);
    for (const text of added) this.#texts[text.id] = text;
    this.#textCount += added.length - removed.length;
    this.#reserve(this.#texts.length);
    return affected;
  }

  /** Notes what a text must share to be another's candidate. Returns its frequent shingles. */
  profile(text: DistinctText): number[] {
    const frequent = this.#shingles.frequentShinglesOf(text);
    this.#filter.record(text, frequent);
    this.#frequentSums[text.id] = frequent.reduce((sum, shingle) => (sum + shingle) | 0, 0);
    return frequent;
  }

  /** A complete text has its links to this one already. */
  complete(text: DistinctText): void {
    if (this.#completeFlags[text.id] === 1 || this.#texts[text.id] !== text) return;
    while (this.#needsNoLinking(this.#firstIncompleteId)) this.#firstIncompleteId++;
    this.#link(text, this.#firstIncompleteId, (id) => this.#completeFlags[id] === 1);
    this.markComplete(text);
  }

  /** Completes texts that the complete ones have not met, which keeps those complete. */
  linkToAll(texts: readonly DistinctText[]): void {
    const doneIds = new Set<number>();
    for (const text of texts) {
      this.#link(text, 0, (id) => doneIds.has(id));
      doneIds.add(text.id);
      this.markComplete(text);
    }
  }

  /** Holds a text against those after it. Once that is done for each text, here or elsewhere, all are complete. */
  linkToLater(text: DistinctText): void {
    this.#link(text, text.id + 1, () => false);
  }

  markComplete({ id }: DistinctText): void {
    this.#completeFlags[id] = 1;
    this.completeCount++;
    if (this.isComplete) this.#shingles.forgetLastBatch();
  }

  forgetLinks(): void {
    this.#completeFlags.fill(0);
    this.completeCount = 0;
    this.#firstIncompleteId = 0;
  }

  #needsNoLinking(id: number): boolean {
    return this.#completeFlags[id] === 1 || this.#texts[id] === undefined;
  }

  #markIncomplete({ id }: DistinctText): void {
    this.completeCount -= this.#completeFlags[id];
    this.#completeFlags[id] = 0;
  }

  /** Makes room for the ids below `limit`. */
  #reserve(limit: number): void {
    this.#completeFlags = withCapacity(this.#completeFlags, limit);
    this.#frequentSums = withCapacity(this.#frequentSums, limit);
    this.#filter.reserve(limit);
    this.#candidates.reserve(limit);
    this.#repeats.reserve(limit);
  }

  /** Holds a text against the others from an id up, but for those that it has met. */
  #link(text: DistinctText, lowestId: number, hasMet: (id: number) => boolean): void {
    const shingles = this.#shingles.sharedShinglesOf(text);
    const fewestRare = this.#filter.fewestRareShared(text, shingles);
    this.#shingles.countHolders(shingles.rare, lowestId, fewestRare, this.#candidates);
    this.#shingles.countHolders(shingles.repeats, lowestId, 0, this.#repeats);
    this.#filter.narrow(text.id, this.#candidates, this.#repeats);

    const { ids, size } = this.#candidates;
    const unmetWith = (id: number): DistinctText | undefined =>
      id === text.id || hasMet(id) ? undefined : this.#texts[id];
    for (let i = 0; i < size; i++) {
      const other = unmetWith(ids[i]);
      if (other) this.#pairs.prefetch(other);
    }
    for (let i = 0; i < size; i++) {
      const other = unmetWith(ids[i]);
      if (other) this.#pairs.link(text, other, this.#filter.sharedAtMost[i], false);
    }
  }
}
