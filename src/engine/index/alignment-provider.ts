import type { Verifier } from '../matching/verifier';
import type { DistinctText } from './distinct-text';
import type { Link, LinkProvider } from './link';
import { PairLinker } from './pair-linker';
import { RareShingleLinker } from './rare-shingle-linker';
import { packLinks, unpackLinks } from './stored-links';
import { TemplateLinker } from './template-linker';

/** A shingle in more texts than this is frequent, and finds no pairs. That bounds the work for each paragraph. */
const MOST_HOLDERS = 500;
/** The texts that a thread claims at a time. */
const BATCH_SIZE = 256;

/**
 * Links every two texts that align well enough. It finds the pairs that share some shingles that are not frequent, and
 * looks for the rest among the variants of templates. The links depend on the set of texts, not on how it came about.
 *
 * A text is linked when it is first asked about, and its links are kept complete from then on. So a question about a
 * few texts, or an edit, looks at no pair that lies wholly outside them.
 */
export class AlignmentProvider implements LinkProvider {
  readonly #pairs: PairLinker;
  readonly #rare: RareShingleLinker;
  readonly #templates: TemplateLinker;
  /** The changes since the last question. */
  readonly #added = new Set<DistinctText>();
  #removed: DistinctText[] = [];
  #stored: Int32Array | undefined;
  #differsFromStored = false;

  constructor(verifier: Verifier, mostHolders = MOST_HOLDERS) {
    this.#pairs = new PairLinker(verifier);
    this.#rare = new RareShingleLinker(this.#pairs, verifier.bars, mostHolders);
    this.#templates = new TemplateLinker(this.#pairs);
  }

  /** How many pairs have been held against each other. */
  get comparedCount(): number {
    return this.#pairs.comparedCount;
  }

  update(added: readonly DistinctText[], removed: readonly DistinctText[]): void {
    for (const text of removed) {
      const wasNeverIndexed = this.#added.delete(text);
      if (!wasNeverIndexed) this.#removed.push(text);
    }
    for (const text of added) this.#added.add(text);
  }

  linksOf(text: DistinctText): readonly Link[] {
    this.#applyChanges();
    this.#rare.complete(text);
    this.#templates.complete(text);
    return this.#pairs.links.of(text);
  }

  /** Whether a text has so many variants that only some of them were verified. */
  isCapped(text: DistinctText): boolean {
    this.#applyChanges();
    return this.#templates.variants.has(text);
  }

  /** It has no effect once any text has been linked. */
  recall(stored: Int32Array): void {
    this.#stored = stored;
  }

  /** Nothing while some text is not linked, or if the links are those that were last recalled or given. */
  takeLinksToStore(): Int32Array | undefined {
    const hasChanges = this.#added.size > 0 || this.#removed.length > 0;
    if (hasChanges || !this.#rare.isComplete || !this.#differsFromStored) return undefined;
    this.#differsFromStored = false;
    return packLinks(this.#rare, this.#pairs.links);
  }

  /** The texts, if none is linked yet, not even from a cache. */
  unlinkedTexts(): DistinctText[] {
    this.#applyChanges();
    return this.#rare.completeCount === 0 ? this.#rare.texts() : [];
  }

  /**
   * Does a share of the work on `unlinkedTexts`, beside other providers that have the same ones. `claimBatch` gives
   * each number from 0 up to just one of them.
   */
  linkShare(claimBatch: () => number): void {
    const texts = this.unlinkedTexts();
    for (let first = claimBatch() * BATCH_SIZE; first < texts.length; first = claimBatch() * BATCH_SIZE) {
      for (const text of texts.slice(first, first + BATCH_SIZE)) this.#rare.linkToLater(text);
    }
  }

  packShare(): Int32Array {
    return packLinks(this.#rare, this.#pairs.links);
  }

  /** Takes the shares of all the others. Without them, its own share is given up. */
  finishShares(shares: readonly Int32Array[] | undefined): void {
    if (!shares) {
      this.#forgetLinks();
      return;
    }
    for (const share of shares) {
      for (const link of unpackLinks(share, this.#rare).links) this.#pairs.links.add(link);
    }
    for (const text of this.#rare.texts()) this.#rare.markComplete(text);
  }

  #applyChanges(): void {
    if (this.#added.size === 0 && this.#removed.length === 0) return;
    const added = [...this.#added];
    const removed = this.#removed;
    this.#added.clear();
    this.#removed = [];
    this.#differsFromStored = true;

    // A shingle that becomes frequent, or stops being so, changes which pairs its holders can find.
    const affected = this.#rare.index(added, removed);
    const unlinked = [...removed, ...affected];
    this.#pairs.links.remove(unlinked);
    for (const text of unlinked) this.#templates.delete(text);

    const unknown = [...affected, ...added];
    const isWorthKeeping = unknown.length <= this.#rare.completeCount;
    if (!isWorthKeeping) this.#forgetLinks();
    for (const text of unknown) this.#templates.variants.addIfVariant(text, this.#rare.profile(text));
    if (isWorthKeeping) this.#rare.linkToAll(unknown);
    else this.#linkAsStored();
    this.#templates.followChanges();
    this.#stored = undefined;
  }

  #forgetLinks(): void {
    this.#pairs.links.clear();
    this.#rare.forgetLinks();
    this.#templates.forgetLinks();
  }

  #linkAsStored(): void {
    if (!this.#stored) return;
    const { known, unknown, links, isUpToDate } = unpackLinks(this.#stored, this.#rare);
    if (unknown.length > known.length) return;
    for (const link of links) this.#pairs.links.add(link);
    for (const text of known) this.#rare.markComplete(text);
    this.#rare.linkToAll(unknown);
    this.#differsFromStored = !isUpToDate;
  }
}
