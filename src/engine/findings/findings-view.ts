import { type DistinctText, isListed } from '../index/distinct-text';
import { comparePlaces, type Document, type Paragraph, type Place } from '../index/document';
import type { DuplicateIndex } from '../index/duplicate-index';
import { buildFinding } from './build-finding';
import { CopyConflicts } from './copy-conflicts';
import { CounterpartMatches, withCounterparts } from './counterpart-matches';
import type { Finding } from './finding';
import { type Group, TextGroups } from './groups';
import { CounterpartGroups } from './counterpart-groups';
import { documentsAround, findNearCopies, type NearCopies } from './near-copies';
import { MOST_LISTED, type ReportingPolicy } from './policy';
import { ShownLinks } from './shown-links';

/** What has been worked out from one revision of the index. */
interface Answers {
  revision: number;
  shown: ShownLinks;
  counterparts: CounterpartMatches;
  groups: TextGroups;
  counterpartGroups: CounterpartGroups;
}

/** The facts of an index as findings and groups, under one policy. It follows the index, and never changes it. */
export class FindingsView {
  readonly #index: DuplicateIndex;
  readonly #policy: ReportingPolicy;
  readonly #conflicts: CopyConflicts;
  #answers: Answers | undefined;

  constructor(index: DuplicateIndex, policy: ReportingPolicy = {}) {
    this.#index = index;
    this.#policy = policy;
    this.#conflicts = new CopyConflicts(index);
  }

  /** The findings of one document, from top to bottom. Only that document's side of each pair is worked out. */
  findingsIn(path: string): Finding[] {
    const findings: Finding[] = [];
    for (const paragraph of this.paragraphsIn(path)) {
      const finding = this.findingOf(paragraph);
      if (finding) findings.push(finding);
    }
    return findings;
  }

  /** A document's paragraphs, and the shorter lines that conflict with a counterpart, from top to bottom. */
  paragraphsIn(path: string): readonly Paragraph[] {
    const document = this.#index.document(path);
    if (!document) return [];
    const conflicting = [...this.#current().counterparts.in(document).keys()];
    const lines = conflicting.filter(({ distinctText }) => !isListed(distinctText));
    return lines.length === 0 ? document.paragraphs : [...document.paragraphs, ...lines].sort(comparePlaces);
  }

  findingOf(paragraph: Paragraph, mostListed = MOST_LISTED): Finding | undefined {
    const { shown, counterparts } = this.#current();
    const finding = isListed(paragraph.distinctText) ? buildFinding(paragraph, shown, mostListed) : undefined;
    const matches = counterparts.of(paragraph);
    return matches.length > 0 ? withCounterparts(paragraph, finding, matches, mostListed) : finding;
  }

  /** The group of a text that has copies or links. */
  groupOfText(text: DistinctText): Group | undefined {
    return this.#current().groups.of(text);
  }

  /** The group that a paragraph is in, if it is duplicated or has a counterpart. */
  groupOf(paragraph: Paragraph): Group | undefined {
    const { groups, counterpartGroups } = this.#current();
    return groups.of(paragraph.distinctText) ?? counterpartGroups.of(paragraph);
  }

  /** Whether one of some places conflicts with another as its translation. Only such a match crosses partitions. */
  holdsTranslation(places: readonly Place[]): boolean {
    const { counterparts } = this.#current();
    return places.some(({ document, start }) => {
      const matches = [...counterparts.in(document)].find(([paragraph]) => paragraph.start === start)?.[1] ?? [];
      return matches.some(({ place }) => place.document.partition !== document.partition && places.includes(place));
    });
  }

  /** Whether a paragraph has no copy and no link. */
  isAlone({ distinctText }: Paragraph): boolean {
    return this.#current().shown.isAlone(distinctText);
  }

  /** All of them, or else at least those that hold one of some documents. */
  nearCopies(around?: Iterable<Document>): NearCopies[] {
    const { shown } = this.#current();
    return findNearCopies(around ? documentsAround(around, shown) : this.#index.documents(), shown);
  }

  /** To be called when the policy has come to know more. */
  reconsider(): void {
    this.#answers = undefined;
  }

  #current(): Answers {
    const { revision } = this.#index;
    if (this.#answers?.revision !== revision) {
      const shown = new ShownLinks(this.#index, this.#policy, this.#conflicts);
      const groups = new TextGroups(shown);
      const counterparts = new CounterpartMatches(this.#index, this.#policy);
      const counterpartGroups = new CounterpartGroups(shown, counterparts, groups);
      this.#answers = { revision, shown, groups, counterparts, counterpartGroups };
    }
    return this.#answers;
  }
}
