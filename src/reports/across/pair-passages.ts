/** The passages that two parties share, each with its place in both. */
import type { BorrowingKind } from '../../engine/borrowing/kinds';
import { type Borrowing, borrowingsOf, closestFirst, sourcePlaceOf } from '../../engine/borrowing/passages';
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

/** A paragraph may match several of the other party's. These account for it, in the order of its text. */
function bestBorrowings({ finding, body, runsByParty }: SharedParagraph, other: Submission): Borrowing[] {
  const borrowings = borrowingsOf({ ...finding, runs: runsByParty.get(other.party) ?? [] }, body);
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
  const proseA = a.document.prose(a);
  const proseB = b.document.prose(b);
  return proseA === proseB || compareSequences(readUnits(proseA).hashes, readUnits(proseB).hashes) === 0;
}

function passageOf(borrowing: Borrowing, shared: SharedParagraph, other: Submission): PairPassage {
  const { finding, body, spansByParty } = shared;
  const { kind, spans } = borrowing;
  const there = sourcePlaceOf(borrowing);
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

/** The first of a pair's passages, and how many it has. They are in the order of `a`'s text. */
export function firstPassagesOf({ a, b }: Pair, most: number): { passages: PairPassage[]; count: number } {
  // A slight likeness may count from one side alone.
  const isFromA = a.lengthIn(b) > 0;
  const [own, other] = isFromA ? [a, b] : [b, a];
  const passages: PairPassage[] = [];
  let count = 0;
  for (const shared of own.paragraphsIn(other)) {
    const borrowings = bestBorrowings(shared, other);
    count += borrowings.length;
    for (const borrowing of borrowings.slice(0, most - passages.length)) {
      const passage = passageOf(borrowing, shared, other);
      passages.push(isFromA ? passage : { ...passage, a: passage.b, b: passage.a });
    }
  }
  return { passages, count };
}

export function passagesOfPair(pair: Pair): PairPassage[] {
  return firstPassagesOf(pair, Infinity).passages;
}
