import { IDENTICAL, type Kind } from '../compare/verifier';
import type { Span } from '../text/span';
import { comparePaths, type Document, type Paragraph, type Place, placeOfUnits } from './document';
import { compareWordings, type Link, type Wording } from './wording';

/** The most matches that a finding lists. */
export const MOST_MATCHES = 10;

/** A verified copy of a paragraph. */
export interface Match {
  paragraph: Paragraph;
  /** The paragraph, or for `contained` the shared passage in it. */
  place: Place;
  kind: Kind;
  similarity: number;
}

/** A paragraph that has copies. */
export interface Finding {
  paragraph: Paragraph;
  /** The paragraph, or the passage of it that is duplicated. */
  place: Place;
  /** The best ones, best first. */
  matches: Match[];
  matchCount: number;
  /** The length of `place`, in words. */
  words: number;
}

/** The stretch of a wording's sorted copies that stand in one document. */
function copiesIn({ copies }: Wording, { path }: Document): Span {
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

const NONE: Span = { start: 0, end: 0 };

/** The copies at the far end of a link that are no match for a paragraph in `document`. */
export function barredCopies(link: Link, other: Wording, document: Document): Span {
  return link.verdict.holdsWithinFile ? NONE : copiesIn(other, document);
}

/** A wording's links, best first. */
export function rankedLinks(wording: Wording): readonly Link[] {
  if (!wording.ranked) {
    wording.links.sort(
      (x, y) =>
        y.verdict.similarity - x.verdict.similarity ||
        Number(x.verdict.kind === 'contained') - Number(y.verdict.kind === 'contained') ||
        compareWordings(wording.other(x), wording.other(y)),
    );
    wording.ranked = true;
  }
  return wording.links;
}

/** The match that a link makes with one copy of the wording at its far end. */
export function matchThrough(link: Link, paragraph: Paragraph): Match {
  const passage = paragraph.wording.passage(link);
  const { kind, similarity } = link.verdict;
  return { paragraph, place: passage ? placeOfUnits(paragraph, passage) : paragraph, kind, similarity };
}

export function identicalMatch(paragraph: Paragraph): Match {
  return { paragraph, place: paragraph, kind: IDENTICAL.kind, similarity: IDENTICAL.similarity };
}

/** The finding for a paragraph of a settled index, if it has a copy. */
export function findingOf(paragraph: Paragraph): Finding | undefined {
  const { wording, document } = paragraph;
  const { copies, units } = wording;
  if (copies.length === 1 && wording.links.length === 0) return undefined;

  const matches: Match[] = [];
  for (let i = 0; i < copies.length && matches.length < MOST_MATCHES; i++) {
    if (copies[i] !== paragraph) matches.push(identicalMatch(copies[i]));
  }
  let matchCount = copies.length - 1;
  const covered = matchCount > 0 ? { start: 0, end: units.length } : { start: units.length, end: 0 };
  for (const link of rankedLinks(wording)) {
    const other = wording.other(link);
    const barred = barredCopies(link, other, document);
    const count = other.copies.length - (barred.end - barred.start);
    if (count === 0) continue;
    matchCount += count;
    const passage = wording.passage(link);
    covered.start = Math.min(covered.start, passage?.start ?? 0);
    covered.end = Math.max(covered.end, passage?.end ?? units.length);
    for (let i = 0; i < count && matches.length < MOST_MATCHES; i++) {
      matches.push(matchThrough(link, other.copies[i < barred.start ? i : i + barred.end - barred.start]));
    }
  }
  if (matchCount === 0) return undefined;
  const words = (wording.words * (covered.end - covered.start)) / units.length;
  return { paragraph, place: placeOfUnits(paragraph, covered), matches, matchCount, words };
}

/** Whether any copy at one end of a link is a match for any copy at the other. */
export function linkHolds({ a, b, verdict }: Link): boolean {
  if (verdict.holdsWithinFile) return true;
  const { document } = a.copies[0];
  return [a, b].some(({ copies }) => copies[0].document !== document || copies[copies.length - 1].document !== document);
}
