import { comparePaths, type Document } from '../index/document';
import type { DuplicateIndex } from '../index/duplicate-index';
import { type Anchor, anchorsOf } from './anchors';
import { pairsByPosition } from './by-position';
import { PairsBySubject } from './by-subject';
import { codeAgainstText } from './code-and-text';
import { conflictingDefaults } from './defaults';
import { type ConflictingPair, fromBothSides, fromOtherSide } from './pair';
import { isRecord } from './pages';
import { conflictingRequirements } from './required-versions';

type SubjectPairs = Pick<PairsBySubject<unknown>, 'in'>;

/** These outlast a revision, so that an edit has only its own document read again. */
const subjectPairsByIndex = new WeakMap<DuplicateIndex, SubjectPairs[]>();

function subjectPairsOf(index: DuplicateIndex): SubjectPairs[] {
  const pairs = subjectPairsByIndex.get(index) ?? [
    new PairsBySubject(index, conflictingDefaults),
    new PairsBySubject(index, conflictingRequirements),
  ];
  subjectPairsByIndex.set(index, pairs);
  return pairs;
}

/** The pairs in one revision of an index. Both sides of each see the same one. */
export class Counterparts {
  readonly #index: DuplicateIndex;
  /** For two pages, the earlier path first. */
  readonly #byPosition = new Map<string, ConflictingPair[]>();

  constructor(index: DuplicateIndex) {
    this.#index = index;
  }

  /** Those that have their `here` in a document. */
  in(document: Document): ConflictingPair[] {
    if (isRecord(document)) return [];
    const bySubject = subjectPairsOf(this.#index).flatMap((pairs) => pairs.in(document));
    const byPosition = [...anchorsOf(document, this.#index)].flatMap(([other, anchors]) =>
      this.#between(document, other, anchors),
    );
    return [...byPosition, ...bySubject, ...fromBothSides(codeAgainstText(document))];
  }

  #between(a: Document, b: Document, anchors: readonly Anchor[]): ConflictingPair[] {
    if (comparePaths(a.path, b.path) > 0) {
      const reversed = anchors.map(({ here, there }) => ({ here: there, there: here }));
      reversed.sort((first, second) => first.here.start - second.here.start);
      return this.#between(b, a, reversed).map(fromOtherSide);
    }
    const key = `${a.path}\0${b.path}`;
    const pairs = this.#byPosition.get(key) ?? pairsByPosition(a, b, anchors);
    this.#byPosition.set(key, pairs);
    return pairs;
  }
}
