/** Changes to a baseline. Each gives all the entries that the baseline should hold afterwards. */
import type { Finding } from '../findings/finding';
import type { Paragraph } from '../index/document';
import { groupBy } from '../math/arrays';
import { conflictsToStore } from './accepted-conflicts';
import { AcceptedGroups } from './accepted-groups';
import { type Entry, mergeCopies, type StoredCopies } from './entry';
import { isWhollySeen, type Scope, unseenCopiesOf } from './scope';

/** For paragraphs that have ceased to be duplicates, and so have no group to be named after. */
const FALLBACK_ID = 'group';

function findingsOf(paragraphs: readonly Paragraph[], { view }: Scope): Finding[] {
  return paragraphs.flatMap((paragraph) => view.findingOf(paragraph) ?? []);
}

function copiesToStore(paragraphs: readonly Paragraph[], scope: Scope): StoredCopies[] {
  const byText = groupBy(paragraphs, ({ distinctText }) => distinctText);
  const copies = Array.from(byText.values(), (identical) => ({
    text: identical[0].document.prose(identical[0]),
    paths: identical.map(({ document }) => scope.storedPathOf(document.path)),
  }));
  return mergeCopies(copies);
}

function newEntry(paragraphs: readonly Paragraph[], keepInSync: boolean, scope: Scope): Entry {
  const { index, view } = scope;
  const findings = findingsOf(paragraphs, scope);
  const isLoneRewording = ({ distinctText }: Paragraph): boolean =>
    index.copiesOf(distinctText).length === 1 && index.linksOf(distinctText, 'lsa').length > 0;
  const isReworded =
    paragraphs.every(isLoneRewording) && findings.every(({ matches }) => matches[0].kind === 'reworded');
  // What is undefined is left out of the file.
  return {
    id: view.groupOf(paragraphs[0])?.id ?? FALLBACK_ID,
    keepInSync: keepInSync || undefined,
    reworded: isReworded || undefined,
    copies: copiesToStore(paragraphs, scope),
    conflicts: conflictsToStore(findings),
  };
}

/**
 * Accepts some paragraphs as they stand, in one entry with any that were accepted together with one of them.
 * Unless `keepInSync` is given, they are kept in sync if any of them was.
 */
export function acceptParagraphs(
  groups: AcceptedGroups,
  paragraphs: readonly Paragraph[],
  keepInSync?: boolean,
): Entry[] {
  const { entries, scope } = groups;
  const replaced = [...new Set(paragraphs.flatMap((paragraph) => groups.entryOf(paragraph) ?? []))];
  const members = [...new Set([...paragraphs, ...replaced.flatMap((earlier) => groups.paragraphsOf(earlier))])];
  const entry = newEntry(members, keepInSync ?? replaced.some((earlier) => earlier.keepInSync), scope);

  // What this scan cannot see stays accepted as it was.
  const partlySeen = replaced.filter((earlier) => !isWhollySeen(earlier, scope));
  const unseenCopies = partlySeen.flatMap((earlier) => unseenCopiesOf(earlier, scope));
  const earlierConflicts = partlySeen.flatMap(({ conflicts = [] }) => conflicts);
  entry.copies = mergeCopies([...entry.copies, ...unseenCopies]);
  entry.conflicts = conflictsToStore(findingsOf(members, scope), earlierConflicts);
  return [...entries.filter((earlier) => !replaced.includes(earlier)), entry];
}

/** Accepts each of some groups of paragraphs in turn. */
export function acceptEach(
  groups: AcceptedGroups,
  paragraphGroups: readonly (readonly Paragraph[])[],
  keepInSync?: boolean,
): readonly Entry[] {
  let accepted = groups;
  for (const paragraphs of paragraphGroups) {
    accepted = new AcceptedGroups(acceptParagraphs(accepted, paragraphs, keepInSync), groups.scope);
  }
  return accepted.entries;
}

function renewedEntry(groups: AcceptedGroups, entry: Entry): Entry {
  if (!isWhollySeen(entry, groups.scope) || groups.isOutOfSync(entry.id)) return entry;
  const paragraphs = groups.paragraphsOf(entry);
  if (paragraphs.length === 0) return entry;
  const copies = copiesToStore(paragraphs, groups.scope);
  return JSON.stringify(copies) === JSON.stringify(entry.copies) ? entry : { ...entry, copies };
}

/** Has later edits to the wanted groups measured from their present text, if all their copies are seen and agree. */
export function renewGroups(groups: AcceptedGroups, isWanted: (entry: Entry) => boolean): Entry[] | undefined {
  const renewed = groups.entries.map((entry) => (isWanted(entry) ? renewedEntry(groups, entry) : entry));
  return renewed.some((entry, i) => entry !== groups.entries[i]) ? renewed : undefined;
}

/**
 * Accepts every group, and drops the entries of groups that are gone. An entry that this scan cannot judge stays: one
 * that reaches beyond the scan, or one of rewordings if none were looked for. A group that is kept in sync stays so,
 * and any further identical copy joins it.
 */
export function acceptAllGroups(groups: AcceptedGroups, includesReworded: boolean): Entry[] {
  const { entries, scope } = groups;
  const canJudge = (entry: Entry): boolean => isWhollySeen(entry, scope) && (includesReworded || !entry.reworded);
  const unjudged = entries.filter((entry) => !canJudge(entry));
  const synced = entries.filter(
    (entry) => entry.keepInSync && canJudge(entry) && groups.paragraphsOf(entry).length > 1,
  );
  const taken = new Set([...unjudged, ...synced].flatMap((entry) => groups.paragraphsOf(entry)));

  const updated: Entry[] = unjudged.map((entry) => ({
    ...entry,
    conflicts: conflictsToStore(findingsOf(groups.paragraphsOf(entry), scope), entry.conflicts),
  }));
  for (const entry of synced) {
    const members = groups.paragraphsOf(entry);
    const further = identicalCopiesOf(members, scope).filter((copy) => !taken.has(copy));
    for (const copy of further) taken.add(copy);
    updated.push(newEntry([...members, ...further], true, scope));
  }
  for (const members of groupsWithout(taken, scope)) updated.push(newEntry(members, false, scope));
  return updated;
}

function identicalCopiesOf(paragraphs: readonly Paragraph[], { index }: Scope): Paragraph[] {
  const distinctTexts = new Set(paragraphs.map(({ distinctText }) => distinctText));
  return [...distinctTexts].flatMap((distinctText) => index.copiesOf(distinctText));
}

/** The paragraphs that have a finding and are not `taken`, group by group. */
function groupsWithout(taken: ReadonlySet<Paragraph>, { index, view }: Scope): Iterable<Paragraph[]> {
  const findings = index.documents().flatMap(({ path }) => view.findingsIn(path));
  const paragraphs = findings.map(({ paragraph }) => paragraph).filter((paragraph) => !taken.has(paragraph));
  return groupBy(paragraphs, (paragraph) => view.groupOf(paragraph)).values();
}
