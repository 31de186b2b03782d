import { CONFLICT_SIMILARITY } from '../conflicts/conflicts';
import type { Verifier } from '../matching/verifier';
import { TemplateVariants } from './candidates/template-variants';
import { ShingleBatch } from './candidates/shingle-batch';
import { type SharedLists, ShingleIndex } from './candidates/shingle-index';
import { CandidateFilter } from './candidates/candidate-filter';
import { OverlapCounter } from './candidates/overlap-counter';
import { OverlapBounds } from '../matching/overlap-bounds';
import type { DistinctText } from './distinct-text';

/** A shingle in more wordings than this finds no pairs, which bounds the work for each paragraph. */
const FREQUENT = 500;

/**
 * Keeps a link between every two wordings that are duplicates. It finds the pairs that share some shingles that are
 * not frequent, and leaves the rest to the crowd. The links depend on the set of wordings, not on how it came about.
 */
export class Linker {
  readonly #verifier: Verifier;
  readonly #hiddenKinds: readonly string[];
  readonly #shingles: ShingleIndex;
  readonly #crowd = new TemplateVariants();
  /** The wordings whose links are complete, by id. */
  readonly #linked: (DistinctText | undefined)[] = [];
  readonly #sieve: CandidateFilter;
  readonly #unitSet = new OverlapBounds();
  readonly #tally = new OverlapCounter();
  readonly #repeats = new OverlapCounter();

  constructor(verifier: Verifier, hiddenKinds: readonly string[], frequent = FREQUENT) {
    this.#hiddenKinds = hiddenKinds;
    this.#verifier = verifier;
    this.#sieve = new CandidateFilter(verifier);
    this.#shingles = new ShingleIndex(frequent);
  }

  /** Whether a wording has so many variants that only some of them were verified. */
  isCapped(distinctText: DistinctText): boolean {
    return this.#crowd.has(distinctText);
  }

  /** `added` is in ascending order of id, above all earlier ones. */
  update(added: readonly DistinctText[], removed: readonly DistinctText[]): void {
    const affectedIds = new Set<number>();
    this.#shingles.remove(removed, affectedIds);
    const batch = new ShingleBatch(added);
    const lists = this.#shingles.add(batch, affectedIds);
    // A shingle that becomes frequent, or stops being so, changes which pairs its holders can find.
    const affected = [...affectedIds].flatMap((id) => this.#linked[id] ?? []);
    this.#unlink([...removed, ...affected]);

    const ids = Math.max(this.#linked.length, (added.at(-1)?.id ?? 0) + 1);
    this.#sieve.reserve(ids);
    this.#tally.reserve(ids);
    this.#repeats.reserve(ids);
    const again = new ShingleBatch(affected);
    this.#linkAll(again, this.#shingles.lookUp(again), ids);
    this.#linkAll(batch, lists);
    if (this.#crowd.changed) this.#relinkCrowd();
  }

  #unlink(distinctTexts: readonly DistinctText[]): void {
    const neighbours = new Set<DistinctText>();
    for (const distinctText of distinctTexts) {
      for (const link of distinctText.links) neighbours.add(distinctText.other(link));
      distinctText.links = [];
      this.#linked[distinctText.id] = undefined;
      this.#crowd.delete(distinctText);
    }
    for (const distinctText of neighbours)
      distinctText.links = distinctText.links.filter((link) => this.#linked[distinctText.other(link).id]);
  }

  /** Links each wording to those that were linked before it, whose ids are below `limit` or else below its own. */
  #linkAll({ distinctTexts }: ShingleBatch, lists: SharedLists, limit?: number): void {
    for (let i = 0; i < distinctTexts.length; i++) {
      const distinctText = distinctTexts[i];
      const shingles = this.#shingles.shinglesOf(lists, i);
      this.#shingles.count(
        shingles.rare,
        limit ?? distinctText.id,
        this.#sieve.add(distinctText, shingles),
        this.#tally,
      );
      this.#shingles.count(shingles.repeats, limit ?? distinctText.id, 0, this.#repeats);
      this.#sieve.sift(distinctText.id, this.#repeats, this.#tally);
      this.#verifyTally(distinctText);
      this.#linked[distinctText.id] = distinctText;
      this.#crowd.consider(distinctText, shingles.frequent);
    }
  }

  #verifyTally(distinctText: DistinctText): void {
    const { ids, size } = this.#tally;
    for (let i = 0; i < size; i++) this.#unitSet.fetch(this.#linked[ids[i]]?.units);
    for (let i = 0; i < size; i++) {
      const other = this.#linked[ids[i]];
      if (other) this.#verify(distinctText, other, this.#sieve.bounds[i], false);
    }
  }

  #relinkCrowd(): void {
    for (const distinctText of this.#crowd.members())
      distinctText.links = distinctText.links.filter((link) => !link.viaCrowd);
    for (const [distinctText, near] of this.#crowd.candidates()) {
      for (const link of distinctText.links) near.delete(distinctText.other(link));
      for (const other of near) this.#verify(distinctText, other, Infinity, true);
    }
  }

  /** Rules out most candidates at a fraction of the cost of aligning them. */
  #mayMatch(a: DistinctText, b: DistinctText, shinglesAtMost: number): boolean {
    const verifier = this.#verifier;
    if (this.#unitSet.mayShare(a.units, b.units, verifier.unitsNeeded(a.units.length, b.units.length))) return true;
    const spacedWords = Math.min(a.spacedWords, b.spacedWords);
    return (
      shinglesAtMost >= verifier.shinglesForPassage(spacedWords) &&
      this.#unitSet.densityAtMost(a.units, b.units) >= verifier.densityNeeded(spacedWords)
    );
  }

  #verify(a: DistinctText, b: DistinctText, shinglesAtMost: number, viaCrowd: boolean): void {
    const verdict =
      a.zone === b.zone && this.#mayMatch(a, b, shinglesAtMost) ? this.#verifier.verify(a.units, b.units) : undefined;
    if (!verdict) return;
    const onlyAsConflict = this.#hiddenKinds.includes(verdict.kind);
    const agrees = this.#hiddenKinds.includes('conflict') || verdict.similarity < CONFLICT_SIMILARITY;
    if (onlyAsConflict && agrees) return;
    const link = { a, b, verdict, viaCrowd, onlyWithinFile: false, onlyAsConflict, agrees };
    a.links.push(link);
    b.links.push(link);
    a.ranked = b.ranked = false;
  }
}
