/** Which stretches of a paragraph were taken from where, counting every match and not only the listed ones. */
import type { Finding, MatchRun } from '../findings/finding';
import { pairedUnits, type SentencePair } from '../findings/sentence-pairs';
import { type Paragraph, type Place, placeOfUnits } from '../index/document';
import { type Link, linkedSpans } from '../index/link';
import { isInOtherWords } from '../matching/verifier';
import { align, compareSequences } from '../metrics/alignment';
import type { Run } from '../metrics/run';
import { lengthOf, merged, type Span, unionOf } from '../text/span';
import type { Body } from './body';
import { BORROWING_KINDS, type BorrowingKind, borrowingKindOf } from './kinds';

/** What a paragraph has from one text of the library. */
export interface Borrowing {
  kind: BorrowingKind;
  /** In units of the body. */
  spans: Span[];
  /** In units of that text. */
  unitsThere: Span;
  /** Every copy. */
  sources: readonly Paragraph[];
}

/** A paragraph, and where its units stand in the body. */
interface Own {
  paragraph: Paragraph;
  body: Body;
  units: Span;
}

/** A clause of an edited paragraph is the author's own if less than this share of it is in the source. */
const LEAST_SHARED = 1 / 3;

function inBody({ start, end }: Span, { units }: Own): Span {
  return { start: Math.min(units.start + start, units.end), end: Math.min(units.start + end, units.end) };
}

/** In units of each paragraph. */
function sidesOf(link: Link, paragraph: Paragraph, copy: Paragraph): SentencePair<Span>[] {
  const sentences = pairedUnits(link, paragraph);
  if (sentences.length > 0) return sentences;
  const spansThere = linkedSpans(link, copy.distinctText);
  return linkedSpans(link, paragraph.distinctText).map((here, i) => ({ here, there: spansThere[i] }));
}

/** The clauses of a passage that stand in the source, more or less. They are copied if each stretch is one run. */
function alignedPart(passage: Span, runs: readonly Run[], body: Body): Pick<Borrowing, 'kind' | 'spans'> {
  const isShared = new Uint8Array(lengthOf(passage));
  for (const { a, length } of runs) isShared.fill(1, a, a + length);
  const isBorrowed = (clause: Span): boolean => {
    const flags = isShared.subarray(clause.start - passage.start, clause.end - passage.start);
    return flags.reduce((sum, flag) => sum + flag, 0) >= lengthOf(clause) * LEAST_SHARED;
  };
  const isOneRun = ({ start, end }: Span): boolean =>
    runs.some(({ a, length }) => passage.start + a <= start && end <= passage.start + a + length);
  const spans = merged(body.clausesOf(passage).filter(isBorrowed));
  return { kind: spans.every(isOneRun) ? 'copied' : 'edited', spans };
}

function borrowedPart(
  { here, there }: SentencePair<Span>,
  copy: Paragraph,
  own: Own,
): Pick<Borrowing, 'kind' | 'spans'> {
  const passage = inBody(here, own);
  const ownUnits = own.paragraph.distinctText.units.subarray(here.start, here.end);
  const otherUnits = copy.distinctText.units.subarray(there.start, there.end);
  const isWordForWord = lengthOf(passage) > 0 && compareSequences(ownUnits, otherUnits) === 0;
  if (isWordForWord) return { kind: 'copied', spans: [passage] };
  return alignedPart(passage, align(ownUnits, otherUnits), own.body);
}

function allUnitsOf({ distinctText }: Paragraph): Span {
  return { start: 0, end: distinctText.units.length };
}

function borrowingsThrough({ link, copies, start, end }: MatchRun, own: Own): Borrowing[] {
  const sources = copies.slice(start, end);
  const [copy] = sources;
  if (!link) return [{ kind: 'copied', spans: [own.units], unitsThere: allUnitsOf(copy), sources }];

  const { verdict } = link;
  const allSides = sidesOf(link, own.paragraph, copy);
  if (isInOtherWords(verdict.kind)) {
    const spans = allSides.map(({ here }) => inBody(here, own));
    const unitsThere = unionOf(allSides.map((sides) => sides.there));
    return [{ kind: borrowingKindOf(verdict), spans, unitsThere, sources }];
  }
  return allSides.map((sides) => {
    const { kind, spans } = borrowedPart(sides, copy, own);
    return { kind, spans, unitsThere: sides.there, sources };
  });
}

/** Where it stands in the first of its sources. That takes a reading of the source, so it is for what is shown. */
export function sourcePlaceOf({ sources, unitsThere }: Borrowing): Place {
  return placeOfUnits(sources[0], unitsThere);
}

/** The closer kind comes first, and then the longer. */
export function closestFirst(a: Borrowing, b: Borrowing): number {
  const byKind = BORROWING_KINDS.indexOf(a.kind) - BORROWING_KINDS.indexOf(b.kind);
  return byKind || unionOf(b.spans).covered - unionOf(a.spans).covered;
}

/** Gives what a paragraph has from each run of its matches. */
export function borrowingFinder(paragraph: Paragraph, body: Body): (run: MatchRun) => Borrowing[] {
  const own = { paragraph, body, units: body.unitsOf(paragraph) };
  return (run) => borrowingsThrough(run, own);
}

/** They may overlap. */
export function borrowingsOf({ paragraph, runs }: Finding, body: Body): Borrowing[] {
  return runs.flatMap(borrowingFinder(paragraph, body));
}
