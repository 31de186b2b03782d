/** The conflicts, rows and frames of a text report, which share one limit. */
import * as l10n from '@vscode/l10n';
import type { Workspace } from '../../workspace/workspace';
import { distinctConflicts } from '../distinct-conflicts';
import { counted } from '../numbers';
import type { GroupRow, Row, Triage } from '../triage';
import { conflictLines, groupHeading, memberLines } from './finding-lines';
import { andMore, cutOffNote, type Lines, withLimitHint } from './limit';
import { frameLines, rowLines } from './row-lines';
import type { TextStyle } from './style';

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
  const title = l10n.t('{0} in {1}', style.title(l10n.t('Conflicts')), counted(all.length, 'group'));
  const hidden = all.length - shown.length;
  const note = withLimitHint(l10n.t('{0} with a conflict', andMore(hidden, 'more group')));
  return [[title], ...blocks, hidden > 0 ? [note] : []];
}

function describeRows(rows: readonly Row[]): string {
  const sectionCount = rows.filter(({ kind }) => kind === 'section').length;
  const groupCount = rows.length - sectionCount;
  const counts: string[] = [];
  if (sectionCount > 0) counts.push(counted(sectionCount, 'section'));
  if (groupCount > 0) counts.push(counted(groupCount, 'single group'));
  return counts.length > 1 ? l10n.t('{0} and {1}', ...counts) : counts[0];
}

export function rowBlocks({ all, shown, showsAll }: Listing<Row>, style: TextStyle): Lines[] {
  if (all.length === 0) return [];
  const actions = l10n.t(
    '"duplens extract ID --to FILE" merges identical copies. "duplens baseline accept ID" keeps copies.',
  );
  return [
    [
      l10n.t('{0} in {1}, by the words that merging would save', style.title(l10n.t('Duplicates')), describeRows(all)),
      style.dim(actions),
    ],
    ...shown.map((row) => rowLines(row, showsAll, style)),
    cutOffNote(all.length - shown.length, all.some(({ kind }) => kind === 'section') ? 'more row' : 'more group'),
  ];
}

export function frameBlock({ all, shown }: Listing<GroupRow>, style: TextStyle): Lines {
  if (all.length === 0) return [];
  const title = l10n.t('{0}, with another name in each place', style.title(counted(all.length, 'sentence frame')));
  if (shown.length === 0) return [withLimitHint(title)];
  return [
    title,
    ...shown.flatMap((row) => frameLines(row, style)),
    ...cutOffNote(all.length - shown.length, 'more frame'),
  ];
}
