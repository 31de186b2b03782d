import { CONFLICT_SIMILARITY } from '../compare/conflicts';
import type { Verifier } from '../compare/verifier';
import { Crowd } from './crowd';
import { ShingleBatch } from './shingle-batch';
import { type SharedLists, ShingleIndex } from './shingle-index';
import { Sieve } from './sieve';
import { Tally } from './tally';
import { UnitSet } from './unit-set';
import type { Wording } from './wording';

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
  readonly #crowd = new Crowd();
  /** The wordings whose links are complete, by id. */
  readonly #linked: (Wording | undefined)[] = [];
  readonly #sieve: Sieve;
  readonly #unitSet = new UnitSet();
  readonly #tally = new Tally();
  readonly #repeats = new Tally();

  constructor(verifier: Verifier, hiddenKinds: readonly string[], frequent = FREQUENT) {
    this.#hiddenKinds = hiddenKinds;
    this.#verifier = verifier;
    this.#sieve = new Sieve(verifier);
    this.#shingles = new ShingleIndex(frequent);
  }

  /** Whether a wording has so many variants that only some of them were verified. */
  isCrowded(wording: Wording): boolean {
    return this.#crowd.has(wording);
  }

  /** `added` is in ascending order of id, above all earlier ones. */
  update(added: readonly Wording[], removed: readonly Wording[]): void {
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

  #unlink(wordings: readonly Wording[]): void {
    const neighbours = new Set<Wording>();
    for (const wording of wordings) {
      for (const link of wording.links) neighbours.add(wording.other(link));
      wording.links = [];
      this.#linked[wording.id] = undefined;
      this.#crowd.delete(wording);
    }
    for (const wording of neighbours)
      wording.links = wording.links.filter((link) => this.#linked[wording.other(link).id]);
  }

  /** Links each wording to those that were linked before it, whose ids are below `limit` or else below its own. */
  #linkAll({ wordings }: ShingleBatch, lists: SharedLists, limit?: number): void {
    for (let i = 0; i < wordings.length; i++) {
      const wording = wordings[i];
      const shingles = this.#shingles.shinglesOf(lists, i);
      this.#shingles.count(shingles.rare, limit ?? wording.id, this.#sieve.add(wording, shingles), this.#tally);
      this.#shingles.count(shingles.repeats, limit ?? wording.id, 0, this.#repeats);
      this.#sieve.sift(wording.id, this.#repeats, this.#tally);
      this.#verifyTally(wording);
      this.#linked[wording.id] = wording;
      this.#crowd.consider(wording, shingles.frequent);
    }
  }

  #verifyTally(wording: Wording): void {
    const { ids, size } = this.#tally;
    for (let i = 0; i < size; i++) this.#unitSet.fetch(this.#linked[ids[i]]?.units);
    for (let i = 0; i < size; i++) {
      const other = this.#linked[ids[i]];
      if (other) this.#verify(wording, other, this.#sieve.bounds[i], false);
    }
  }

  #relinkCrowd(): void {
    for (const wording of this.#crowd.members()) wording.links = wording.links.filter((link) => !link.viaCrowd);
    for (const [wording, near] of this.#crowd.candidates()) {
      for (const link of wording.links) near.delete(wording.other(link));
      for (const other of near) this.#verify(wording, other, Infinity, true);
    }
  }

  /** Rules out most candidates at a fraction of the cost of aligning them. */
  #mayMatch(a: Wording, b: Wording, shinglesAtMost: number): boolean {
    const verifier = this.#verifier;
    if (this.#unitSet.mayShare(a.units, b.units, verifier.unitsNeeded(a.units.length, b.units.length))) return true;
    const spacedWords = Math.min(a.spacedWords, b.spacedWords);
    return (
      shinglesAtMost >= verifier.shinglesForPassage(spacedWords) &&
      this.#unitSet.densityAtMost(a.units, b.units) >= verifier.densityNeeded(spacedWords)
    );
  }

  #verify(a: Wording, b: Wording, shinglesAtMost: number, viaCrowd: boolean): void {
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
