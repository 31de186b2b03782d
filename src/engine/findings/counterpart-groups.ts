import type { Document, Paragraph } from '../index/document';
import type { CounterpartMatches } from './counterpart-matches';
import type { Group, TextGroups } from './groups';

/**
 * Groups the paragraphs and lines that have a counterpart and are in none of the `textGroups`. The one with the most
 * counterparts goes first and gathers them. One that has a group already is shown as a guest, and stays in that.
 */
export function groupCounterparts(
  documents: readonly Document[],
  counterparts: CounterpartMatches,
  textGroups: TextGroups,
): Map<Paragraph, Group> {
  const groups = new Map<Paragraph, Group>();
  const isFree = (paragraph: Paragraph): boolean => !groups.has(paragraph) && !textGroups.of(paragraph.distinctText);
  const leaders = documents.flatMap((document) => [...counterparts.in(document)].sort(([a], [b]) => a.start - b.start));
  for (const [leader, matches] of leaders.sort(([, a], [, b]) => b.length - a.length)) {
    if (!isFree(leader)) continue;
    const id = textGroups.takeSpareId(leader.distinctText);
    const group = { id, copies: [leader], variants: [], counterparts: matches };
    groups.set(leader, group);
    for (const { paragraph } of matches) {
      if (isFree(paragraph)) groups.set(paragraph, group);
    }
  }
  return groups;
}
