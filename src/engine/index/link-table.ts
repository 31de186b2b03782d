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

  /** Best first. */
  of(text: DistinctText): readonly Link[] {
    const links = this.#byText.get(text);
    if (!links) return NO_LINKS;
    const wasUnsorted = this.#unsorted.delete(text);
    if (wasUnsorted) links.sort((first, second) => compareLinksOf(text, first, second));
    return links;
  }

  unsortedOf(text: DistinctText): readonly Link[] {
    return this.#byText.get(text) ?? NO_LINKS;
  }

  between(a: DistinctText, b: DistinctText): Link | undefined {
    const endWithFewer = this.unsortedOf(a).length <= this.unsortedOf(b).length ? a : b;
    const other = endWithFewer === a ? b : a;
    return this.unsortedOf(endWithFewer).find((link) => otherEnd(link, endWithFewer) === other);
  }

  add(link: Link): void {
    this.#file(link, link.a);
    this.#file(link, link.b);
  }

  /** Removes all the links of some texts. */
  remove(texts: readonly DistinctText[]): void {
    this.delete(new Set(texts.flatMap((text) => this.unsortedOf(text))));
  }

  /** Removes some links from both of their ends. */
  delete(links: ReadonlySet<Link>): void {
    const ends = new Set<DistinctText>();
    for (const { a, b } of links) ends.add(a).add(b);
    for (const text of ends) {
      const kept = this.unsortedOf(text).filter((link) => !links.has(link));
      this.#byText.set(text, kept);
      if (kept.length > 0) continue;
      this.#byText.delete(text);
      this.#unsorted.delete(text);
    }
  }

  clear(): void {
    this.#byText.clear();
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
