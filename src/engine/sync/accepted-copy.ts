import type { Place } from '../index/document';
import { groupBy } from '../math/arrays';
import { hashSequence } from '../math/hash';
import { readUnits } from '../text/unit-reader';
import { type Entry, storedCopiesOf, type StoredCopy } from './entry';
import type { Scope } from './scope';

/** One copy of an entry. It is recognised in one block at most, so a further copy is always reported. */
export interface AcceptedCopy extends StoredCopy {
  entry: Entry;
  /** As in the index. */
  path: string;
  units: Int32Array;
  /** That of a distinct text with these units. */
  key: number;
}

/** An accepted copy, and the block that it has become. That is a paragraph, unless the copy is kept in sync. */
export interface RecognisedCopy {
  accepted: AcceptedCopy;
  place: Place;
}

/** Leaves out the copies in files that the scan does not see, or they would be taken to have moved. */
export function acceptedCopiesOf(entry: Entry, scope: Scope): AcceptedCopy[] {
  const byText = groupBy(storedCopiesOf(entry), ({ text }) => text);
  return [...byText].flatMap(([text, copies]) => {
    const units = readUnits(text).hashes;
    const key = hashSequence(units, units.length);
    return copies.flatMap(({ source, neighbours, path: storedPath }) => {
      const path = scope.indexPathOf(storedPath);
      return path === undefined ? [] : { entry, path, text, source, neighbours, units, key };
    });
  });
}
