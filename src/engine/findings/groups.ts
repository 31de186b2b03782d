import { compareDistinctTexts, type DistinctText, isListed } from '../index/distinct-text';
import type { Paragraph } from '../index/document';
import { type Link, otherEnd } from '../index/link';
import { isInOtherWords } from '../matching/verifier';
import { hashSequence, hex } from '../math/hash';
import { identicalMatch, linkedMatch, type Match } from './finding';
import type { ShownLinks } from './shown-links';

/** Texts around one representative. Each was verified against it, so no likeness comes through a chain. */
export interface Group {
  /** A hash of the representative's text: it survives moves, renames and edits to the other members. */
  id: string;
  /** The paragraphs that have the representative text. */
  copies: readonly Paragraph[];
  /** Each other text of the group, with the link to it from the representative. */
  variants: { link: Link; copies: readonly Paragraph[] }[];
  /** In a group of counterparts, which no link joins: the others, as matches of the one copy. */
  counterparts: readonly Match[];
}

/** The first copy of the representative text. */
export function originalOf(group: Group): Paragraph {
  return group.copies[0];
}

export function paragraphsOf({ copies, variants, counterparts }: Group): Paragraph[] {
  return [...copies, ...variants.flatMap((variant) => variant.copies), ...counterparts.map((match) => match.paragraph)];
}

/** Whether a group is of rewordings or translations. No group has both those and copies. */
export function isGroupInOtherWords({ variants }: Group): boolean {
  return variants.some(({ link }) => isInOtherWords(link.verdict.kind));
}

/** Whether each text of a group translates its representative. */
export function isGroupOfTranslations({ variants }: Group): boolean {
  return variants.length > 0 && variants.every(({ link }) => link.verdict.kind === 'translated');
}

/** Each other paragraph of a group as a match of its original, closest first. */
export function membersOf({ copies, variants, counterparts }: Group): Match[] {
  const closestFirst = variants.toSorted((a, b) => b.link.verdict.similarity - a.link.verdict.similarity);
  return [
    ...copies.slice(1).map(identicalMatch),
    ...closestFirst.flatMap((variant) => variant.copies.map((copy) => linkedMatch(variant.link, copy))),
    ...counterparts,
  ];
}

/** A group while it is being formed. */
interface FormingGroup {
  representative: DistinctText;
  links: Link[];
}

/** A text that could lead a group. */
interface Leader {
  text: DistinctText;
  links: Link[];
  copyCount: number;
  /** The paragraphs that it would gather, its own included. */
  size: number;
}

class Grouper {
  readonly groupOf = new Map<DistinctText, FormingGroup>();

  constructor(readonly shown: ShownLinks) {}

  /** Each text that is still free gathers its free matches, the largest first. Returns those that found none. */
  gather(texts: readonly DistinctText[], linksOf: (text: DistinctText) => readonly Link[]): Leader[] {
    const leftAlone: Leader[] = [];
    for (const leader of this.#rankLeaders(texts, linksOf)) {
      const { text } = leader;
      if (this.groupOf.has(text)) continue;
      const links = leader.links.filter((link) => !this.groupOf.has(otherEnd(link, text)));
      if (links.length === 0 && leader.copyCount === 1) leftAlone.push(leader);
      else this.#form(text, links);
    }
    return leftAlone;
  }

  /** Finds company for a text whose matches have all joined other groups. */
  adopt({ text, links }: Leader): void {
    const link = links.find((each) => this.#leadsGroup(otherEnd(each, text))) ?? links[0];
    const neighbour = otherEnd(link, text);
    const group = this.groupOf.get(neighbour);
    if (!group) return;

    // Either end of a pair can lead it.
    const isPair = group.links.length <= 1 && this.#copyCountOf(group.representative) <= 1;
    if (group.representative === neighbour || isPair) {
      group.representative = neighbour;
      group.links.push(link);
      this.groupOf.set(text, group);
    } else {
      group.links = group.links.filter((each) => otherEnd(each, group.representative) !== neighbour);
      this.#form(neighbour, [link]);
    }
  }

  #form(representative: DistinctText, links: Link[]): void {
    const group = { representative, links };
    this.groupOf.set(representative, group);
    for (const link of links) this.groupOf.set(otherEnd(link, representative), group);
  }

  #leadsGroup(text: DistinctText): boolean {
    return this.groupOf.get(text)?.representative === text;
  }

  #copyCountOf(text: DistinctText): number {
    return this.shown.index.copiesOf(text).length;
  }

  #rankLeaders(texts: readonly DistinctText[], linksOf: (text: DistinctText) => readonly Link[]): Leader[] {
    const leaders: Leader[] = [];
    for (const text of texts) {
      const links = linksOf(text).filter((link) => this.shown.makesAnyMatch(link));
      const copyCount = this.#copyCountOf(text);
      const size = links.reduce((sum, link) => sum + this.#copyCountOf(otherEnd(link, text)), copyCount);
      if (size > 1) leaders.push({ text, links, copyCount, size });
    }
    return leaders.sort((a, b) => b.size - a.size || b.copyCount - a.copyCount || compareDistinctTexts(a.text, b.text));
  }
}

/**
 * Gives each duplicated text one group. The text with the most matches goes first and gathers them all; the next best
 * gathers those that are left; and so on. Rewordings are grouped last, so they never change another group.
 */
function formGroups(texts: readonly DistinctText[], shown: ShownLinks): Map<DistinctText, FormingGroup> {
  const grouper = new Grouper(shown);
  for (const leader of grouper.gather(texts, (text) => shown.aligned(text))) grouper.adopt(leader);

  const ungrouped = texts.filter((text) => !grouper.groupOf.has(text));
  // A text whose rewordings are all taken shows the best of them as a guest, which stays in its own group too.
  for (const { text, links } of grouper.gather(ungrouped, (each) => shown.reworded(each))) {
    grouper.groupOf.set(text, { representative: text, links: [links[0]] });
  }
  return grouper.groupOf;
}

/**
 * The groups of one revision of an index. A text's group depends only on the texts that a chain of links joins it to,
 * so each such component is grouped when one of its texts is first asked about.
 */
export class TextGroups {
  readonly #shown: ShownLinks;
  /** Has every text of the components that have been grouped. */
  readonly #groups = new Map<DistinctText, Group | undefined>();
  readonly #ids = new Set<string>();

  constructor(shown: ShownLinks) {
    this.#shown = shown;
  }

  of(text: DistinctText): Group | undefined {
    const known = this.#groups.get(text);
    if (known || this.#groups.has(text) || !isListed(text) || this.#shown.isAlone(text)) return known;
    this.#group(this.#componentOf(text));
    return this.#groups.get(text);
  }

  /** Texts with one key, as in two partitions, compete for one id, and so count as joined. */
  #componentOf(first: DistinctText): DistinctText[] {
    const shown = this.#shown;
    const component = new Set([first]);
    for (const text of component) {
      for (const link of shown.aligned(text)) component.add(otherEnd(link, text));
      for (const link of shown.reworded(text)) component.add(otherEnd(link, text));
      for (const sameKey of shown.index.distinctTextsWithKey(text.key)) component.add(sameKey);
    }
    return [...component];
  }

  #group(component: readonly DistinctText[]): void {
    for (const text of component) this.#groups.set(text, undefined);
    const finished = new Map<FormingGroup, Group>();
    for (const [text, forming] of formGroups(component, this.#shown)) {
      const group = finished.get(forming) ?? this.#finish(forming);
      finished.set(forming, group);
      this.#groups.set(text, group);
    }
  }

  #finish({ representative, links }: FormingGroup): Group {
    const { index } = this.#shown;
    return {
      id: this.#takeId(representative),
      copies: index.copiesOf(representative),
      variants: links.map((link) => ({ link, copies: index.copiesOf(otherEnd(link, representative)) })),
      counterparts: [],
    };
  }

  /** The hash of a text. Where that is taken it is another hash, and none that a text of the index has. */
  #takeId({ key, units }: DistinctText): string {
    let id = hex(key);
    for (let seed = 1; this.#ids.has(id); seed++) {
      const otherHash = hashSequence(units, units.length, seed);
      if (this.#shown.index.distinctTextsWithKey(otherHash).length === 0) id = hex(otherHash);
    }
    this.#ids.add(id);
    return id;
  }
}
