/** Findings arranged as a person reads them: by group, the most duplicated text first. */
import { comparePlaces, type Paragraph } from '../engine/duplicates/document';
import { type Finding, identicalMatch, type Match, matchThrough } from '../engine/duplicates/finding';
import type { Group } from '../engine/duplicates/groups';
import type { Workspace } from './workspace';

export interface GroupOverview {
  group: Group;
  /** The first copy of the representative wording. */
  original: Paragraph;
  findings: Finding[];
  /** The duplicated words of all its paragraphs. */
  words: number;
}

export function overviewOf({ index }: Workspace, findings: readonly Finding[]): GroupOverview[] {
  const groups = index.groups();
  const overviews = new Map<Group, GroupOverview>();
  for (const finding of findings) {
    const group = groups.get(finding.paragraph.wording);
    if (!group) continue;
    const overview = overviews.get(group) ?? { group, original: group.representative.copies[0], findings: [], words: 0 };
    overview.findings.push(finding);
    overview.words += finding.words;
    overviews.set(group, overview);
  }
  return [...overviews.values()].sort((a, b) => b.words - a.words || comparePlaces(a.original, b.original));
}

/** Each other paragraph of a group as a match of its original, closest first. */
export function* membersOf({ group: { representative, variants }, original }: GroupOverview): Generator<Match> {
  for (const copy of representative.copies) if (copy !== original) yield identicalMatch(copy);
  for (const link of variants.toSorted((a, b) => b.verdict.similarity - a.verdict.similarity)) {
    for (const copy of representative.other(link).copies) yield matchThrough(link, copy);
  }
}

export function sizeOf({ group: { representative, variants } }: GroupOverview): number {
  return variants.reduce((sum, link) => sum + representative.other(link).copies.length, representative.copies.length);
}
