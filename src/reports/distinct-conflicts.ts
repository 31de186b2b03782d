/** Conflicts as a person counts them: one for each disagreement, however many copies stand on its two sides. */
import { type ConflictingMatch, type Finding, isConflicting } from '../engine/findings/finding';
import type { Group } from '../engine/findings/groups';
import type { Workspace } from '../workspace/workspace';
import { quotedSide } from './messages';

/** The first pair of places that shows a disagreement. */
export interface DistinctConflict {
  finding: Finding;
  match: ConflictingMatch;
}

/** The same from either side. */
function keyOf({ conflicts }: ConflictingMatch, group: Group | undefined): string {
  const quotes = [quotedSide(conflicts, 'here'), quotedSide(conflicts, 'there')].sort();
  return [group?.id, ...quotes].join('\n');
}

/** Two pairs show one disagreement if they have the same quotes, and a group in common. */
export function distinctConflicts({ view }: Workspace, findings: readonly Finding[]): DistinctConflict[] {
  const seen = new Set<string>();
  const distinct: DistinctConflict[] = [];
  for (const finding of findings) {
    for (const match of finding.matches.filter(isConflicting)) {
      const keys = [finding, match].map(({ paragraph }) => keyOf(match, view.groupOf(paragraph)));
      if (!keys.some((key) => seen.has(key))) distinct.push({ finding, match });
      for (const key of keys) seen.add(key);
    }
  }
  return distinct;
}
