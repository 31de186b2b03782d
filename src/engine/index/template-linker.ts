import { TemplateVariants } from './candidates/template-variants';
import type { DistinctText } from './distinct-text';
import { type Link, otherEnd } from './link';
import type { PairLinker } from './pair-linker';

/** Links the variants of a template to their partners. A variant is *complete* once it has met all of those. */
export class TemplateLinker {
  readonly variants = new TemplateVariants();
  readonly #pairs: PairLinker;
  readonly #complete = new Set<DistinctText>();

  constructor(pairs: PairLinker) {
    this.#pairs = pairs;
  }

  /** The text must have its links through rare shingles, since those come first. */
  complete(text: DistinctText): void {
    if (!this.variants.has(text) || this.#complete.has(text)) return;
    const partners = this.variants.partnersOf(text);
    for (const link of this.#pairs.links.unsortedOf(text)) partners.delete(otherEnd(link, text));
    for (const other of partners) {
      if (!this.#complete.has(other)) this.#pairs.link(text, other, Infinity, true);
    }
    this.#complete.add(text);
  }

  delete(text: DistinctText): void {
    this.variants.delete(text);
    this.#complete.delete(text);
  }

  forgetLinks(): void {
    this.#complete.clear();
    this.variants.forgetOrder();
  }

  /** Keeps the complete variants so, after others have come and gone. */
  followChanges(): void {
    const { variants } = this;
    const parted = new Set<Link>();
    for (const { a, b } of variants.takeChangedPairs()) {
      if (!this.#complete.has(a) && !this.#complete.has(b)) continue;
      const link = this.#pairs.links.between(a, b);
      const arePartners = variants.arePartners(a, b);
      if (arePartners && !link) this.#pairs.link(a, b, Infinity, true);
      if (!arePartners && link?.viaTemplate) parted.add(link);
    }
    this.#pairs.links.delete(parted);
  }
}
