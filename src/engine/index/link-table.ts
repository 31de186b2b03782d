import { compareDistinctTexts, type DistinctText } from './distinct-text';
import { type Link, otherEnd } from './link';

const NO_LINKS: readonly Link[] = [];

/** The closer link first, and a whole paragraph before a passage. */
function compareLinksOf(text: DistinctText, first: Link, second: Link): number {
  return (
    second.verdict.similarity - first.verdict.similarity ||
    Number(first.verdict.kind === 'contained') - Number(second.verdict.kind === 'contained') ||
    compareDistinctTexts(otherEnd(first, text), otherEnd(second, text))
  );
}

/** The links of one provider, each filed under both of its ends. */
export class LinkTable {
  readonly #byText = new Map<DistinctText, Link[]>();
  readonly #unsorted = new Set<DistinctText>();

  /** Best first, as of the last `sort`. */
  of(text: DistinctText): readonly Link[] {
    return this.#byText.get(text) ?? NO_LINKS;
  }

  add(link: Link): void {
    this.#file(link, link.a);
    this.#file(link, link.b);
  }

  /** Removes the links of some texts from both of their ends: all of them, or those that `isRemoved` picks. */
  remove(texts: Iterable<DistinctText>, isRemoved: (link: Link) => boolean = () => true): void {
    const removed = new Set<Link>();
    const ends = new Set<DistinctText>();
    for (const text of texts) {
      for (const link of this.of(text).filter(isRemoved)) {
        removed.add(link);
        ends.add(link.a).add(link.b);
      }
    }
    for (const text of ends) {
      const kept = this.of(text).filter((link) => !removed.has(link));
      if (kept.length > 0) this.#byText.set(text, kept);
      else this.#byText.delete(text);
    }
  }

  clear(): void {
    this.#byText.clear();
  }

  /** Ends a round of changes. */
  sort(): void {
    for (const text of this.#unsorted) {
      this.#byText.get(text)?.sort((first, second) => compareLinksOf(text, first, second));
    }
    this.#unsorted.clear();
  }

  #file(link: Link, text: DistinctText): void {
    const links = this.#byText.get(text);
    if (!links) {
      this.#byText.set(text, [link]);
      return;
    }
    links.push(link);
    this.#unsorted.add(text);
  }
}
