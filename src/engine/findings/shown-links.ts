import type { Conflict } from '../conflicts/conflicts';
import type { DistinctText } from '../index/distinct-text';
import { comparePaths, comparePlaces, type Document, type Paragraph } from '../index/document';
import type { DuplicateIndex } from '../index/duplicate-index';
import { type Link, otherEnd } from '../index/link';
import { folderOf } from '../text/paths';
import type { Span } from '../text/span';
import { canConflict, type CopyConflicts } from './copy-conflicts';
import { linkedMatch, type Match } from './finding';
import { type ReportingPolicy } from './policy';

/** Where two copies must stand for their link to make them a match. */
type Reach = 'anywhere' | 'acrossFiles' | 'withinFile';

/** The copies of a text that one paragraph is held against, when it looks for a conflict past those that it lists. */
const MOST_TRIED = 20;

/** How many of some sorted copies stand before a document, or with `inclusive` before its end. */
function countBefore(copies: readonly Paragraph[], { path }: Document, inclusive: boolean): number {
  let low = 0;
  let high = copies.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    const order = comparePaths(copies[middle].document.path, path);
    if (order < 0 || (order === 0 && inclusive)) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The stretch of some sorted copies that stands in one document. */
function copiesIn(copies: readonly Paragraph[], document: Document): Span {
  return { start: countBefore(copies, document, false), end: countBefore(copies, document, true) };
}

/** The links and copies of one revision of an index, as far as a policy lets them count. */
export class ShownLinks {
  readonly policy: ReportingPolicy;
  readonly #hiddenKinds: readonly string[];
  readonly #conflicts: CopyConflicts;
  readonly #sources = new Map<DistinctText, readonly Paragraph[]>();
  readonly #rewordings = new Map<DistinctText, readonly Link[]>();
  readonly #triedCopies = new Map<DistinctText, readonly Paragraph[]>();
  readonly #disagreeing = new Map<DistinctText, readonly Link[]>();
  readonly #widenedLinks = new Map<Link, Link>();
  readonly #hasConflict = new Map<Link, boolean>();
  /** The rewordings whose copies in different files already match as a closer kind. */
  readonly #onlyWithinFile = new Set<Link>();

  constructor(
    readonly index: DuplicateIndex,
    policy: ReportingPolicy,
    conflicts: CopyConflicts,
  ) {
    // A policy may work a field out each time that it is read, and these are read for every link.
    this.policy = { ...policy };
    this.#hiddenKinds = policy.hiddenKinds ?? [];
    this.#conflicts = conflicts;
  }

  isHidden(kind: string): boolean {
    return this.#hiddenKinds.includes(kind);
  }

  /** The copies of a text that can be a match: all of them, or those in the reference library. */
  sourcesOf(text: DistinctText): readonly Paragraph[] {
    const { isSource } = this.policy;
    const copies = this.index.copiesOf(text);
    if (!isSource) return copies;
    const sources = this.#sources.get(text) ?? copies.filter(({ document }) => isSource(document.path));
    this.#sources.set(text, sources);
    return sources;
  }

  /** Those of them that can be a match for one paragraph. */
  sourcesFor(paragraph: Paragraph, text: DistinctText): readonly Paragraph[] {
    const sources = this.sourcesOf(text);
    if (!this.policy.partyOf) return sources;
    return sources.filter(({ document }) => !this.areOfOneParty(document, paragraph.document));
  }

  areOfOneParty(a: Document, b: Document): boolean {
    const { partyOf } = this.policy;
    return partyOf !== undefined && partyOf(a.path) === partyOf(b.path);
  }

  /** A text's edited and contained links, best first. One of a hidden kind stays if it could hold a conflict. */
  aligned(text: DistinctText): readonly Link[] {
    const links = this.index.linksOf(text, 'alignment');
    if (this.#hiddenKinds.length === 0) return links;
    return links.filter((link) => !this.isHidden(link.verdict.kind) || this.#showsConflictsOf(link));
  }

  /** A text's rewordings, best first, less those whose every pair of copies matches as a closer kind. */
  reworded(text: DistinctText): readonly Link[] {
    if (this.index.linksOf(text, 'lsa').length + this.index.linksOf(text, 'meaning').length === 0) return [];
    const shown = this.#rewordings.get(text) ?? this.#notCoveredByAlignment(text, this.#modelLinksOf(text));
    this.#rewordings.set(text, shown);
    return shown;
  }

  /** Whether a text has one copy and no link. Most do, and need no further look. */
  isAlone(text: DistinctText): boolean {
    return this.index.copiesOf(text).length === 1 && this.aligned(text).length + this.reworded(text).length === 0;
  }

  conflictsBetween(here: Paragraph, there: Paragraph, link: Link): Conflict[] | undefined {
    if (this.isHidden('conflict') || this.#isOutranked(link, here.distinctText)) return undefined;
    const conflicts = this.#conflicts.between(here, there, link).filter(({ hereSpan, thereSpan }) => {
      const wordsHere = { document: here.document, ...hereSpan };
      const wordsThere = { document: there.document, ...thereSpan };
      return !this.policy.wereBornDifferent?.(wordsHere, wordsThere);
    });
    return conflicts.length > 0 ? conflicts : undefined;
  }

  /** The links of a text to those that state a fact differently. It is worked out once for all its copies. */
  disagreeing(text: DistinctText): readonly Link[] {
    const known = this.#disagreeing.get(text);
    if (known) return known;
    const copies = this.index.copiesOf(text);
    const here = copies.find((copy) => !this.#conflicts.isInRecord(copy)) ?? copies[0];
    const links = this.aligned(text).filter((link) => {
      if (!this.#showsConflictsOf(link) || this.#isOutranked(link, text)) return false;
      const there = this.#triedCopiesOf(otherEnd(link, text)).at(0);
      return there !== undefined && this.#conflicts.disagreement(here, there, link) !== undefined;
    });
    this.#disagreeing.set(text, links);
    return links;
  }

  /** The first match at the far end of a link that conflicts with a paragraph. */
  conflictingMatch(link: Link, paragraph: Paragraph): Match | undefined {
    for (const copy of this.#triedCopiesOf(otherEnd(link, paragraph.distinctText))) {
      if (copy.document === paragraph.document && !link.verdict.holdsWithinFile) continue;
      const conflicts = this.conflictsBetween(paragraph, copy, link);
      if (conflicts) return linkedMatch(link, copy, conflicts);
    }
    return undefined;
  }

  /**
   * The copies at the far end of a link that are matches for a paragraph. They come as stretches of a list, so that
   * ten thousand of them can be counted without being gathered.
   */
  matchingCopies(link: Link, paragraph: Paragraph): { copies: readonly Paragraph[]; stretches: Span[] } {
    const sources = this.sourcesFor(paragraph, otherEnd(link, paragraph.distinctText));
    const copies = this.isHidden(link.verdict.kind) ? this.#conflictingCopies(link, paragraph) : sources;
    const reach = this.#reachOf(link);
    if (reach === 'anywhere') return { copies, stretches: [{ start: 0, end: copies.length }] };
    const sameFile = copiesIn(copies, paragraph.document);
    if (reach === 'withinFile') return { copies, stretches: [sameFile] };
    const before = { start: 0, end: sameFile.start };
    const after = { start: sameFile.end, end: copies.length };
    return { copies, stretches: [before, after] };
  }

  /** Whether any copy at one end of a link is a match for any copy at the other. */
  makesAnyMatch(link: Link): boolean {
    if (this.isHidden(link.verdict.kind) && !this.#hasAnyConflict(link)) return false;
    const reach = this.#reachOf(link);
    if (reach === 'anywhere') return true;
    const copiesOfA = this.index.copiesOf(link.a);
    const copiesOfB = this.index.copiesOf(link.b);
    if (reach === 'withinFile') {
      return copiesOfA.some(({ document }) => copiesOfB.at(copiesIn(copiesOfB, document).start)?.document === document);
    }
    // The copies are sorted, so they are all in one file if the first and last of each list are.
    const extremes = [copiesOfA.at(-1), copiesOfB[0], copiesOfB.at(-1)];
    return extremes.some((copy) => copy?.document !== copiesOfA[0].document);
  }

  #showsConflictsOf(link: Link): boolean {
    return !this.isHidden('conflict') && canConflict(link);
  }

  #modelLinksOf(text: DistinctText): Link[] {
    const byTerms = new Map(this.index.linksOf(text, 'lsa').map((link) => [otherEnd(link, text), link]));
    const byMeaning = this.index.linksOf(text, 'meaning').map((link) => {
      const isLinkedTwice = byTerms.delete(otherEnd(link, text));
      return isLinkedTwice ? this.#widened(link) : link;
    });
    const mayConflict = (link: Link): boolean => link.provider === 'meaning' && !this.isHidden('conflict');
    return [...byMeaning, ...byTerms.values()].filter((link) => !this.isHidden(link.verdict.kind) || mayConflict(link));
  }

  /** A pair that both models link has the sentence model's details, and reaches as far as LSA's link would. */
  #widened(link: Link): Link {
    const widened = this.#widenedLinks.get(link) ?? {
      ...link,
      verdict: { ...link.verdict, holdsWithinFile: true, passages: undefined },
    };
    this.#widenedLinks.set(link, widened);
    return widened;
  }

  #notCoveredByAlignment(text: DistinctText, rewordings: readonly Link[]): Link[] {
    const alignedByText = new Map(this.aligned(text).map((link) => [otherEnd(link, text), link]));
    const shown: Link[] = [];
    for (const rewording of rewordings) {
      const aligned = alignedByText.get(otherEnd(rewording, text));
      if (aligned && (aligned.verdict.holdsWithinFile || !rewording.verdict.holdsWithinFile)) continue;
      if (aligned) this.#onlyWithinFile.add(rewording);
      shown.push(rewording);
    }
    return shown;
  }

  #reachOf(link: Link): Reach {
    if (this.#onlyWithinFile.has(link)) return 'withinFile';
    return link.verdict.holdsWithinFile ? 'anywhere' : 'acrossFiles';
  }

  /** Whether a closer match takes the place of a link, as far as conflicts go. */
  #isOutranked(link: Link, text: DistinctText): boolean {
    const links = this.index.linksOf(text, 'alignment');
    // The variants of a template all differ in one way, so the closest one shows it for all.
    if (link.viaTemplate && link !== links[0]) return true;
    if (!this.policy.followsClosest) return false;
    const isCloserSource = (other: Link): boolean =>
      other.verdict.kind === 'edited' &&
      other.verdict.similarity > link.verdict.similarity &&
      this.sourcesOf(otherEnd(other, text)).length > 0;
    return this.sourcesOf(text).length > 0 || links.some(isCloserSource);
  }

  /**
   * The copies of a text that are tried for a conflict. Copies in one folder mostly stand in like places, so each
   * folder gets its turn before any gets a second. Records seldom conflict, so they are a last resort.
   */
  #triedCopiesOf(text: DistinctText): readonly Paragraph[] {
    const known = this.#triedCopies.get(text);
    if (known) return known;
    const sources = this.sourcesOf(text);
    const outsideRecords = sources.filter((copy) => !this.#conflicts.isInRecord(copy));
    const current = outsideRecords.length > 0 ? outsideRecords : sources;
    const startsFolder = (copy: Paragraph, i: number): boolean =>
      i === 0 || folderOf(copy.document.path) !== folderOf(current[i - 1].document.path);
    const inTurn = new Set([...current.filter(startsFolder), ...current]);
    const tried = [...inTurn].slice(0, MOST_TRIED).sort(comparePlaces);
    this.#triedCopies.set(text, tried);
    return tried;
  }

  #conflictingCopies(link: Link, paragraph: Paragraph): Paragraph[] {
    if (!this.makesAnyMatch(link)) return [];
    const copies = this.#triedCopiesOf(otherEnd(link, paragraph.distinctText));
    return copies.filter((copy) => this.conflictsBetween(paragraph, copy, link));
  }

  #hasAnyConflict(link: Link): boolean {
    const conflictsFrom = (text: DistinctText): boolean => {
      const others = this.#triedCopiesOf(otherEnd(link, text));
      const own = this.policy.isSource ? this.index.copiesOf(text).slice(0, MOST_TRIED) : this.#triedCopiesOf(text);
      return own.some((here) => others.some((there) => this.conflictsBetween(here, there, link)));
    };
    const hasConflict = this.#hasConflict.get(link) ?? (conflictsFrom(link.a) || conflictsFrom(link.b));
    this.#hasConflict.set(link, hasConflict);
    return hasConflict;
  }
}
