import type { Conflict } from '../conflicts/conflicts';
import type { DistinctText } from '../index/distinct-text';
import { comparePaths, type Document, type Paragraph } from '../index/document';
import type { DuplicateIndex } from '../index/duplicate-index';
import { type Link, otherEnd } from '../index/link';
import type { Span } from '../text/span';
import { canConflict, type CopyConflicts } from './copy-conflicts';
import { MOST_LISTED, type ReportingPolicy } from './policy';

/** Where two copies must stand for their link to make them a match. */
type Reach = 'anywhere' | 'acrossFiles' | 'withinFile';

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
  readonly #hiddenKinds: readonly string[];
  readonly #conflicts: CopyConflicts;
  readonly #sources = new Map<DistinctText, readonly Paragraph[]>();
  readonly #rewordings = new Map<DistinctText, readonly Link[]>();
  /** The rewordings whose copies in different files already match as a closer kind. */
  readonly #onlyWithinFile = new Set<Link>();

  constructor(
    readonly index: DuplicateIndex,
    readonly policy: ReportingPolicy,
    conflicts: CopyConflicts,
  ) {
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

  /** A text's edited and contained links, best first. One of a hidden kind stays if it could hold a conflict. */
  aligned(text: DistinctText): readonly Link[] {
    const links = this.index.linksOf(text, 'alignment');
    if (this.#hiddenKinds.length === 0) return links;
    return links.filter((link) => !this.isHidden(link.verdict.kind) || this.#showsConflictsOf(link));
  }

  /** A text's rewordings, best first, less those whose every pair of copies matches as a closer kind. */
  reworded(text: DistinctText): readonly Link[] {
    const links = this.index.linksOf(text, 'lsa');
    if (links.length === 0 || this.isHidden('reworded')) return [];
    const shown = this.#rewordings.get(text) ?? this.#notCoveredByAlignment(text, links);
    this.#rewordings.set(text, shown);
    return shown;
  }

  /** Whether a text has one copy and no link. Most do, and need no further look. */
  isAlone(text: DistinctText): boolean {
    return this.index.copiesOf(text).length === 1 && this.aligned(text).length + this.reworded(text).length === 0;
  }

  conflictsBetween(here: Paragraph, there: Paragraph, link: Link): Conflict[] | undefined {
    if (this.isHidden('conflict')) return undefined;
    const conflicts = this.#conflicts.between(here, there, link)?.filter(({ hereSpan, thereSpan }) => {
      const wordsHere = { document: here.document, ...hereSpan };
      const wordsThere = { document: there.document, ...thereSpan };
      return !this.policy.wereBornDifferent?.(wordsHere, wordsThere);
    });
    return conflicts?.length ? conflicts : undefined;
  }

  /**
   * The copies at the far end of a link that are matches for a paragraph. They come as stretches of a list, so that
   * ten thousand of them can be counted without being gathered.
   */
  matchingCopies(link: Link, paragraph: Paragraph): { copies: readonly Paragraph[]; stretches: Span[] } {
    const sources = this.sourcesOf(otherEnd(link, paragraph.distinctText));
    const copies = this.isHidden(link.verdict.kind) ? this.#conflictingCopies(link, paragraph, sources) : sources;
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

  #notCoveredByAlignment(text: DistinctText, rewordings: readonly Link[]): Link[] {
    const alignedByText = new Map(this.aligned(text).map((link) => [otherEnd(link, text), link]));
    const shown: Link[] = [];
    for (const rewording of rewordings) {
      const aligned = alignedByText.get(otherEnd(rewording, text));
      if (aligned?.verdict.holdsWithinFile) continue;
      if (aligned) this.#onlyWithinFile.add(rewording);
      shown.push(rewording);
    }
    return shown;
  }

  #reachOf(link: Link): Reach {
    if (link.provider === 'lsa') return this.#onlyWithinFile.has(link) ? 'withinFile' : 'anywhere';
    return link.verdict.holdsWithinFile ? 'anywhere' : 'acrossFiles';
  }

  #conflictingCopies(link: Link, paragraph: Paragraph, copies: readonly Paragraph[]): Paragraph[] {
    if (!this.makesAnyMatch(link)) return [];
    return copies.slice(0, MOST_LISTED).filter((copy) => this.conflictsBetween(paragraph, copy, link));
  }

  #hasAnyConflict(link: Link): boolean {
    const copiesOfA = this.index.copiesOf(link.a).slice(0, MOST_LISTED);
    const copiesOfB = this.index.copiesOf(link.b).slice(0, MOST_LISTED);
    return copiesOfA.some((here) => copiesOfB.some((there) => this.conflictsBetween(here, there, link)));
  }
}
