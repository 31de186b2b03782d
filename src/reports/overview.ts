/** Findings arranged as a person reads them: by group, conflicts and then the most duplicated text first. */
import { comparePlaces, type Paragraph } from '../engine/index/document';
import { conflictOf, type Finding, identicalMatch, type Match, matchThrough } from '../engine/findings/finding';
import type { Group } from '../engine/findings/groups';
import type { Workspace } from '../workspace/workspace';

export interface GroupOverview {
  group: Group;
  /** The first copy of the representative wording. */
  original: Paragraph;
  findings: Finding[];
  /** The duplicated words of all its paragraphs. */
  words: number;
  hasConflict: boolean;
}

export function overviewOf({ index }: Workspace, findings: readonly Finding[]): GroupOverview[] {
  const groups = index.groups();
  const overviews = new Map<Group, GroupOverview>();
  for (const finding of findings) {
    const group = groups.get(finding.paragraph.distinctText);
    if (!group) continue;
    const overview = overviews.get(group) ?? {
      group,
      original: group.representative.copies[0],
      findings: [],
      words: 0,
      hasConflict: false,
    };
    overview.findings.push(finding);
    overview.words += finding.words;
    overview.hasConflict ||= conflictOf(finding) !== undefined;
    overviews.set(group, overview);
  }
  return [...overviews.values()].sort(
    (a, b) =>
      Number(b.hasConflict) - Number(a.hasConflict) || b.words - a.words || comparePlaces(a.original, b.original),
  );
}

/** Each other paragraph of a group as a match of its original, closest first. */
export function* membersOf({ group: { representative, variants }, original }: GroupOverview): Generator<Match> {
  for (const copy of representative.copies) if (copy !== original) yield identicalMatch(copy);
  for (const link of variants.toSorted((a, b) => b.verdict.similarity - a.verdict.similarity)) {
    for (const copy of representative.other(link).copies) yield matchThrough(link, original, copy, false);
  }
}

export function paragraphsOf({ representative, variants }: Group): Paragraph[] {
  return [representative, ...variants.map((link) => representative.other(link))].flatMap(({ copies }) => copies);
}
