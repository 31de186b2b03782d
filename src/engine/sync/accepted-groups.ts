import type { Finding } from '../findings/finding';
import { comparePlaces, type Document, type Place } from '../index/document';
import { groupBy } from '../math/arrays';
import { overlap } from '../text/span';
import { acceptsConflict } from './accepted-conflicts';
import { acceptedCopiesOf, type AcceptedCopy, type RecognisedCopy } from './accepted-copy';
import { inPresentReading } from './earlier-reading';
import type { Entry } from './entry';
import { type OutOfSyncCopy, outOfSyncIn } from './out-of-sync';
import { recogniseCopies } from './recognition';
import type { Scope } from './scope';

/** What the accepted copies have become in one version of the index. */
interface Recognition {
  indexVersion: number;
  byPlace: Map<Place, RecognisedCopy>;
  byEntry: Map<Entry, RecognisedCopy[]>;
  outOfSync: OutOfSyncCopy[];
  byDocument?: Map<Document, RecognisedCopy[]>;
}

/** Tells what the entries of a baseline stand for in the documents, and follows the documents as they change. */
export class AcceptedGroups {
  readonly #acceptedCopies: AcceptedCopy[];
  #recognition: Recognition | undefined;

  constructor(
    readonly entries: readonly Entry[],
    readonly scope: Scope,
  ) {
    this.#acceptedCopies = entries.flatMap((entry) => acceptedCopiesOf(entry, scope));
  }

  entryOf(place: Place): Entry | undefined {
    return this.#recognised().byPlace.get(place)?.accepted.entry;
  }

  /** The entries that have a copy in a stretch of a document. */
  entriesAt(place: Place): Entry[] {
    const recognition = this.#recognised();
    recognition.byDocument ??= groupBy(recognition.byPlace.values(), (copy) => copy.place.document);
    const copies = recognition.byDocument.get(place.document) ?? [];
    return copies.filter((copy) => overlap(copy.place, place)).map(({ accepted }) => accepted.entry);
  }

  recognisedCopiesOf(entry: Entry): readonly RecognisedCopy[] {
    return this.#recognised().byEntry.get(entry) ?? [];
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

  outOfSync(): readonly OutOfSyncCopy[] {
    return this.#recognised().outOfSync;
  }

  isOutOfSync(id: string): boolean {
    return this.outOfSync().some(({ place }) => this.entryOf(place)?.id === id);
  }

  #recognised(): Recognition {
    const indexVersion = this.scope.index.version;
    if (this.#recognition?.indexVersion !== indexVersion) {
      const { index } = this.scope;
      const copies = this.#acceptedCopies.flatMap((copy) => inPresentReading(copy, index.document(copy.path)));
      const byPlace = recogniseCopies(copies, this.scope);
      const byEntry = groupBy(byPlace.values(), ({ accepted }) => accepted.entry);
      this.#recognition = { indexVersion, byPlace, byEntry, outOfSync: this.#findOutOfSync(copies, byEntry) };
    }
    return this.#recognition;
  }

  #findOutOfSync(acceptedCopies: readonly AcceptedCopy[], byEntry: Recognition['byEntry']): OutOfSyncCopy[] {
    const synced = [...byEntry].filter(([entry]) => entry.keepInSync);
    const found = new Set(synced.flatMap(([, copies]) => copies.map(({ accepted }) => accepted)));
    const lost = acceptedCopies.filter(
      (accepted) => accepted.entry.keepInSync && !found.has(accepted) && !this.scope.isLeftOut(accepted.path),
    );
    const lostByEntry = groupBy(lost, ({ entry }) => entry);
    const outOfSync = synced.flatMap(([entry, copies]) => outOfSyncIn(copies, lostByEntry.get(entry) ?? []));
    return outOfSync.sort((a, b) => comparePlaces(a.place, b.place));
  }
}
