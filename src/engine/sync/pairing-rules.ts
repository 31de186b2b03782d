/** Ways to choose among candidates, which several steps of the recognition share. */
import type { Paragraph, Place } from '../index/document';
import { groupBy } from '../math/arrays';
import type { AcceptedCopy } from './accepted-copy';
import type { Batch } from './accepted-tables';
import { standsBetween } from './neighbours';
import type { Pairer } from './recognition';

type NearestFinder = (accepted: AcceptedCopy, candidates: readonly Paragraph[]) => Paragraph | undefined;

/** Gives copies of one text the paragraphs of the nearest text, then those of the next, while any is near enough. */
export function pairWithNearest(
  identical: Batch,
  candidates: readonly Paragraph[],
  findNearest: NearestFinder,
  pairer: Pairer,
): void {
  const free = candidates.filter((paragraph) => pairer.isFree(paragraph));
  const byText = groupBy(free, ({ distinctText }) => distinctText);
  let waiting = identical;
  while (waiting.length > 0) {
    const oneOfEachText = Array.from(byText.values(), ([first]) => first);
    const nearest = findNearest(waiting[0], oneOfEachText);
    if (!nearest) return;
    pairer.pairUp(waiting, byText.get(nearest.distinctText) ?? []);
    byText.delete(nearest.distinctText);
    waiting = waiting.filter((accepted) => pairer.isWaiting(accepted));
  }
}

export function pairByNeighbours(accepted: AcceptedCopy, candidates: readonly Place[], pairer: Pairer): void {
  const between = candidates.filter((place) => standsBetween(accepted.neighbours, place));
  pairer.pairUp([accepted], between);
}
