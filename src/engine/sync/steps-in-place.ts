/** The steps that recognise an accepted copy in the file where it was accepted. A batch is the copies of one file. */
import type { Document } from '../index/document';
import { groupBy } from '../math/arrays';
import type { AcceptedTables, Batch } from './accepted-tables';
import { findEditedInPlace, paragraphsResembling } from './edited-copies';
import { bodyBlocksOf, isParagraph } from './neighbours';
import { pairByNeighbours, pairWithNearest } from './pairing-rules';
import type { Pairer, Step } from './recognition';
import type { Scope } from './scope';

export type InPlaceRule = (waiting: Batch, document: Document, pairer: Pairer) => void;

export function stepInPlace(rule: InPlaceRule, { byPath }: AcceptedTables, { index }: Scope): Step {
  return {
    batchOf: ({ path }) => byPath.get(path),
    batchesAt({ document }) {
      const batch = byPath.get(document.path);
      return batch ? [batch] : [];
    },
    settle(waiting, pairer) {
      const document = index.document(waiting[0].path);
      if (document) rule(waiting, document, pairer);
    },
  };
}

export const unchangedInPlace: InPlaceRule = (waiting, { paragraphs }, pairer) => {
  const paragraphsByKey = groupBy(paragraphs, ({ distinctText }) => distinctText.key);
  for (const [key, identical] of groupBy(waiting, (accepted) => accepted.key)) {
    pairer.pairUp(identical, paragraphsByKey.get(key) ?? []);
  }
};

/** A copy that is kept in sync may be accepted although it is too short to be a paragraph. */
export const shortInPlace: InPlaceRule = (waiting, document, pairer) => {
  const withSource = waiting.filter(({ source }) => source !== undefined);
  if (withSource.length === 0) return;
  const shortBlocks = bodyBlocksOf(document).filter((place) => !isParagraph(place));
  const blocksByText = groupBy(shortBlocks, (place) => document.prose(place));
  for (const [text, identical] of groupBy(withSource, (accepted) => accepted.text)) {
    pairer.pairUp(identical, blocksByText.get(text) ?? []);
  }
};

export const editedInPlace: InPlaceRule = (waiting, document, pairer) => {
  for (const identical of groupBy(waiting, ({ key, entry }) => `${key} ${entry.keepInSync}`).values()) {
    const [{ entry, units }] = identical;
    const candidates = entry.keepInSync ? document.paragraphs : paragraphsResembling(units, [document]);
    pairWithNearest(identical, candidates, findEditedInPlace, pairer);
  }
};

export const rewrittenInPlace: InPlaceRule = (waiting, document, pairer) => {
  for (const accepted of waiting) {
    if (accepted.entry.keepInSync) pairByNeighbours(accepted, bodyBlocksOf(document), pairer);
  }
};
