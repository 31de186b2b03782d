import type { Paragraph } from '../index/document';
import { hashSequence } from '../math/hash';
import { readUnits } from '../text/unit-reader';
import type { Entry } from './entry';
import type { Scope } from './scope';

/** One copy of an entry. It is recognised in one paragraph at most, so a further copy is always reported. */
export interface AcceptedCopy {
  entry: Entry;
  /** As in the index. */
  path: string;
  /** As it was when it was accepted. */
  text: string;
  units: Int32Array;
  /** That of a distinct text with these units. */
  key: number;
}

/** An accepted copy, and the paragraph that it has become. */
export interface RecognisedCopy {
  accepted: AcceptedCopy;
  paragraph: Paragraph;
  isEdited: boolean;
}

/** Leaves out the copies in files that the scan does not see, or they would be taken to have moved. */
export function acceptedCopiesOf(entry: Entry, scope: Scope): AcceptedCopy[] {
  return entry.copies.flatMap(({ text, paths }) => {
    const units = readUnits(text).hashes;
    const key = hashSequence(units, units.length);
    const seenPaths = paths.flatMap((path) => scope.indexPathOf(path) ?? []);
    return seenPaths.map((path) => ({ entry, path, text, units, key }));
  });
}
