import type { Finding } from '../findings/finding';
import { comparePlaces, type Document, type Place } from '../index/document';
import { groupBy } from '../math/arrays';
import { overlap } from '../text/span';
import { acceptsConflict } from './accepted-conflicts';
import { acceptedCopiesOf, type AcceptedCopy, type RecognisedCopy } from './accepted-copy';
import { AcceptedTables } from './accepted-tables';
import { FirstReleaseCopies } from './earlier-reading';
import type { Entry } from './entry';
import { bodyBlocksOf } from './neighbours';
import { type OutOfSyncCopy, outOfSyncIn } from './out-of-sync';
import { compareRanks, Recognition, type Step } from './recognition';
import type { Scope } from './scope';
import { recognitionSteps } from './steps';

/** The accepted copies as their documents are read, and the steps that look for them. */
interface Reading {
  /** What the copies from the first release are read as. Only they can change with their documents. */
  readAgain: readonly AcceptedCopy[];
  tables: AcceptedTables;
  steps: Step[];
}

/** What has been asked of one revision of the index. */
interface Answers {
  revision: number;
  tables: AcceptedTables;
  recognition: Recognition;
  syncedByDocument: Map<Document, RecognisedCopy[]>;
  outOfSyncByEntry: Map<Entry, OutOfSyncByDocument>;
  outOfSync?: OutOfSyncCopy[];
}

type OutOfSyncByDocument = ReadonlyMap<Document, OutOfSyncCopy[]>;

function byPlace(a: OutOfSyncCopy, b: OutOfSyncCopy): number {
  return comparePlaces(a.place, b.place);
}

function areSame(a: readonly AcceptedCopy[], b: readonly AcceptedCopy[]): boolean {
  return a.length === b.length && a.every((copy, i) => copy === b[i]);
}

/**
 * Tells what the entries of a baseline stand for in the documents, and follows the documents as they change.
 * A question about one document costs only what could have a bearing on it.
 */
export class AcceptedGroups {
  readonly #acceptedCopies: AcceptedCopy[];
  readonly #fromFirstRelease: FirstReleaseCopies;
  readonly #syncedEntries: Entry[];
  #reading: Reading | undefined;
  #answers: Answers | undefined;

  constructor(
    readonly entries: readonly Entry[],
    readonly scope: Scope,
  ) {
    this.#acceptedCopies = entries.flatMap((entry) => acceptedCopiesOf(entry, scope));
    this.#fromFirstRelease = new FirstReleaseCopies(this.#acceptedCopies);
    this.#syncedEntries = entries.filter(({ keepInSync }) => keepInSync);
  }

  entryOf(place: Place): Entry | undefined {
    return this.#current().recognition.copyAt(place)?.accepted.entry;
  }

  /** The entries that are kept in sync, and have a copy in a stretch of a document. */
  syncedEntriesAt(place: Place): Entry[] {
    const copies = this.#syncedCopiesIn(place.document);
    return copies.filter((copy) => overlap(copy.place, place)).map(({ accepted }) => accepted.entry);
  }

  /** The surest first. */
  recognisedCopiesOf(entry: Entry): readonly RecognisedCopy[] {
    const { tables, recognition } = this.#current();
    const acceptedCopies = tables.byEntry.get(entry) ?? [];
    return acceptedCopies.flatMap((accepted) => recognition.copyOf(accepted) ?? []).sort(compareRanks);
  }

  placesOf(entry: Entry): Place[] {
    return this.recognisedCopiesOf(entry).map(({ place }) => place);
  }

  /** Whether a finding is an accepted copy, with no conflict that is new. */
  accepts({ paragraph, matches }: Finding): boolean {
    const entry = this.entryOf(paragraph);
    if (!entry) return false;
    return matches.every(({ paragraph: other, conflicts = [] }) =>
      conflicts.every((conflict) => {
        const otherEntry = this.entryOf(other) ?? entry;
        return acceptsConflict(entry, conflict) || acceptsConflict(otherEntry, conflict);
      }),
    );
  }

  /** In the order of their places. */
  outOfSync(): readonly OutOfSyncCopy[] {
    const answers = this.#current();
    answers.outOfSync ??= this.#syncedEntries
      .flatMap((entry) => [...this.#outOfSyncOf(entry).values()].flat())
      .sort(byPlace);
    return answers.outOfSync;
  }

  /** Those of them that are in one document. */
  outOfSyncIn(document: Document): OutOfSyncCopy[] {
    const entries = new Set(this.#syncedCopiesIn(document).map(({ accepted }) => accepted.entry));
    return [...entries].flatMap((entry) => this.#outOfSyncOf(entry).get(document) ?? []).sort(byPlace);
  }

  isOutOfSync(id: string): boolean {
    return this.#syncedEntries.some((entry) => entry.id === id && this.#outOfSyncOf(entry).size > 0);
  }

  #syncedCopiesIn(document: Document): readonly RecognisedCopy[] {
    if (this.#syncedEntries.length === 0) return [];
    const { recognition, syncedByDocument } = this.#current();
    const known = syncedByDocument.get(document);
    if (known) return known;
    const places = new Set([...this.scope.view.paragraphsIn(document.path), ...bodyBlocksOf(document)]);
    const copies = [...places].flatMap((place) => recognition.copyAt(place) ?? []);
    const synced = copies.filter(({ accepted }) => accepted.entry.keepInSync);
    syncedByDocument.set(document, synced);
    return synced;
  }

  #outOfSyncOf(entry: Entry): OutOfSyncByDocument {
    const { tables, recognition, outOfSyncByEntry } = this.#current();
    const known = outOfSyncByEntry.get(entry);
    if (known) return known;
    const acceptedCopies = tables.byEntry.get(entry) ?? [];
    const lost = acceptedCopies.filter((copy) => !recognition.copyOf(copy) && !this.scope.isLeftOut(copy.path));
    const byDocument = groupBy(outOfSyncIn(this.recognisedCopiesOf(entry), lost), ({ place }) => place.document);
    outOfSyncByEntry.set(entry, byDocument);
    return byDocument;
  }

  #current(): Answers {
    const { revision } = this.scope.index;
    if (this.#answers?.revision !== revision) {
      const { steps, tables } = this.#presentReading();
      const recognition = new Recognition(steps, tables);
      this.#answers = { revision, tables, recognition, syncedByDocument: new Map(), outOfSyncByEntry: new Map() };
    }
    return this.#answers;
  }

  #presentReading(): Reading {
    const read = (copy: AcceptedCopy): AcceptedCopy[] =>
      this.#fromFirstRelease.inPresentReading(copy, this.scope.index.document(copy.path));
    const readAgain = this.#fromFirstRelease.all.flatMap(read);
    if (!this.#reading || !areSame(this.#reading.readAgain, readAgain)) {
      const tables = new AcceptedTables(this.#acceptedCopies.flatMap(read));
      this.#reading = { readAgain, tables, steps: recognitionSteps(tables, this.scope) };
    }
    return this.#reading;
  }
}
