import type { Verifier } from '../compare/verifier';
import { withCapacity } from '../math/arrays';
import { popcount } from '../math/hash';
import { Crowd } from './crowd';
import { ShingleBatch } from './shingle-batch';
import { ShingleIndex, type Uncounted } from './shingle-index';
import { Tally } from './tally';
import { UnitSet } from './unit-set';
import type { Wording } from './wording';

/** A shingle in more wordings than this finds no pairs, which bounds the work for each paragraph. */
export const FREQUENT = 500;

/** What is kept of each wording, by id, to rule out a candidate without touching it. */
const LENGTH = 0;
/** One bit for each frequent shingle, and how many of them fell on a bit that was already set. */
const FREQUENT_BITS = 1;
const FREQUENT_OVERFLOW = 2;
const SPACED_WORDS = 3;
const FIELDS = 4;

/** The part of a pair's shingles that must be rare. Long texts share a few of those, and many frequent ones, by chance. */
const LEAST_RARE = 1 / 3;

function fewestRare(length: number): number {
  return Math.min(Math.max(length >> 4, 1), 4);
}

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
  #summaries: Int32Array = new Int32Array(0);
  readonly #unitSet = new UnitSet();
  readonly #tally = new Tally();

  constructor(verifier: Verifier, hiddenKinds: readonly string[], frequent = FREQUENT) {
    this.#hiddenKinds = hiddenKinds;
    this.#verifier = verifier;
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
    this.#shingles.add(batch, affectedIds);
    // A shingle that becomes frequent, or stops being so, changes which pairs its holders can find.
    const affected = [...affectedIds].flatMap((id) => this.#linked[id] ?? []);
    this.#unlink([...removed, ...affected]);

    const ids = Math.max(this.#linked.length, (added.at(-1)?.id ?? 0) + 1);
    this.#summaries = withCapacity(this.#summaries, ids * FIELDS);
    this.#tally.reserve(ids);
    this.#linkAll(new ShingleBatch(affected), ids);
    this.#linkAll(batch);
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
    for (const wording of neighbours) wording.links = wording.links.filter((link) => this.#linked[wording.other(link).id]);
  }

  /** Links each wording to those that were linked before it, whose ids are below `limit` or else below its own. */
  #linkAll(batch: ShingleBatch, limit?: number): void {
    const lists = this.#shingles.lookUp(batch);
    batch.wordings.forEach((wording, i) => {
      this.#link(wording, this.#shingles.count(lists, i, limit ?? wording.id, fewestRare(wording.units.length), this.#tally));
    });
  }

  /** Verifies the holders in the tally that could share enough with a wording. */
  #link(wording: Wording, { frequent, repeats }: Uncounted): void {
    const { id, units, spacedWords: spaced } = wording;
    const summaries = this.#summaries;
    const tally = this.#tally;
    const fewest = this.#verifier.fewestShingles(units.length);
    let bits = 0;
    for (const shingle of frequent) bits |= 1 << (shingle >>> 27);
    const overflow = frequent.length - popcount(bits);

    for (let i = 0; i < tally.size; i++) {
      const holder = tally.ids[i];
      const at = holder * FIELDS;
      const rare = tally.countOf(holder);
      const length = summaries[at + LENGTH];
      const sharedAtMost = rare + repeats + popcount(bits & summaries[at + FREQUENT_BITS]) + Math.min(overflow, summaries[at + FREQUENT_OVERFLOW]);
      if (sharedAtMost < fewest || rare < fewestRare(length)) continue;
      const needed = this.#verifier.shinglesNeeded(units.length, length, Math.min(spaced, summaries[at + SPACED_WORDS]));
      const other = sharedAtMost >= needed && rare >= Math.floor(needed * LEAST_RARE) ? this.#linked[holder] : undefined;
      if (other) this.#verify(wording, other, false);
    }

    summaries[id * FIELDS + LENGTH] = units.length;
    summaries[id * FIELDS + SPACED_WORDS] = spaced;
    summaries[id * FIELDS + FREQUENT_BITS] = bits;
    summaries[id * FIELDS + FREQUENT_OVERFLOW] = overflow;
    this.#linked[id] = wording;
    this.#crowd.consider(wording, frequent);
  }

  #relinkCrowd(): void {
    for (const wording of this.#crowd.members()) wording.links = wording.links.filter((link) => !link.viaCrowd);
    for (const [wording, near] of this.#crowd.candidates()) {
      for (const link of wording.links) near.delete(wording.other(link));
      for (const other of near) this.#verify(wording, other, true);
    }
  }

  /** Rules out most candidates at a fraction of the cost of aligning them. */
  #mayMatch(a: Wording, b: Wording): boolean {
    const spacedWords = Math.min(a.spacedWords, b.spacedWords);
    const shingles = this.#unitSet.shinglesAtMost(a.units, b.units);
    if (shingles < this.#verifier.shinglesNeeded(a.units.length, b.units.length, spacedWords)) return false;
    const unitsNeeded = this.#verifier.unitsNeeded(a.units.length, b.units.length, shingles, spacedWords);
    return unitsNeeded === 0 || this.#unitSet.sharedAtMost(a.units, b.units) >= unitsNeeded;
  }

  #verify(a: Wording, b: Wording, viaCrowd: boolean): void {
    const verdict = a.zone === b.zone && this.#mayMatch(a, b) ? this.#verifier.verify(a.units, b.units) : undefined;
    if (!verdict || this.#hiddenKinds.includes(verdict.kind)) return;
    const link = { a, b, verdict, viaCrowd, onlyWithinFile: false, agrees: this.#hiddenKinds.includes('conflict') };
    a.links.push(link);
    b.links.push(link);
    a.ranked = b.ranked = false;
  }
}
