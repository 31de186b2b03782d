import { type Paragraph, placeOfUnits } from '../index/document';
import { type Link, linkedSpans } from '../index/link';
import { type Span, unionOf } from '../text/span';
import { type Finding, identicalMatch, linkedMatch, type Match } from './finding';
import { MOST_SOURCES } from './policy';
import type { ShownLinks } from './shown-links';

/** Counts all the matches of one paragraph, and keeps the first so many. */
class MatchCollector {
  readonly matches: Match[] = [];

  constructor(
    readonly paragraph: Paragraph,
    readonly shown: ShownLinks,
    readonly capacity: number,
  ) {}

  /** Returns how many identical copies there are. */
  addIdentical(): number {
    const { paragraph, shown } = this;
    if (shown.isHidden('identical')) return 0;
    const copies = shown.sourcesOf(paragraph.distinctText);
    for (let i = 0; i < copies.length && this.#hasRoom; i++) {
      if (copies[i] !== paragraph) this.matches.push(identicalMatch(copies[i]));
    }
    const isAmongCopies = shown.policy.isSource?.(paragraph.document.path) ?? true;
    return isAmongCopies ? copies.length - 1 : copies.length;
  }

  /** Returns how many matches some links make, and which of the paragraph's units they cover. */
  addLinked(links: readonly Link[]): { count: number; spans: Span[] } {
    let count = 0;
    const spans: Span[] = [];
    for (const link of links) {
      const { copies, stretches } = this.shown.matchingCopies(link, this.paragraph);
      for (const { start, end } of stretches) {
        if (start === end) continue;
        count += end - start;
        spans.push(...linkedSpans(link, this.paragraph.distinctText));
        for (let i = start; i < end && this.#hasRoom; i++) this.#addMatch(link, copies[i]);
      }
    }
    return { count, spans };
  }

  get #hasRoom(): boolean {
    return this.matches.length < this.capacity;
  }

  #addMatch(link: Link, copy: Paragraph): void {
    // The variants of a template all differ in the same way, so the closest one says it all.
    const showsConflicts = !link.viaTemplate || this.matches.length === 0;
    const conflicts = showsConflicts ? this.shown.conflictsBetween(this.paragraph, copy, link) : undefined;
    this.matches.push(linkedMatch(link, copy, conflicts));
  }
}

/** The finding for a paragraph, if it has a match. Rewordings come after the closer kinds. */
export function buildFinding(paragraph: Paragraph, shown: ShownLinks, mostListed: number): Finding | undefined {
  const text = paragraph.distinctText;
  if (shown.isAlone(text)) return undefined;

  const capacity = shown.policy.isSource ? Math.max(mostListed, MOST_SOURCES) : mostListed;
  const collector = new MatchCollector(paragraph, shown, capacity);
  const identicalCount = collector.addIdentical();
  const aligned = collector.addLinked(shown.aligned(text));
  const rewordedCount = collector.addLinked(shown.reworded(text)).count;
  const matchCount = identicalCount + aligned.count + rewordedCount;
  if (matchCount === 0) return undefined;

  // With no identical copy, the finding narrows to the units that its links cover.
  const union = identicalCount === 0 && aligned.count > 0 ? unionOf(aligned.spans) : undefined;
  const sources = collector.matches;
  return {
    paragraph,
    place: union ? placeOfUnits(paragraph, union) : paragraph,
    matches: sources.length > mostListed ? sources.slice(0, mostListed) : sources,
    sources,
    matchCount,
    rewordedCount,
    words: union ? (text.words * union.covered) / text.units.length : text.words,
  };
}
