/** Findings arranged as a person reads them: by group, conflicts and then the most duplicated text first. */
import { comparePlaces, type Paragraph } from '../engine/index/document';
import { conflictOf, type Finding } from '../engine/findings/finding';
import { type Group, originalOf } from '../engine/findings/groups';
import type { Workspace } from '../workspace/workspace';

export interface GroupOverview {
  group: Group;
  /** The first copy of the text that represents the group. */
  original: Paragraph;
  findings: Finding[];
  /** The duplicated words of all its paragraphs. */
  words: number;
  hasConflict: boolean;
}

function mostPressingFirst(a: GroupOverview, b: GroupOverview): number {
  return Number(b.hasConflict) - Number(a.hasConflict) || b.words - a.words || comparePlaces(a.original, b.original);
}

export function overviewOf({ view }: Workspace, findings: readonly Finding[]): GroupOverview[] {
  const overviews = new Map<Group, GroupOverview>();
  for (const finding of findings) {
    const group = view.groupOf(finding.paragraph);
    if (!group) continue;
    const overview = overviews.get(group) ?? {
      group,
      original: originalOf(group),
      findings: [],
      words: 0,
      hasConflict: false,
    };
    overview.findings.push(finding);
    overview.words += finding.words;
    overview.hasConflict ||= conflictOf(finding) !== undefined;
    overviews.set(group, overview);
  }
  return [...overviews.values()].sort(mostPressingFirst);
}
