/** Findings as a list to work through. Each finding is in one conflict, row or frame. */
import type { Finding } from '../engine/findings/finding';
import { paragraphsOf } from '../engine/findings/groups';
import { comparePlaces, type Place } from '../engine/index/document';
import { isFrame } from '../engine/sections/frames';
import type { Section } from '../engine/sections/section';
import { sectionsOf } from '../engine/sections/sections';
import { savedWordsOf } from '../engine/sections/shared-words';
import type { Workspace } from '../workspace/workspace';
import { type GroupOverview, overviewOf } from './overview';

export interface SectionRow {
  kind: 'section';
  section: Section;
  findings: Finding[];
  savedWords: number;
}

/** Its findings are those of the group that are in no section's row. */
export interface GroupRow extends GroupOverview {
  kind: 'group';
  savedWords: number;
}

export type Row = SectionRow | GroupRow;

export interface Triage {
  /** The groups in which two places state a fact differently. */
  conflicts: GroupRow[];
  /** What merging would save most comes first. */
  rows: Row[];
  /** Sentence frames that many pages fill in. */
  frames: GroupRow[];
}

function groupRowOf(overview: GroupOverview): GroupRow {
  const paragraphs = overview.findings.map(({ paragraph }) => paragraph);
  const hasOtherCopy = paragraphs.length < paragraphsOf(overview.group).length;
  return { ...overview, kind: 'group', savedWords: Math.round(savedWordsOf(paragraphs, overview.group, hasOtherCopy)) };
}

/** A section of which only one group is reported, say because the others are accepted, is left to that group. */
function sectionRowsOf(workspace: Workspace, findings: readonly Finding[]): SectionRow[] {
  const findingOf = new Map(findings.map((finding) => [finding.paragraph, finding]));
  const rows: SectionRow[] = [];
  for (const section of sectionsOf(workspace)) {
    const own = section.ownParagraphs.flatMap((paragraph) => findingOf.get(paragraph) ?? []);
    const groups = new Set(own.map(({ paragraph }) => workspace.view.groupOf(paragraph)));
    if (groups.size > 1) rows.push({ kind: 'section', section, findings: own, savedWords: section.savedWords });
  }
  return rows;
}

export function firstPlaceOf(row: Row): Place {
  return row.kind === 'section' ? row.section.places[0] : row.original;
}

function mostSavedFirst(a: Row, b: Row): number {
  return b.savedWords - a.savedWords || comparePlaces(firstPlaceOf(a), firstPlaceOf(b));
}

export function triageOf(workspace: Workspace, findings: readonly Finding[]): Triage {
  const overviews = overviewOf(workspace, findings);
  const conflicts = overviews.filter(({ hasConflict }) => hasConflict);
  const agreeing = overviews.filter(({ hasConflict }) => !hasConflict).flatMap((overview) => overview.findings);

  const sectionRows = sectionRowsOf(workspace, agreeing);
  const inSections = new Set(sectionRows.flatMap((row) => row.findings));
  const single = agreeing.filter((finding) => !inSections.has(finding));
  const groupRows = overviewOf(workspace, single).map(groupRowOf);
  return {
    conflicts: conflicts.map(groupRowOf),
    rows: [...sectionRows, ...groupRows.filter(({ group }) => !isFrame(group))].sort(mostSavedFirst),
    frames: groupRows.filter(({ group }) => isFrame(group)).sort(mostSavedFirst),
  };
}
