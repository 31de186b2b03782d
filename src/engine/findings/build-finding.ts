import { type Paragraph, placeOfUnits } from '../index/document';
import { type Link, linkedSpans } from '../index/link';
import { type Span, unionOf } from '../text/span';
import { type Finding, identicalMatch, linkedMatch, type Match, type MatchRun } from './finding';
import type { ShownLinks } from './shown-links';

/** The share of a full list that gives way to conflicting matches from further down. */
const MOST_DISPLACED = 0.5;

/** Counts all the matches of one paragraph, and keeps the first so many. */
class MatchCollector {
  readonly matches: Match[] = [];
  readonly runs: MatchRun[] = [];

  constructor(
    readonly paragraph: Paragraph,
    readonly shown: ShownLinks,
    readonly capacity: number,
  ) {}

  /** Returns how many identical copies there are. */
  addIdentical(): number {
    const { paragraph, shown } = this;
    if (shown.isHidden('identical')) return 0;
    const copies = shown.sourcesFor(paragraph, paragraph.distinctText);
    for (let i = 0; i < copies.length && this.#hasRoom; i++) {
      if (copies[i] !== paragraph) this.matches.push(identicalMatch(copies[i]));
    }
    const { isSource, partyOf } = shown.policy;
    const isAmongCopies = !partyOf && (isSource?.(paragraph.document.path) ?? true);
    const count = isAmongCopies ? copies.length - 1 : copies.length;
    if (count > 0) this.runs.push({ link: undefined, copies, start: 0, end: copies.length });
    return count;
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
        this.runs.push({ link, copies, start, end });
        for (let i = start; i < end && this.#hasRoom; i++) this.#addMatch(link, copies[i]);
      }
    }
    return { count, spans };
  }

  /** Lists a copy of each conflicting text that found no room, in place of the last matches that do not conflict. */
  addUnlistedConflicts(): void {
    const unlisted: Match[] = [];
    for (const link of this.shown.disagreeing(this.paragraph.distinctText)) {
      if (unlisted.length >= this.capacity * MOST_DISPLACED) break;
      if (this.matches.some((match) => match.link === link && match.conflicts)) continue;
      const match = this.shown.conflictingMatch(link, this.paragraph);
      if (match) unlisted.push(match);
    }
    for (const match of unlisted) {
      const displaced = this.matches.findLastIndex(({ conflicts }) => !conflicts);
      if (displaced < 0) return;
      this.matches.splice(displaced, 1);
      this.matches.push(match);
    }
  }

  get #hasRoom(): boolean {
    return this.matches.length < this.capacity;
  }

  #addMatch(link: Link, copy: Paragraph): void {
    this.matches.push(linkedMatch(link, copy, this.shown.conflictsBetween(this.paragraph, copy, link)));
  }
}

/** The finding for a paragraph, if it has a match. Rewordings come after the closer kinds. */
export function buildFinding(paragraph: Paragraph, shown: ShownLinks, mostListed: number): Finding | undefined {
  const text = paragraph.distinctText;
  if (shown.isAlone(text)) return undefined;

  const collector = new MatchCollector(paragraph, shown, mostListed);
  const identicalCount = collector.addIdentical();
  const aligned = collector.addLinked(shown.aligned(text));
  const reworded = collector.addLinked(shown.reworded(text));
  const matchCount = identicalCount + aligned.count + reworded.count;
  if (matchCount === 0) return undefined;
  if (identicalCount + aligned.count > mostListed) collector.addUnlistedConflicts();

  // With no identical copy, the finding narrows to the units that its closest kind of links covers.
  const { spans } = aligned.count > 0 ? aligned : reworded;
  const union = identicalCount === 0 ? unionOf(spans) : undefined;
  const { matches, runs } = collector;
  return {
    paragraph,
    place: union ? placeOfUnits(paragraph, union) : paragraph,
    matches,
    runs,
    matchCount,
    rewordedCount: reworded.count,
    words: union ? (text.words * union.covered) / text.units.length : text.words,
  };
}
