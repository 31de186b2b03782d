import type { Conflict } from '../conflicts/conflicts';
import { IDENTICAL, type MatchKind } from '../matching/verifier';
import { type Span, unionOf } from '../text/span';
import { comparePaths, type Document, type Paragraph, type Place, placeOfUnits } from '../index/document';
import { conflictsThrough } from './match-conflicts';
import { compareDistinctTexts, type Link, type DistinctText } from '../index/distinct-text';

/** The most matches that a finding lists. */
const MOST_MATCHES = 10;

/** A verified copy of a paragraph. */
export interface Match {
  paragraph: Paragraph;
  /** The paragraph, or for `contained` the main shared passage in it. */
  place: Place;
  kind: MatchKind;
  similarity: number;
  /** Never an empty list. */
  conflicts: Conflict[] | undefined;
  /** Missing for an identical copy. */
  link: Link | undefined;
}

/** A paragraph that has copies. */
export interface Finding {
  paragraph: Paragraph;
  /** The paragraph, or the passage of it that is duplicated. */
  place: Place;
  /** The best ones, best first. */
  matches: Match[];
  /** The same, or more of them, for the share of each source. */
  sources: Match[];
  matchCount: number;
  /** How many of those are rewordings. */
  rewordedCount: number;
  /** How much of `place` has a match, in words. */
  words: number;
}

/** Which copies count as matches. */
export interface View {
  showsIdentical: boolean;
  /** How many matches are gathered as `sources`, if more than are listed. */
  mostSources: number;
  copiesOf(distinctText: DistinctText): readonly Paragraph[];
}

/** The stretch of a wording's sorted copies that stand in one document. */
function copiesIn(copies: readonly Paragraph[], { path }: Document): Span {
  const firstAtLeast = (order: number): number => {
    let [low, high] = [0, copies.length];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (comparePaths(copies[middle].document.path, path) < order) low = middle + 1;
      else high = middle;
    }
    return low;
  };
  return { start: firstAtLeast(0), end: firstAtLeast(1) };
}

/** The stretches of the copies at the far end of a link that are matches for a paragraph in `document`. */
function matchingCopies(link: Link, other: readonly Paragraph[], document: Document): Span[] {
  if (link.onlyWithinFile) return [copiesIn(other, document)];
  const all = { start: 0, end: other.length };
  if (link.verdict.holdsWithinFile) return [all];
  const { start, end } = copiesIn(other, document);
  return [
    { start: 0, end: start },
    { start: end, end: all.end },
  ];
}

/** Puts a wording's links, and its rewordings, in best-first order. */
export function ranked(distinctText: DistinctText): DistinctText {
  if (distinctText.ranked) return distinctText;
  const compare = (x: Link, y: Link): number =>
    y.verdict.similarity - x.verdict.similarity ||
    Number(x.verdict.kind === 'contained') - Number(y.verdict.kind === 'contained') ||
    compareDistinctTexts(distinctText.other(x), distinctText.other(y));
  distinctText.links.sort(compare);
  distinctText.rewordings.sort(compare);
  distinctText.ranked = true;
  return distinctText;
}

/** The match that a link makes from a paragraph to one copy of the wording at its far end. */
export function matchThrough(link: Link, from: Paragraph, paragraph: Paragraph, findsConflicts = true): Match {
  const { kind, similarity, passages } = link.verdict;
  return {
    paragraph,
    place: passages ? placeOfUnits(paragraph, paragraph.distinctText.spansOf(link)[0]) : paragraph,
    kind,
    similarity,
    conflicts: findsConflicts ? conflictsThrough(link, from, paragraph) : undefined,
    link,
  };
}

export function identicalMatch(paragraph: Paragraph): Match {
  return {
    paragraph,
    place: paragraph,
    kind: IDENTICAL.kind,
    similarity: IDENTICAL.similarity,
    conflicts: undefined,
    link: undefined,
  };
}

function conflictingCopies(link: Link, paragraph: Paragraph, copies: readonly Paragraph[]): Paragraph[] {
  return linkHolds(link) ? copies.slice(0, MOST_MATCHES).filter((copy) => conflictsThrough(link, paragraph, copy)) : [];
}

/** Adds the matches that some links make to `matches`, while it has room. Returns their count, and the units that each link covers. */
function gather(
  paragraph: Paragraph,
  links: readonly Link[],
  view: View,
  matches: Match[],
  most: number,
): { count: number; spans: Span[] } {
  const { distinctText, document } = paragraph;
  const found = { count: 0, spans: [] as Span[] };
  for (const link of links) {
    const copies = view.copiesOf(distinctText.other(link));
    const other = link.onlyAsConflict ? conflictingCopies(link, paragraph, copies) : copies;
    for (const { start, end } of matchingCopies(link, other, document)) {
      if (start === end) continue;
      found.count += end - start;
      found.spans.push(...distinctText.spansOf(link));
      // The variants of a template all differ in the same way, so the closest one says it all.
      for (let i = start; i < end && matches.length < most; i++)
        matches.push(matchThrough(link, paragraph, other[i], !link.viaCrowd || matches.length === 0));
    }
  }
  return found;
}

/** The finding for a paragraph of a settled index, if it has a copy. Rewordings come after the closer kinds. */
export function findingOf(paragraph: Paragraph, view: View, listed = MOST_MATCHES): Finding | undefined {
  if (paragraph.distinctText.isAlone) return undefined;
  const most = Math.max(listed, view.mostSources);
  const { units, links, rewordings, words } = ranked(paragraph.distinctText);
  const copies = view.showsIdentical ? view.copiesOf(paragraph.distinctText) : [];
  const identicalCount = copies.length - Number(copies === paragraph.distinctText.copies || copies.includes(paragraph));
  const matches: Match[] = [];
  for (let i = 0; i < copies.length && matches.length < most; i++) {
    if (copies[i] !== paragraph) matches.push(identicalMatch(copies[i]));
  }
  const linked = gather(paragraph, links, view, matches, most);
  const rewordedCount = gather(paragraph, rewordings, view, matches, most).count;
  const matchCount = identicalCount + linked.count + rewordedCount;
  if (matchCount === 0) return undefined;
  const union = identicalCount === 0 && linked.count > 0 ? unionOf(linked.spans) : undefined;
  const place = union ? placeOfUnits(paragraph, union) : paragraph;
  return {
    paragraph,
    place,
    matches: matches.length > listed ? matches.slice(0, listed) : matches,
    sources: matches,
    matchCount,
    rewordedCount,
    words: union ? (words * union.covered) / units.length : words,
  };
}

/** Whether any copy at one end of a link is a match for any copy at the other. */
export function linkHolds(link: Link): boolean {
  const { a, b, verdict, onlyWithinFile } = link;
  if (
    link.onlyAsConflict &&
    !a.copies
      .slice(0, MOST_MATCHES)
      .some((here) => b.copies.slice(0, MOST_MATCHES).some((there) => conflictsThrough(link, here, there)))
  )
    return false;
  if (onlyWithinFile)
    return a.copies.some(({ document }) => b.copies.at(copiesIn(b.copies, document).start)?.document === document);
  if (verdict.holdsWithinFile) return true;
  const { document } = a.copies[0];
  return [a, b].some(
    ({ copies }) => copies[0].document !== document || copies[copies.length - 1].document !== document,
  );
}

/** The best match that contradicts the paragraph. */
export function conflictOf({ matches }: Finding): (Match & { conflicts: Conflict[] }) | undefined {
  return matches.find((match): match is Match & { conflicts: Conflict[] } => match.conflicts !== undefined);
}

/** The match that a finding is shown with: one that contradicts it, or else the best. */
export function leadingMatch(finding: Finding): Match {
  return conflictOf(finding) ?? finding.matches[0];
}
