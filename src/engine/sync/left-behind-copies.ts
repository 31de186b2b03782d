/** Copies that an edit left behind, as copies that are out of sync, in the order in which to look at them. */
import type { LackedEdit } from '../history/left-behind';
import { comparePaths, comparePlaces, type Place } from '../index/document';
import { groupBy } from '../math/arrays';
import { overlap } from '../text/span';
import type { OutOfSyncCopy } from './out-of-sync';

/** An edit that is not committed is later than any that is. */
const NO_DATE = '9999';

function dateOf({ commit }: LackedEdit): string {
  return commit?.date ?? NO_DATE;
}

function isSubstance({ weight }: LackedEdit): boolean {
  return weight === 'substance';
}

/** What the writer is at now, then substance, then the latest. */
function compareEdits(a: LackedEdit, b: LackedEdit): number {
  return (
    Number(a.commit !== undefined) - Number(b.commit !== undefined) ||
    Number(isSubstance(b)) - Number(isSubstance(a)) ||
    comparePaths(dateOf(b), dateOf(a)) ||
    comparePaths(a.commit?.id ?? '', b.commit?.id ?? '') ||
    comparePlaces(a.merge.changed, b.merge.changed) ||
    comparePlaces(a.merge.stale, b.merge.stale)
  );
}

function addressOf({ document, start }: Place): string {
  return `${document.path}\n${start}`;
}

/** For each stale place, the edits that it lacks, the weightiest first. A row and its cells count as one place. */
function byStalePlace(ranked: readonly LackedEdit[]): LackedEdit[][] {
  const lists: LackedEdit[][] = [];
  for (const inDocument of groupBy(ranked, ({ merge }) => merge.stale.document).values()) {
    const own: LackedEdit[][] = [];
    for (const edit of inDocument) {
      const list = own.find(([first]) => overlap(first.merge.stale, edit.merge.stale));
      if (list) list.push(edit);
      else own.push([edit]);
    }
    lists.push(...own);
  }
  return lists.sort(([a], [b]) => compareEdits(a, b));
}

/** Other copies may each have gone their own way, so a stale one is offered the weightiest edit alone. */
function staleCopyOf(edits: LackedEdit[]): OutOfSyncCopy {
  const [{ merge }] = edits;
  const others = edits.map((edit) => edit.merge.changed);
  return {
    place: merge.stale,
    isEdited: false,
    others,
    lostIn: undefined,
    lacking: [merge],
    owed: [],
    leftBehind: edits,
  };
}

function editedCopyOf(edits: LackedEdit[]): OutOfSyncCopy {
  const owed = edits.map(({ merge }) => merge);
  const others = owed.map(({ stale }) => stale);
  return { place: owed[0].changed, isEdited: true, others, lostIn: undefined, lacking: [], owed, leftBehind: edits };
}

/**
 * The edits of one commit stay together. The edited copy is listed only while its edit is not committed: it is not the
 * one that is wrong, but that is where its writer is looking.
 */
export function leftBehindCopiesOf(edits: readonly LackedEdit[]): OutOfSyncCopy[] {
  const ranked = edits.toSorted(compareEdits);
  const uncommitted = ranked.filter(({ commit }) => !commit);
  const edited = [...groupBy(uncommitted, ({ merge }) => addressOf(merge.changed)).values()];
  const staleByCommit = groupBy(byStalePlace(ranked), ([first]) => first.commit?.id);
  return [...edited.map(editedCopyOf), ...[...staleByCommit.values()].flat().map(staleCopyOf)];
}

/** For each of some copies that was left behind, the edit that it is offered. */
export function lackedEditsOf(copies: readonly OutOfSyncCopy[]): LackedEdit[] {
  return copies.flatMap(({ isEdited, leftBehind }) => (leftBehind && !isEdited ? leftBehind[0] : []));
}
