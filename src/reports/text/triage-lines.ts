/** The conflicts, rows and frames of a text report, which share one limit. */
import type { Workspace } from '../../workspace/workspace';
import { distinctConflicts } from '../distinct-conflicts';
import { counted } from '../numbers';
import type { GroupRow, Row, Triage } from '../triage';
import { conflictLines, groupHeading, memberLines } from './finding-lines';
import { cutOffNote, LIMIT_HINT, type Lines } from './limit';
import { frameLines, rowLines } from './row-lines';
import type { TextStyle } from './style';

const ACTIONS = '"duplens extract ID --to FILE" merges identical copies. "duplens baseline accept ID" keeps copies.';

/** Conflicts come first, but leave up to half of the limit to the rows. Frames get what is over. */
export function shownPartOf(triage: Triage, limit: number): Triage {
  if (limit === 0) return triage;
  const conflicts = triage.conflicts.slice(0, Math.max(limit - triage.rows.length, Math.ceil(limit / 2)));
  const rows = triage.rows.slice(0, limit - conflicts.length);
  const frames = triage.frames.slice(0, limit - conflicts.length - rows.length);
  return { conflicts, rows, frames };
}

export interface Listing<Item> {
  all: readonly Item[];
  shown: readonly Item[];
  /** Whether each item is shown with all of its places. */
  showsAll: boolean;
}

export function conflictBlocks(workspace: Workspace, listing: Listing<GroupRow>, style: TextStyle): Lines[] {
  const { all, shown, showsAll } = listing;
  if (all.length === 0) return [];
  const blocks = shown.map((row) => [
    groupHeading(row, style),
    ...memberLines(row, showsAll, style),
    ...conflictLines(distinctConflicts(workspace, row.findings), showsAll, style),
  ]);
  const title = `${style.title('Conflicts')} in ${counted(all.length, 'group')}`;
  return [[title], ...blocks, cutOffNote(all.length - shown.length, 'group', 'with a conflict')];
}

function describeRows(rows: readonly Row[]): string {
  const sectionCount = rows.filter(({ kind }) => kind === 'section').length;
  const groupCount = rows.length - sectionCount;
  const counts: string[] = [];
  if (sectionCount > 0) counts.push(counted(sectionCount, 'section'));
  if (groupCount > 0) counts.push(counted(groupCount, 'single group'));
  return counts.join(' and ');
}

export function rowBlocks({ all, shown, showsAll }: Listing<Row>, style: TextStyle): Lines[] {
  if (all.length === 0) return [];
  return [
    [`${style.title('Duplicates')} in ${describeRows(all)}, by the words that merging would save`, style.dim(ACTIONS)],
    ...shown.map((row) => rowLines(row, showsAll, style)),
    cutOffNote(all.length - shown.length, all.some(({ kind }) => kind === 'section') ? 'row' : 'group'),
  ];
}

export function frameBlock({ all, shown }: Listing<GroupRow>, style: TextStyle): Lines {
  if (all.length === 0) return [];
  const title = `${style.title(counted(all.length, 'sentence frame'))}, with another name in each place`;
  if (shown.length === 0) return [`${title}. ${LIMIT_HINT}`];
  return [title, ...shown.flatMap((row) => frameLines(row, style)), ...cutOffNote(all.length - shown.length, 'frame')];
}
