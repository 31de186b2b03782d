/** The passages that two parties share, each with its place in both. */
import type { BorrowingKind } from '../../engine/borrowing/kinds';
import { type Borrowing, borrowingsOf, closestFirst } from '../../engine/borrowing/passages';
import type { MatchRun } from '../../engine/findings/finding';
import { type Place, placeOfUnits } from '../../engine/index/document';
import { compareSequences } from '../../engine/metrics/alignment';
import { readUnits } from '../../engine/text/unit-reader';
import { lengthOf, type Span, unionOf } from '../../engine/text/span';
import type { Pair, SharedParagraph, Submission } from './sharing';

export interface PairPassage {
  kind: BorrowingKind;
  a: Place;
  b: Place;
  /** How many further parties have most of it. What many have may well come from a source that is not here. */
  otherParties: number;
}

/** A passage is shown while a third of it lies outside the closer ones. */
const LEAST_NEW_ONE_IN = 3;

/** How much of a stretch some spans cover. */
function coveredIn({ start, end }: Span, spans: readonly Span[]): number {
  const cut = spans.map((span) => ({ start: Math.max(span.start, start), end: Math.min(span.end, end) }));
  return unionOf(cut.filter((span) => span.start < span.end)).covered;
}

/** Each run with only its first copy in one submission, if it has any there. */
function runsIn({ documents }: Submission, runs: readonly MatchRun[]): MatchRun[] {
  return runs.flatMap((run) => {
    const start = run.copies.findIndex(({ document }, i) => i >= run.start && documents.includes(document));
    return start >= 0 && start < run.end ? { ...run, start, end: start + 1 } : [];
  });
}

/** A paragraph may match several of the other party's. These account for it, in the order of its text. */
function bestBorrowings({ finding, body }: SharedParagraph, other: Submission): Borrowing[] {
  const borrowings = borrowingsOf({ ...finding, runs: runsIn(other, finding.runs) }, body);
  const chosen: Borrowing[] = [];
  for (const borrowing of borrowings.filter(({ spans }) => spans.length > 0).sort(closestFirst)) {
    const whole = unionOf(borrowing.spans);
    const shownSpans = chosen.flatMap(({ spans }) => spans);
    const newLength = lengthOf(whole) - coveredIn(whole, shownSpans);
    if (newLength >= lengthOf(whole) / LEAST_NEW_ONE_IN) chosen.push(borrowing);
  }
  return chosen.sort((a, b) => a.spans[0].start - b.spans[0].start);
}

function readTheSame(a: Place, b: Place): boolean {
  return compareSequences(readUnits(a.document.prose(a)).hashes, readUnits(b.document.prose(b)).hashes) === 0;
}

function passageOf({ kind, spans, there }: Borrowing, shared: SharedParagraph, other: Submission): PairPassage {
  const { finding, body, spansByParty } = shared;
  const whole = unionOf(spans);
  const firstUnit = body.unitsOf(finding.paragraph).start;
  const here = placeOfUnits(finding.paragraph, { start: whole.start - firstUnit, end: whole.end - firstUnit });
  const holders = [...spansByParty].filter(
    ([party, held]) => party !== other.party && coveredIn(whole, held) > whole.covered / 2,
  );
  // What is copied word for word may have other words between its parts, as a table has with other prices.
  const isEdited = kind === 'copied' && !readTheSame(here, there);
  return { kind: isEdited ? 'edited' : kind, a: here, b: there, otherParties: holders.length };
}

function passagesFrom(own: Submission, other: Submission): PairPassage[] {
  return own
    .paragraphsIn(other)
    .flatMap((shared) => bestBorrowings(shared, other).map((borrowing) => passageOf(borrowing, shared, other)));
}

/** In the order of `a`'s text. A slight likeness may count from one side alone. */
export function passagesOfPair({ a, b }: Pair): PairPassage[] {
  if (a.lengthIn(b) > 0) return passagesFrom(a, b);
  return passagesFrom(b, a).map((passage) => ({ ...passage, a: passage.b, b: passage.a }));
}
