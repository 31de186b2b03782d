/** Recognises accepted copies in the present documents: in place, moved, edited or rewritten. */
import { isListed } from '../index/distinct-text';
import type { Document, Paragraph, Place } from '../index/document';
import { groupBy } from '../math/arrays';
import type { AcceptedCopy, RecognisedCopy } from './accepted-copy';
import { findEditedElsewhere, findEditedInPlace } from './edited-copies';
import { bodyBlocksOf, isParagraph, standsBetween } from './neighbours';
import { pairUp } from './pairing';
import type { Scope } from './scope';

class Recogniser {
  readonly recognised = new Map<Place, RecognisedCopy>();
  readonly #unrecognised: Set<AcceptedCopy>;
  readonly #scope: Scope;

  constructor(acceptedCopies: readonly AcceptedCopy[], scope: Scope) {
    this.#unrecognised = new Set(acceptedCopies);
    this.#scope = scope;
  }

  unchangedInPlace(): void {
    for (const [document, copies] of this.#unrecognisedByDocument()) {
      const paragraphsByKey = groupBy(document.paragraphs, ({ distinctText }) => distinctText.key);
      for (const [key, identical] of groupBy(copies, (accepted) => accepted.key)) {
        this.#pairUp(identical, paragraphsByKey.get(key) ?? []);
      }
    }
  }

  /** A line that conflicts with a counterpart is accepted although it is no paragraph. It follows a renamed file. */
  conflictingLines(): void {
    const { index, view } = this.#scope;
    const withConflicts = [...this.#unrecognised].filter(({ entry }) => entry.conflicts);
    for (const [path, copies] of groupBy(withConflicts, (accepted) => accepted.path)) {
      const paths = index.document(path) ? [path] : index.paths().sort();
      const lines = paths
        .flatMap((each) => view.paragraphsIn(each))
        .filter(({ distinctText }) => !isListed(distinctText));
      const linesByKey = groupBy(lines, ({ distinctText }) => distinctText.key);
      for (const [key, identical] of groupBy(copies, (accepted) => accepted.key)) {
        this.#pairUp(identical, linesByKey.get(key) ?? []);
      }
    }
  }

  /** A copy that is kept in sync may be accepted although it is too short to be a paragraph. */
  shortInPlace(): void {
    for (const [document, copies] of this.#unrecognisedByDocument()) {
      const withSource = copies.filter(({ source }) => source !== undefined);
      if (withSource.length === 0) continue;
      const shortBlocks = bodyBlocksOf(document).filter((place) => !isParagraph(place));
      const blocksByText = groupBy(shortBlocks, (place) => document.prose(place));
      for (const [text, identical] of groupBy(withSource, (accepted) => accepted.text)) {
        this.#pairUp(identical, blocksByText.get(text) ?? []);
      }
    }
  }

  editedInPlace(): void {
    for (const [document, copies] of this.#unrecognisedByDocument()) {
      for (const identical of groupBy(copies, ({ key, entry }) => `${key} ${entry.keepInSync}`).values()) {
        this.#pairWithNearest(identical, document.paragraphs, findEditedInPlace);
      }
    }
  }

  moved(): void {
    const { index } = this.#scope;
    for (const [key, identical] of groupBy(this.#unrecognised, (accepted) => accepted.key)) {
      const paragraphs = [...index.distinctTextsWithKey(key)].flatMap((distinctText) => index.copiesOf(distinctText));
      this.#pairUp(identical, paragraphs);
    }
  }

  /** A few words may stand anywhere by chance, so a short copy must have brought its neighbours along. */
  shortAndMoved(): void {
    for (const [source, identical] of groupBy(this.#unrecognised, (accepted) => accepted.source)) {
      if (source === undefined) continue;
      const documents = this.#scope.index.documents().filter(({ text }) => text.includes(source));
      const blocks = documents.flatMap(bodyBlocksOf).filter((place) => this.#isFree(place));
      const sameBlocks = blocks.filter((place) => place.document.source(place) === source);
      for (const accepted of identical) this.#pairByNeighbours(accepted, sameBlocks);
    }
  }

  rewrittenInPlace(): void {
    for (const [document, copies] of this.#unrecognisedByDocument()) {
      for (const accepted of copies) {
        if (accepted.entry.keepInSync) this.#pairByNeighbours(accepted, bodyBlocksOf(document));
      }
    }
  }

  editedAndMoved(): void {
    if (this.#unrecognised.size === 0) return;
    const { index, view } = this.#scope;
    const paragraphs = index.documents().flatMap((document) => document.paragraphs);
    const duplicated = paragraphs.filter((paragraph) => this.#isFree(paragraph) && !view.isAlone(paragraph));
    for (const identical of groupBy(this.#unrecognised, ({ key }) => key).values()) {
      this.#pairWithNearest(identical, duplicated, findEditedElsewhere);
    }
  }

  /** Gives copies of one text the paragraphs of the nearest text, then those of the next, while any is near enough. */
  #pairWithNearest(
    identical: readonly AcceptedCopy[],
    candidates: readonly Paragraph[],
    findNearest: typeof findEditedInPlace,
  ): void {
    const free = candidates.filter((paragraph) => this.#isFree(paragraph));
    const byText = groupBy(free, ({ distinctText }) => distinctText);
    let waiting = identical;
    while (waiting.length > 0) {
      const oneOfEachText = Array.from(byText.values(), ([first]) => first);
      const nearest = findNearest(waiting[0], oneOfEachText);
      if (!nearest) return;
      this.#pairUp(waiting, byText.get(nearest.distinctText) ?? []);
      byText.delete(nearest.distinctText);
      waiting = waiting.filter((accepted) => this.#unrecognised.has(accepted));
    }
  }

  #pairByNeighbours(accepted: AcceptedCopy, candidates: readonly Place[]): void {
    const between = candidates.filter((place) => this.#isFree(place) && standsBetween(accepted.neighbours, place));
    this.#pairUp([accepted], between);
  }

  #pairUp(copies: readonly AcceptedCopy[], candidates: readonly Place[]): void {
    const free = candidates.filter((place) => this.#isFree(place));
    for (const pair of pairUp(copies, free)) {
      this.recognised.set(pair.place, pair);
      this.#unrecognised.delete(pair.accepted);
    }
  }

  #isFree(place: Place): boolean {
    return !this.recognised.has(place);
  }

  /** Leaves out the copies whose file is gone. */
  *#unrecognisedByDocument(): Iterable<[Document, AcceptedCopy[]]> {
    for (const [path, copies] of groupBy(this.#unrecognised, (accepted) => accepted.path)) {
      const document = this.#scope.index.document(path);
      if (document) yield [document, copies];
    }
  }
}

/** Pairs accepted copies with blocks, the surest pairs first. */
export function recogniseCopies(acceptedCopies: readonly AcceptedCopy[], scope: Scope): Map<Place, RecognisedCopy> {
  const recogniser = new Recogniser(acceptedCopies, scope);
  recogniser.unchangedInPlace();
  recogniser.conflictingLines();
  recogniser.shortInPlace();
  // An edit in place comes before a move. Otherwise a further copy would pass for the moved one, and be accepted.
  recogniser.editedInPlace();
  recogniser.moved();
  recogniser.shortAndMoved();
  // A move comes before a rewrite, because what is left in the place of a moved copy is often a link to it.
  recogniser.rewrittenInPlace();
  recogniser.editedAndMoved();
  return recogniser.recognised;
}
