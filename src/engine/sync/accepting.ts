/** Changes to a baseline. Each gives all the entries that the baseline should hold afterwards. */
import type { Finding } from '../findings/finding';
import { comparePlaces, type Paragraph, type Place } from '../index/document';
import { groupBy } from '../math/arrays';
import { conflictsToStore } from './accepted-conflicts';
import type { AcceptedGroups } from './accepted-groups';
import { editKeyOf } from './copy-edits';
import { type Entry, mergeCopies, storedCopiesOf, type StoredCopy } from './entry';
import { isParagraph, neighboursOf } from './neighbours';
import { isOnlyReworded, needsSentenceModel, type UsedModels } from './other-words';
import { isWhollySeen, type Scope, unseenCopiesOf } from './scope';

/** For paragraphs that have ceased to be duplicates, and so have no group to be named after. */
const FALLBACK_ID = 'group';

function findingsOf(places: readonly Place[], { view }: Scope): Finding[] {
  return places.filter(isParagraph).flatMap((paragraph) => view.findingOf(paragraph) ?? []);
}

function copiesToStore(places: readonly Place[], keepInSync: boolean, scope: Scope): StoredCopy[] {
  // Unless their sources are stored, identical paragraphs share one text, whatever their punctuation.
  const sharing = groupBy(places.toSorted(comparePlaces), (place) =>
    isParagraph(place) && !keepInSync ? place.distinctText : place.document.format.name + place.document.source(place),
  );
  return [...sharing.values()].flatMap((identical) => {
    const text = identical[0].document.prose(identical[0]);
    return identical.map((place) => ({
      text,
      source: keepInSync ? place.document.source(place) : undefined,
      path: scope.storedPathOf(place.document.path),
      neighbours: neighboursOf(place),
    }));
  });
}

function newEntry(places: readonly Place[], keepInSync: boolean, scope: Scope, fallbackId = FALLBACK_ID): Entry {
  const findings = findingsOf(places, scope);
  const paragraph = places.find(isParagraph);
  const group = paragraph && scope.view.groupOf(paragraph);
  // What is undefined is left out of the file.
  return {
    id: group?.id ?? fallbackId,
    keepInSync: keepInSync || undefined,
    reworded: places.every((place) => isOnlyReworded(place, scope)) || undefined,
    meaning: findings.some((finding) => needsSentenceModel(finding, scope)) || undefined,
    copies: mergeCopies(copiesToStore(places, keepInSync, scope)),
    conflicts: conflictsToStore(findings),
  };
}

function entriesOf(places: readonly Place[], groups: AcceptedGroups): Entry[] {
  return [...new Set(places.flatMap((place) => groups.entryOf(place) ?? []))];
}

/** Adds to each group the copies that were accepted with one of its own, and joins the groups that then overlap. */
function joinWithAccepted(placeGroups: readonly (readonly Place[])[], groups: AcceptedGroups): Place[][] {
  const joinedGroups = new Map<Place, Place[]>();
  for (const places of placeGroups) {
    const members = [...places, ...entriesOf(places, groups).flatMap((entry) => groups.placesOf(entry))];
    const overlapping = new Set(members.map((place) => joinedGroups.get(place) ?? []));
    const joined = [...new Set([members, ...overlapping].flat())];
    for (const place of joined) joinedGroups.set(place, joined);
  }
  return [...new Set(joinedGroups.values())];
}

/** A rewording is stored apart from any copy that it is shown with, so that it is never kept in sync with that copy. */
function withRewordingsApart(places: readonly Place[], groups: AcceptedGroups): Place[][] {
  const staysApart = (place: Place): boolean =>
    isOnlyReworded(place, groups.scope) && !groups.entryOf(place)?.keepInSync;
  return [...groupBy(places, staysApart).values()];
}

/** The entry that replaces those that these places were in. */
function replacingEntry(members: readonly Place[], groups: AcceptedGroups, keepInSync?: boolean): Entry {
  const { scope } = groups;
  const replaced = entriesOf(members, groups);
  const isSynced = keepInSync ?? replaced.some((earlier) => earlier.keepInSync);
  const entry = newEntry(members, isSynced, scope, replaced.at(0)?.id);

  // What this scan cannot see stays accepted as it was.
  const partlySeen = replaced.filter((earlier) => !isWhollySeen(earlier, scope));
  const unseenCopies = partlySeen.flatMap((earlier) => unseenCopiesOf(earlier, scope));
  const earlierConflicts = partlySeen.flatMap(({ conflicts = [] }) => conflicts);
  entry.copies = mergeCopies([...storedCopiesOf(entry), ...unseenCopies]);
  entry.conflicts = conflictsToStore(findingsOf(members, scope), earlierConflicts);
  return entry;
}

/**
 * Accepts each group of copies as it stands, in one entry with any that were accepted together with one of them.
 * Unless `keepInSync` is given, they are kept in sync if any of them was.
 */
export function acceptEach(
  groups: AcceptedGroups,
  placeGroups: readonly (readonly Place[])[],
  keepInSync?: boolean,
): Entry[] {
  const replaced = new Set(entriesOf(placeGroups.flat(), groups));
  const separated = placeGroups.flatMap((places) => withRewordingsApart(places, groups));
  const added = joinWithAccepted(separated, groups).map((members) => replacingEntry(members, groups, keepInSync));
  return [...groups.entries.filter((entry) => !replaced.has(entry)), ...added];
}

/** Whether every copy of a group is found and they agree, but one has been edited or moved to another file. */
function isDueForRenewal(entry: Entry, groups: AcceptedGroups): boolean {
  const copies = groups.recognisedCopiesOf(entry);
  if (copies.length < storedCopiesOf(entry).length) return false;
  const hasChanged = copies.some(
    (copy) => copy.accepted.path !== copy.place.document.path || editKeyOf(copy) !== undefined,
  );
  return hasChanged && !groups.isOutOfSync(entry.id);
}

/** Has later edits to the wanted groups measured from their present text. Nothing, if none of them is due. */
export function renewGroups(groups: AcceptedGroups, isWanted: (entry: Entry) => boolean): Entry[] | undefined {
  const due = new Set(groups.entries.filter((entry) => isWanted(entry) && isDueForRenewal(entry, groups)));
  if (due.size === 0) return undefined;
  return groups.entries.map((entry) => {
    if (!due.has(entry)) return entry;
    const copies = copiesToStore(groups.placesOf(entry), entry.keepInSync === true, groups.scope);
    return { ...entry, copies: mergeCopies(copies) };
  });
}

/**
 * Accepts every group, and drops the entries of groups that are gone. An entry that this scan cannot judge stays: one
 * that reaches beyond the scan, or one that takes a model which the scan did not use. A group that is kept in sync
 * stays so, and any further identical copy joins it.
 */
export function acceptAllGroups(groups: AcceptedGroups, used: UsedModels): Entry[] {
  const { entries, scope } = groups;
  const canJudge = (entry: Entry): boolean =>
    isWhollySeen(entry, scope) && (used.lsa || !entry.reworded) && (used.meaning || !entry.meaning);
  const unjudged = entries.filter((entry) => !canJudge(entry));
  const synced = entries.filter((entry) => entry.keepInSync && canJudge(entry) && groups.placesOf(entry).length > 1);
  const taken = new Set([...unjudged, ...synced].flatMap((entry) => groups.placesOf(entry)));

  const updated: Entry[] = unjudged.map((entry) => ({
    ...entry,
    conflicts: conflictsToStore(findingsOf(groups.placesOf(entry), scope), entry.conflicts),
  }));
  for (const entry of synced) {
    const members = groups.placesOf(entry);
    const further = identicalCopiesOf(members, scope).filter((copy) => !taken.has(copy));
    for (const copy of further) taken.add(copy);
    updated.push(newEntry([...members, ...further], true, scope, entry.id));
  }
  for (const members of groupsWithout(taken, scope)) updated.push(newEntry(members, false, scope));
  return updated;
}

function identicalCopiesOf(places: readonly Place[], { index }: Scope): Paragraph[] {
  const distinctTexts = new Set(places.filter(isParagraph).map(({ distinctText }) => distinctText));
  return [...distinctTexts].flatMap((distinctText) => index.copiesOf(distinctText));
}

/** The paragraphs that have a finding and are not `taken`, group by group. */
function groupsWithout(taken: ReadonlySet<Place>, { index, view }: Scope): Iterable<Paragraph[]> {
  const findings = index.documents().flatMap(({ path }) => view.findingsIn(path));
  const paragraphs = findings.map(({ paragraph }) => paragraph).filter((paragraph) => !taken.has(paragraph));
  return groupBy(paragraphs, (paragraph) => view.groupOf(paragraph)).values();
}
