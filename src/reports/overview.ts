/** Findings arranged as a person reads them: by group, conflicts and then the most duplicated text first. */
import { comparePlaces, type Paragraph } from '../engine/index/document';
import { type Finding, isConflicting } from '../engine/findings/finding';
import { type Group, originalOf } from '../engine/findings/groups';
import { forEachStep, type Steps } from '../engine/math/steps';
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

export function* overviewOf({ view }: Workspace, findings: readonly Finding[]): Steps<GroupOverview[]> {
  const reported = new Set(findings.map(({ paragraph }) => paragraph));
  // A group of counterparts shows both sides of its conflict, so the group of one side's copies need not show it again.
  const isShownWith = (other: Paragraph, paragraph: Paragraph): boolean => {
    const group = view.groupOf(other);
    if (!group || group === view.groupOf(paragraph) || !reported.has(other)) return false;
    return group.counterparts.some((counterpart) => counterpart.paragraph === paragraph);
  };
  const overviews = new Map<Group, GroupOverview>();
  yield* forEachStep(findings, (finding) => {
    const group = view.groupOf(finding.paragraph);
    if (!group) return;
    const overview = overviews.get(group) ?? {
      group,
      original: originalOf(group),
      findings: [],
      words: 0,
      hasConflict: false,
    };
    overview.findings.push(finding);
    overview.words += finding.words;
    overview.hasConflict ||= finding.matches.some(
      (match) => isConflicting(match) && !isShownWith(match.paragraph, finding.paragraph),
    );
    overviews.set(group, overview);
  });
  return [...overviews.values()].sort(mostPressingFirst);
}
