import { OverlapBounds } from '../matching/overlap-bounds';
import type { Verifier } from '../matching/verifier';
import { CandidateFilter } from './candidates/candidate-filter';
import type { SharedShingles } from './candidates/holder-lists';
import { OverlapCounter } from './candidates/overlap-counter';
import { ShingleBatch } from './candidates/shingle-batch';
import { type SharedLists, ShingleIndex } from './candidates/shingle-index';
import { TemplateVariants } from './candidates/template-variants';
import type { DistinctText } from './distinct-text';
import { type Link, type LinkProvider, otherEnd } from './link';
import { LinkTable } from './link-table';

/** A shingle in more texts than this is frequent, and finds no pairs. That bounds the work for each paragraph. */
const MOST_HOLDERS = 500;

/**
 * Links every two texts that align well enough. It finds the pairs that share some shingles that are not frequent, and
 * looks for the rest among the variants of templates. The links depend on the set of texts, not on how it came about.
 *
 * Each update is a one-sided query: the new texts are held against the rest, and no pair of old texts is looked at.
 */
export class AlignmentProvider implements LinkProvider {
  readonly #verifier: Verifier;
  readonly #links = new LinkTable();
  readonly #shingles: ShingleIndex;
  readonly #templateVariants = new TemplateVariants();
  /** The texts whose links are complete, by id. */
  readonly #linked: (DistinctText | undefined)[] = [];
  readonly #filter: CandidateFilter;
  readonly #bounds = new OverlapBounds();
  /** For the text that is being linked, the distinct rare shingles that each other text shares with it. */
  readonly #candidates = new OverlapCounter();
  /** The further times that it has those shingles. */
  readonly #repeats = new OverlapCounter();

  constructor(verifier: Verifier, mostHolders = MOST_HOLDERS) {
    this.#verifier = verifier;
    this.#filter = new CandidateFilter(verifier.bars);
    this.#shingles = new ShingleIndex(mostHolders);
  }

  linksOf(text: DistinctText): readonly Link[] {
    return this.#links.of(text);
  }

  /** Whether a text has so many variants that only some of them were verified. */
  isCapped(text: DistinctText): boolean {
    return this.#templateVariants.has(text);
  }

  update(added: readonly DistinctText[], removed: readonly DistinctText[]): void {
    const affectedIds = new Set<number>();
    this.#shingles.remove(removed, affectedIds);
    const batch = new ShingleBatch(added);
    const lists = this.#shingles.add(batch, affectedIds);
    // A shingle that becomes frequent, or stops being so, changes which pairs its holders can find.
    const affected = [...affectedIds].flatMap((id) => this.#linked[id] ?? []);
    this.#unlink([...removed, ...affected]);

    const idLimit = Math.max(this.#linked.length, (added.at(-1)?.id ?? 0) + 1);
    this.#filter.reserve(idLimit);
    this.#candidates.reserve(idLimit);
    this.#repeats.reserve(idLimit);
    const affectedBatch = new ShingleBatch(affected);
    this.#linkAll(affectedBatch, this.#shingles.lookUp(affectedBatch), idLimit);
    this.#linkAll(batch, lists);
    if (this.#templateVariants.changed) this.#relinkTemplateVariants();
    this.#links.sort();
  }

  #unlink(texts: readonly DistinctText[]): void {
    this.#links.remove(texts);
    for (const text of texts) {
      this.#linked[text.id] = undefined;
      this.#templateVariants.delete(text);
    }
  }

  /** Links each text to those that were linked before it, whose ids are below `idLimit` or else below its own. */
  #linkAll({ texts }: ShingleBatch, lists: SharedLists, idLimit?: number): void {
    for (let i = 0; i < texts.length; i++) {
      const text = texts[i];
      const shingles = this.#shingles.sharedShinglesOf(lists, i);
      this.#filter.record(text, shingles.frequent);
      this.#findCandidates(text, shingles, idLimit ?? text.id);
      this.#verifyCandidates(text);
      this.#linked[text.id] = text;
      this.#templateVariants.addIfVariant(text, shingles.frequent);
    }
  }

  #findCandidates(text: DistinctText, shingles: SharedShingles, idLimit: number): void {
    const fewestRare = this.#filter.fewestRareShared(text, shingles);
    this.#shingles.countHolders(shingles.rare, idLimit, fewestRare, this.#candidates);
    this.#shingles.countHolders(shingles.repeats, idLimit, 0, this.#repeats);
    this.#filter.narrow(text.id, this.#candidates, this.#repeats);
  }

  #verifyCandidates(text: DistinctText): void {
    const { ids, size } = this.#candidates;
    for (let i = 0; i < size; i++) {
      const other = this.#linked[ids[i]];
      if (other) this.#bounds.prefetch(other.units);
    }
    for (let i = 0; i < size; i++) {
      const other = this.#linked[ids[i]];
      if (other) this.#verify(text, other, this.#filter.sharedAtMost[i], false);
    }
  }

  #relinkTemplateVariants(): void {
    this.#links.remove(this.#templateVariants.members(), (link) => link.viaTemplate);
    for (const { text, partners } of this.#templateVariants.candidates()) {
      for (const link of this.#links.of(text)) partners.delete(otherEnd(link, text));
      for (const other of partners) this.#verify(text, other, Infinity, true);
    }
  }

  /** Rules out most candidates at a fraction of the cost of aligning them. */
  #mayMatch(a: DistinctText, b: DistinctText, shinglesAtMost: number): boolean {
    const { bars } = this.#verifier;
    if (this.#bounds.mayShare(a.units, b.units, bars.unitsNeeded(a.units.length, b.units.length))) return true;
    // With so few units in common, only a long passage could make them duplicates.
    const spacedWords = Math.min(a.spacedWords, b.spacedWords);
    return (
      shinglesAtMost >= bars.shinglesForPassage(spacedWords) &&
      this.#bounds.densityAtMost(a.units, b.units) >= bars.densityNeeded(spacedWords)
    );
  }

  #verify(a: DistinctText, b: DistinctText, shinglesAtMost: number, viaTemplate: boolean): void {
    if (a.partition !== b.partition || !this.#mayMatch(a, b, shinglesAtMost)) return;
    const verdict = this.#verifier.verify(a.units, b.units);
    if (verdict) this.#links.add({ a, b, verdict, provider: 'alignment', viaTemplate });
  }
}
