import { comparePaths, type Document } from '../index/document';
import type { DuplicateIndex } from '../index/duplicate-index';
import { groupBy } from '../math/arrays';
import { type Anchor, anchorsOf } from './anchors';
import { pairsByPosition } from './by-position';
import { codeAgainstText } from './code-and-text';
import { conflictingDefaults } from './defaults';
import { type ConflictingPair, fromOtherSide } from './pair';
import { isRecord } from './pages';
import { conflictingRequirements } from './required-versions';

function fromBothSides(pairs: readonly ConflictingPair[]): ConflictingPair[] {
  return pairs.flatMap((pair) => [pair, fromOtherSide(pair)]);
}

/** The pairs in one revision of an index. Both sides of each see the same one. */
export class Counterparts {
  readonly #index: DuplicateIndex;
  #byName: Map<Document, ConflictingPair[]> | undefined;
  /** For two pages, the earlier path first. */
  readonly #byPosition = new Map<string, ConflictingPair[]>();

  constructor(index: DuplicateIndex) {
    this.#index = index;
  }

  /** Those that have their `here` in a document. */
  in(document: Document): ConflictingPair[] {
    if (isRecord(document)) return [];
    this.#byName ??= this.#findByName();
    const byPosition = [...anchorsOf(document, this.#index)].flatMap(([other, anchors]) =>
      this.#between(document, other, anchors),
    );
    return [...byPosition, ...(this.#byName.get(document) ?? []), ...fromBothSides(codeAgainstText(document))];
  }

  #findByName(): Map<Document, ConflictingPair[]> {
    const partitions = groupBy(this.#index.documents(), ({ partition }) => partition);
    const pairs = [...partitions.values()].flatMap((documents) => [
      ...conflictingDefaults(documents),
      ...conflictingRequirements(documents),
    ]);
    return groupBy(fromBothSides(pairs), ({ here }) => here.document);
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
