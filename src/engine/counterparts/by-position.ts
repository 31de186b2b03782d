/** Short lines, table cells and lines of code that stand at the same place in two matched sections. */
import { type Conflict, conflictsBetween } from '../conflicts/conflicts';
import { type Document, type Place, startsParagraph } from '../index/document';
import type { Span } from '../text/span';
import type { Anchor } from './anchors';
import type { ConflictingPair } from './pair';
import { areNamedAlike, areOfOneTime, areOfTwoSubjects, haveOneTitle } from './pages';
import { headingOver, linesOfCode, placeOfPart, sectionHas, sourceOfPart } from './parts';
import { lookAlike, type PartPair, SideBySide } from './side-by-side';
import { textOf } from './values';

interface PlacePair {
  here: Place;
  there: Place;
}

/** The one line in which two code blocks differ. Blocks that differ in more are two examples. */
function changedLine(linesA: readonly Place[], linesB: readonly Place[]): PlacePair | undefined {
  if (linesA.length !== linesB.length) return undefined;
  const pairs = linesA.map((here, i) => ({ here, there: linesB[i] }));
  const changed = pairs.filter(({ here, there }) => textOf(here) !== textOf(there));
  return changed.length === 1 && lookAlike(textOf(changed[0].here), textOf(changed[0].there)) ? changed[0] : undefined;
}

function areUnderOneHeading({ a, b }: SideBySide, pair: PartPair): boolean {
  return headingOver(a, pair.a) === headingOver(b, pair.b);
}

/** In a list that has gained an item, each line stands opposite its neighbour. A cell is placed by its row's key. */
function hasOnlyMoved({ a, b }: SideBySide, pair: PartPair): boolean {
  if (a.layout.kindAt(pair.a) === 'tableCell') return false;
  return sectionHas(a, pair.a, sourceOfPart(b, pair.b)) || sectionHas(b, pair.b, sourceOfPart(a, pair.a));
}

function placesOf({ a, b }: SideBySide, pair: PartPair): PlacePair | undefined {
  if (a.layout.kindAt(pair.a) === 'code') {
    // Two pages adapt one example to their own ends, unless they are one page twice.
    return haveOneTitle(a, b) ? changedLine(linesOfCode(a, pair.a), linesOfCode(b, pair.b)) : undefined;
  }
  const here = placeOfPart(a, pair.a);
  const there = placeOfPart(b, pair.b);
  // Two paragraphs are compared by the index.
  return startsParagraph(here) && startsParagraph(there) ? undefined : { here, there };
}

function withoutSpans(place: Place, spans: readonly Span[]): string {
  const starts = [place.start, ...spans.map(({ end }) => end)];
  const ends = [...spans.map(({ start }) => start), place.end];
  return starts.map((start, i) => place.document.source({ start, end: ends[i] })).join('');
}

/** A line of code that has another name besides, such as that of a package, gives the value of another thing. */
function isOtherCode({ here, there }: PlacePair, conflicts: readonly Conflict[]): boolean {
  const { layout } = here.document;
  if (layout.kindAt(layout.indexOf(here.start)) !== 'code') return false;
  const restHere = withoutSpans(
    here,
    conflicts.map(({ hereSpan }) => hereSpan),
  );
  const restThere = withoutSpans(
    there,
    conflicts.map(({ thereSpan }) => thereSpan),
  );
  return restHere !== restThere;
}

export function pairsByPosition(a: Document, b: Document, anchors: readonly Anchor[]): ConflictingPair[] {
  if (!areOfOneTime(a, b) || areNamedAlike(a, b)) return [];
  const pages = new SideBySide(a, b, anchors);
  const candidates = pages.differing.flatMap((pair) => {
    const places = placesOf(pages, pair);
    return places && areUnderOneHeading(pages, pair) && !hasOnlyMoved(pages, pair) ? places : [];
  });
  if (candidates.length === 0 || areOfTwoSubjects(a, b)) return [];
  return candidates.flatMap(({ here, there }) => {
    const conflicts = conflictsBetween(here, there, { isCounterpart: true });
    if (conflicts.length === 0 || isOtherCode({ here, there }, conflicts)) return [];
    return { here, there, conflicts, areCopies: true };
  });
}
