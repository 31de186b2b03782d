import { isListed } from '../index/distinct-text';
import { comparePlaces, type Paragraph } from '../index/document';
import { hashText, hex } from '../math/hash';
import { groupBy } from '../math/arrays';
import type { CounterpartMatches } from './counterpart-matches';
import type { Group, TextGroups } from './groups';
import type { ShownLinks } from './shown-links';

/**
 * Groups the paragraphs and lines that have a counterpart and are in no group of texts. The one with the most
 * counterparts goes first and gathers them. One that has a group already is shown as a guest, and stays in that.
 * Only those that a chain of counterparts joins are grouped together, when one of them is first asked about.
 */
export class CounterpartGroups {
  readonly #shown: ShownLinks;
  readonly #counterparts: CounterpartMatches;
  readonly #textGroups: TextGroups;
  readonly #groups = new Map<Paragraph, Group>();
  #seekers: Map<Paragraph, { seeker: Paragraph }[]> | undefined;

  constructor(shown: ShownLinks, counterparts: CounterpartMatches, textGroups: TextGroups) {
    this.#shown = shown;
    this.#counterparts = counterparts;
    this.#textGroups = textGroups;
  }

  of(paragraph: Paragraph): Group | undefined {
    if (this.#counterparts.of(paragraph).length === 0) return undefined;
    if (this.#isFree(paragraph)) this.#group(this.#componentOf(paragraph));
    return this.#groups.get(paragraph);
  }

  #isFree(paragraph: Paragraph): boolean {
    return !this.#groups.has(paragraph) && !this.#textGroups.of(paragraph.distinctText);
  }

  #componentOf(first: Paragraph): Paragraph[] {
    const component = new Set([first]);
    for (const member of component) {
      const matched = this.#counterparts.of(member).map(({ paragraph }) => paragraph);
      for (const other of [...matched, ...this.#seekersOf(member)]) {
        if (this.#isFree(other)) component.add(other);
      }
    }
    return [...component];
  }

  /** What has a paragraph for a counterpart and is not one in turn, since its document is no source. */
  #seekersOf(paragraph: Paragraph): Paragraph[] {
    const { index, policy } = this.#shown;
    const { isSource } = policy;
    if (!isSource) return [];
    if (!this.#seekers) {
      const documents = index.documents().filter(({ path }) => !isSource(path));
      const pairs = documents
        .flatMap((document) => [...this.#counterparts.in(document)])
        .flatMap(([seeker, matches]) => matches.map((match) => ({ seeker, sought: match.paragraph })));
      this.#seekers = groupBy(pairs, ({ sought }) => sought);
    }
    return this.#seekers.get(paragraph)?.map(({ seeker }) => seeker) ?? [];
  }

  #group(component: readonly Paragraph[]): void {
    const leaders = component.map((leader) => ({ leader, matches: this.#counterparts.of(leader) }));
    leaders.sort((a, b) => b.matches.length - a.matches.length || comparePlaces(a.leader, b.leader));
    for (const { leader, matches } of leaders) {
      if (matches.length === 0 || !this.#isFree(leader)) continue;
      const group = { id: this.#idOf(leader), copies: [leader], variants: [], counterparts: matches };
      this.#groups.set(leader, group);
      for (const { paragraph } of matches) {
        if (this.#isFree(paragraph)) this.#groups.set(paragraph, group);
      }
    }
  }

  /** A short line may lead other groups anywhere, so its id tells its file, and how many such lines stand above it. */
  #idOf({ distinctText, document, start }: Paragraph): string {
    const { key } = distinctText;
    const isOnlyWithKey = isListed(distinctText) && this.#shown.index.distinctTextsWithKey(key).length === 1;
    if (isOnlyWithKey) return hex(key);
    const conflicting = [...this.#counterparts.in(document).keys()];
    const sameAbove = conflicting.filter((other) => other.distinctText.key === key && other.start < start);
    return hex(hashText([key, document.path, sameAbove.length].join()));
  }
}
