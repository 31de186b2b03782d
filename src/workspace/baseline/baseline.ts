import * as l10n from '@vscode/l10n';
import { dirname, resolve } from 'node:path';
import { configuredPath } from '../../config/config';
import type { Finding } from '../../engine/findings/finding';
import type { LackedEdit } from '../../engine/history/left-behind';
import type { Document, Paragraph, Place } from '../../engine/index/document';
import { AcceptedGroups } from '../../engine/sync/accepted-groups';
import { acceptAllGroups, acceptEach, renewGroups } from '../../engine/sync/accepting';
import { type Entry, withDistinctIds } from '../../engine/sync/entry';
import { idOfDifference, type MeantDifference, MeantDifferences } from '../../engine/sync/meant-differences';
import { isParagraph } from '../../engine/sync/neighbours';
import { isOnlyReworded } from '../../engine/sync/other-words';
import type { OutOfSyncCopy } from '../../engine/sync/out-of-sync';
import { InputError } from '../../platform/errors';
import { type BaselineContent, changeBaseline, readBaseline } from './baseline-file';
import { type ScannedFiles, scopeOf } from './scanned-files';

interface Accepted {
  groups: AcceptedGroups;
  meant: MeantDifferences;
}

function acceptedIn({ groups, meantDifferences = [] }: BaselineContent, scanned: ScannedFiles): Accepted {
  const scope = scopeOf(scanned);
  return { groups: new AcceptedGroups(groups, scope), meant: new MeantDifferences(meantDifferences, scope) };
}

/**
 * The accepted duplicates of a workspace, kept in step with their file. Each change reads the file again first, so
 * that nobody else's change is lost and a damaged file is never overwritten.
 */
export class Baseline {
  readonly #scanned: ScannedFiles;
  #content: BaselineContent;
  #accepted: Accepted;

  constructor(scanned: ScannedFiles) {
    this.#scanned = scanned;
    this.#content = readBaseline(this.#file(), scanned.fileSystem);
    this.#accepted = acceptedIn(this.#content, scanned);
  }

  /** To be called when files that were set aside have entered the index, or have left it. */
  reconsider(): void {
    this.#accepted = acceptedIn(this.#content, this.#scanned);
  }

  get #groups(): AcceptedGroups {
    return this.#accepted.groups;
  }

  get entries(): readonly Entry[] {
    return this.#groups.entries;
  }

  /** The files that have a copy which is kept in sync. */
  syncedFiles(): string[] {
    const folder = dirname(this.#scanned.config.baselineFile);
    const copies = this.entries.flatMap((entry) => (entry.keepInSync ? entry.copies : []));
    return copies.flatMap(({ paths }) => paths.map((path) => resolve(folder, path)));
  }

  get meantDifferences(): readonly MeantDifference[] {
    return this.#accepted.meant.stored;
  }

  /** Whether a finding is an accepted copy, with no conflict that is new. */
  accepts(finding: Finding): boolean {
    return this.#groups.accepts(finding);
  }

  outOfSync(): readonly OutOfSyncCopy[] {
    return this.#groups.outOfSync();
  }

  outOfSyncIn(document: Document): OutOfSyncCopy[] {
    return this.#groups.outOfSyncIn(document);
  }

  isOutOfSync(id: string): boolean {
    return this.#groups.isOutOfSync(id);
  }

  /** The paragraphs that the entries stand for. An entry whose copies are all gone is left out. */
  paragraphs(): Map<Entry, Paragraph[]> {
    const byEntry = new Map<Entry, Paragraph[]>();
    for (const entry of this.entries) {
      const paragraphs = this.#groups.placesOf(entry).filter(isParagraph);
      if (paragraphs.length > 0) byEntry.set(entry, paragraphs);
    }
    return byEntry;
  }

  /** The id of the group that a copy is kept in sync with, if there is one. */
  syncedGroupOf(place: Place): string | undefined {
    const entry = this.#groups.entryOf(place);
    return entry?.keepInSync ? entry.id : undefined;
  }

  /** Whether an edit is not for a copy, by the user's word, or is the concern of a group that is kept in sync. */
  settles(edit: LackedEdit): boolean {
    const ofChanged = this.#groups.syncedEntriesAt(edit.merge.changed);
    const isInOneGroup = this.#groups.syncedEntriesAt(edit.merge.stale).some((entry) => ofChanged.includes(entry));
    return isInOneGroup || this.#accepted.meant.has(edit);
  }

  /** Remembers that some copies are right to lack their edits. */
  acceptDifferences(edits: readonly LackedEdit[]): void {
    if (edits.length > 0) this.#write(({ meant }) => ({ meantDifferences: meant.with(edits) }));
  }

  /** Accepts some copies as they stand, together with any that were accepted with one of them. */
  accept(copies: readonly Place[], keepInSync?: boolean): void {
    this.acceptGroups([copies], keepInSync);
  }

  /** Accepts several groups of copies, in one write. */
  acceptGroups(copyGroups: readonly (readonly Place[])[], keepInSync?: boolean): void {
    if (keepInSync && copyGroups.some((copies) => this.#scanned.view.holdsTranslation(copies))) {
      throw new InputError(l10n.t('A text and its translation cannot be kept in sync.'));
    }
    if (keepInSync && copyGroups.flat().some((copy) => isOnlyReworded(copy, this.#groups.scope))) {
      throw new InputError(l10n.t('Texts that say the same in other words cannot be kept in sync.'));
    }
    this.#change((groups) => acceptEach(groups, copyGroups, keepInSync));
  }

  /** Accepts every group that the scan found. `includesReworded` tells whether it looked for rewordings. */
  acceptAll(includesReworded: boolean): void {
    const { meaning } = this.#scanned.config;
    this.#change((groups) => acceptAllGroups(groups, { lsa: includesReworded || meaning, meaning }));
  }

  /** If all the copies of a group are in sync, has later edits measured from their present text. */
  renew(id: string): void {
    this.#change((groups) => renewGroups(groups, (entry) => entry.id === id));
  }

  /** Renews every group that is kept in sync. Nothing is written unless one of them has changed. */
  renewAll(): void {
    this.#change((groups) => renewGroups(groups, (entry) => entry.keepInSync === true));
  }

  /** Renews the groups that are kept in sync and have a copy in this document, if all their copies are saved. */
  renewSaved(path: string, isSaved: (document: Document) => boolean): void {
    const renewed = (groups: AcceptedGroups): Entry[] | undefined =>
      renewGroups(groups, (entry) => {
        if (!entry.keepInSync) return false;
        const documents = [...new Set(groups.placesOf(entry).map(({ document }) => document))];
        return documents.some((document) => document.path === path) && documents.every(isSaved);
      });
    // Most saves renew nothing, and need not wait for the file to be read again.
    if (renewed(this.#groups)) this.#change(renewed);
  }

  /** Has an accepted group or a meant difference reported again. An unknown id changes nothing. */
  restore(id: string): void {
    this.#write(({ groups: { entries }, meant: { stored } }) => {
      const groups = entries.filter((entry) => entry.id !== id);
      if (groups.length < entries.length) return { groups: withDistinctIds(groups) };
      const meantDifferences = stored.filter((difference) => idOfDifference(difference) !== id);
      return meantDifferences.length < stored.length ? { meantDifferences } : undefined;
    });
  }

  /** Writes the entries that `changedEntries` gives, unless it gives nothing. */
  #change(changedEntries: (groups: AcceptedGroups) => readonly Entry[] | undefined): void {
    this.#write(({ groups }) => {
      const changed = changedEntries(groups);
      return changed && { groups: withDistinctIds(changed) };
    });
  }

  #write(change: (stored: Accepted) => Partial<BaselineContent> | undefined): void {
    const scanned = this.#scanned;
    this.#content = changeBaseline(this.#file(), scanned.fileSystem, (stored) => change(acceptedIn(stored, scanned)));
    this.reconsider();
  }

  #file(): string {
    const { config, fileSystem } = this.#scanned;
    return configuredPath(config, config.baselineFile, fileSystem);
  }
}
