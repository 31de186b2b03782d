import type { Conflict } from '../conflicts/conflicts';
import { type Paragraph, type Place, placeOfUnits } from '../index/document';
import { type Link, linkedSpans } from '../index/link';
import { IDENTICAL, isInOtherWords, type MatchKind } from '../matching/verifier';
import type { Span } from '../text/span';

/** A verified copy of a paragraph. */
export interface Match {
  paragraph: Paragraph;
  /** The paragraph, or the main passage of it if no more than that matches. */
  place: Place;
  kind: MatchKind;
  similarity: number;
  /** Never an empty list. */
  conflicts: Conflict[] | undefined;
  /** Missing for an identical copy. */
  link: Link | undefined;
  /** Set for a counterpart that is no copy, so that its kind and similarity tell a reader nothing. */
  sharesOnlySubject?: boolean;
}

export type ConflictingMatch = Match & { conflicts: Conflict[] };

/** Matches of one paragraph that are copies of one text: a stretch, never empty, of those copies. */
export interface MatchRun extends Span {
  /** Missing for identical copies. */
  link: Link | undefined;
  copies: readonly Paragraph[];
}

/** A paragraph that has copies. */
export interface Finding {
  paragraph: Paragraph;
  /** The paragraph, or the passage of it that is duplicated. */
  place: Place;
  /** The best ones, best first. */
  matches: Match[];
  /** All of its copies, listed or not. A counterpart is not among them. */
  runs: readonly MatchRun[];
  matchCount: number;
  /** How many of those are rewordings or translations. */
  rewordedCount: number;
  /** How much of `place` has a match, in words. */
  words: number;
}

/** The match that a link makes to one copy of the text at its far end. */
export function linkedMatch(link: Link, paragraph: Paragraph, conflicts?: Conflict[]): Match {
  const { kind, similarity, passages } = link.verdict;
  const place = passages ? placeOfUnits(paragraph, linkedSpans(link, paragraph.distinctText)[0]) : paragraph;
  return { paragraph, place, kind, similarity, conflicts, link };
}

export function identicalMatch(paragraph: Paragraph): Match {
  const { kind, similarity } = IDENTICAL;
  return { paragraph, place: paragraph, kind, similarity, conflicts: undefined, link: undefined };
}

export function isConflicting(match: Match): match is ConflictingMatch {
  return match.conflicts !== undefined;
}

/** Whether a finding has a copy, and not only counterparts. */
export function isDuplicated({ runs }: Finding): boolean {
  return runs.length > 0;
}

/** Whether a finding's only matches are rewordings or translations. */
export function isOnlyInOtherWords({ matches }: Finding): boolean {
  return isInOtherWords(matches[0].kind);
}

/** The best match that contradicts the paragraph. */
export function conflictOf({ matches }: Finding): ConflictingMatch | undefined {
  return matches.find(isConflicting);
}

/** Some findings in their order, but with the conflicting ones first. */
export function conflictsFirst(findings: readonly Finding[]): Finding[] {
  return [...findings.filter(conflictOf), ...findings.filter((finding) => !conflictOf(finding))];
}

/** The match that a finding is shown with: one that contradicts it, or else the best. */
export function leadingMatch(finding: Finding): Match {
  return conflictOf(finding) ?? finding.matches[0];
}
