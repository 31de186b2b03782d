/** The parts of a document that one place of a run takes up. A part is named by its index in the layout. */
import { sourceOfPart } from '../counterparts/parts';
import { type Document, oncePerDocument, type Paragraph, type Place } from '../index/document';
import { countAtMost, groupBy } from '../math/arrays';
import { lengthOf } from '../text/span';
import type { Run } from './runs';

export interface Stretch {
  document: Document;
  first: number;
  last: number;
}

/** Two parts are the same if they have one kind and one source, however that is wrapped and indented. */
function keyOfPart(document: Document, part: number): string {
  return `${document.layout.kindAt(part)} ${sourceOfPart(document, part).replace(/\s+/g, ' ')}`;
}

function areSameParts(a: Document, partOfA: number, b: Document, partOfB: number): boolean {
  if (a.layout.kindAt(partOfA) !== b.layout.kindAt(partOfB)) return false;
  return sourceOfPart(a, partOfA) === sourceOfPart(b, partOfB) || keyOfPart(a, partOfA) === keyOfPart(b, partOfB);
}

export function haveSameParts(a: Stretch, b: Stretch): boolean {
  if (a.last - a.first !== b.last - b.first) return false;
  return partsIn(a).every((part, i) => areSameParts(a.document, part, b.document, b.first + i));
}

/** Tells whether a stretch has the same as some part. It makes its keys only for one that it lacks to the letter. */
export function samePartFinder(stretch: Stretch): (document: Document, part: number) => boolean {
  const own = stretch.document;
  const parts = partsIn(stretch);
  const partsByLength = groupBy(parts, (part) => lengthOf(own.layout.spanAt(part)));
  let keys: Set<string> | undefined;
  return (document, part) => {
    const asLong = partsByLength.get(lengthOf(document.layout.spanAt(part))) ?? [];
    if (asLong.length > 0 && areSameParts(own, asLong[0], document, part)) return true;
    keys ??= new Set(parts.map((each) => keyOfPart(own, each)));
    return keys.has(keyOfPart(document, part));
  };
}

export function partOf({ document, start }: Paragraph): number {
  return document.layout.indexOf(start);
}

export function partsIn({ first, last }: Stretch): number[] {
  return Array.from({ length: last - first + 1 }, (_, i) => first + i);
}

export function placeOf({ document, first, last }: Stretch): Place {
  return { document, start: document.layout.spanAt(first).start, end: document.layout.spanAt(last).end };
}

const paragraphPartsOf = oncePerDocument(({ paragraphs }) => new Set(paragraphs.map(partOf)));
const headingsOf = oncePerDocument(({ layout }) => layout.indicesOf('heading'));

export function isParagraph(document: Document, part: number): boolean {
  return paragraphPartsOf(document).has(part);
}

/** How many headings stand at or before a part. */
export function countHeadingsTo(document: Document, part: number): number {
  return countAtMost(headingsOf(document), part);
}

/** The nearest heading at or before a part, by binary search: a long document may have none to stop a walk. */
export function headingAbove(document: Document, part: number): number | undefined {
  const count = countHeadingsTo(document, part);
  return count > 0 ? headingsOf(document)[count - 1] : undefined;
}

/** Whether every stretch has the same heading, short line or code just past one of its ends. */
function canWiden(stretches: readonly Stretch[], end: 'first' | 'last'): boolean {
  const direction = end === 'last' ? 1 : -1;
  const [leading] = stretches;
  return stretches.every((stretch, i) => {
    const { document } = stretch;
    const part = stretch[end] + direction;
    const neighbour = stretches[i + direction] as Stretch | undefined;
    const isTaken = neighbour?.document === document && part >= neighbour.first && part <= neighbour.last;
    const isFree = !isTaken && document.layout.kindAt(part) !== undefined && !isParagraph(document, part);
    return isFree && areSameParts(leading.document, leading[end] + direction, document, part);
  });
}

/** A heading belongs to what follows it, so a stretch takes none in at its end. */
function isBeforeHeading({ document, last }: Stretch): boolean {
  return document.layout.kindAt(last + 1) === 'heading';
}

/** Each place of a run, with the parts before and after it that are the same in all of them. */
export function stretchesOf(run: Run): Stretch[] {
  const lastParagraphs = run[run.length - 1].paragraphs;
  const stretches = run[0].paragraphs.map((paragraph, i) => ({
    document: paragraph.document,
    first: partOf(paragraph),
    last: partOf(lastParagraphs[i]),
  }));
  while (!isBeforeHeading(stretches[0]) && canWiden(stretches, 'last')) {
    for (const stretch of stretches) stretch.last++;
  }
  while (canWiden(stretches, 'first')) {
    for (const stretch of stretches) stretch.first--;
  }
  return stretches;
}
