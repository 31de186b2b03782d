/** The steps that recognise an accepted copy in the file where it was accepted. A batch is the copies of one file. */
import type { Document } from '../index/document';
import { groupBy } from '../math/arrays';
import type { AcceptedCopy } from './accepted-copy';
import { type AcceptedTables, type Batch, listOf } from './accepted-tables';
import { findEditedInPlace, paragraphsResembling } from './edited-copies';
import { bodyBlocksOf, isParagraph } from './neighbours';
import { pairByNeighbours, pairWithNearest } from './pairing-rules';
import type { Pairer, Step } from './recognition';
import type { Scope } from './scope';

interface InPlaceRule {
  appliesTo: (accepted: AcceptedCopy) => boolean;
  /** `waiting` are those that it applies to. */
  settle: (waiting: Batch, document: Document, pairer: Pairer) => void;
}

export function stepInPlace({ appliesTo, settle }: InPlaceRule, { byPath }: AcceptedTables, { index }: Scope): Step {
  return {
    batchOf: (accepted) =>
      appliesTo(accepted) && index.document(accepted.path) ? byPath.get(accepted.path) : undefined,
    batchesAt: ({ document }) => listOf(byPath.get(document.path)),
    settle(waiting, pairer) {
      const document = index.document(waiting[0].path);
      const applicable = waiting.filter(appliesTo);
      if (document && applicable.length > 0) settle(applicable, document, pairer);
    },
  };
}

export const unchangedInPlace: InPlaceRule = {
  appliesTo: () => true,
  settle(waiting, { paragraphs }, pairer) {
    const paragraphsByKey = groupBy(paragraphs, ({ distinctText }) => distinctText.key);
    for (const [key, identical] of groupBy(waiting, (accepted) => accepted.key)) {
      pairer.pairUp(identical, paragraphsByKey.get(key) ?? []);
    }
  },
};

/** A copy that is kept in sync may be accepted although it is too short to be a paragraph. */
export const shortInPlace: InPlaceRule = {
  appliesTo: ({ source }) => source !== undefined,
  settle(waiting, document, pairer) {
    const shortBlocks = bodyBlocksOf(document).filter((place) => !isParagraph(place));
    const blocksByText = groupBy(shortBlocks, (place) => document.prose(place));
    for (const [text, identical] of groupBy(waiting, (accepted) => accepted.text)) {
      pairer.pairUp(identical, blocksByText.get(text) ?? []);
    }
  },
};

export const editedInPlace: InPlaceRule = {
  appliesTo: () => true,
  settle(waiting, document, pairer) {
    for (const identical of groupBy(waiting, ({ key, entry }) => `${key} ${entry.keepInSync}`).values()) {
      const [{ entry, units }] = identical;
      const candidates = entry.keepInSync ? document.paragraphs : paragraphsResembling(units, [document]);
      pairWithNearest(identical, candidates, findEditedInPlace, pairer);
    }
  },
};

export const rewrittenInPlace: InPlaceRule = {
  appliesTo: ({ entry }) => entry.keepInSync === true,
  settle(waiting, document, pairer) {
    for (const accepted of waiting) pairByNeighbours(accepted, bodyBlocksOf(document), pairer);
  },
};
