/** A fix as the extension shows it beforehand: each change among the words around it. */
import type { EditedCopy } from '../../../engine/edits/plan';
import type { FixPreview, PreviewPart } from '../../../protocol/fix-preview';
import { skippedMessage } from '../../../reports/fix-messages';
import { labelOf } from '../../../reports/messages';
import type { Fix } from './fix';

/** How many characters of unchanged text are shown on either side of a change. */
const CONTEXT_LENGTH = 100;
/** Leaving out fewer characters than this saves no room. */
const SHORTEST_CUT = 20;
/** A cut may have gone through these. */
const WORD_AT_START = /^\w+/;
const WORD_AT_END = /\w+$/;

function unchangedPart(text: string, isAfterChange: boolean, isBeforeChange: boolean): PreviewPart {
  const characters = Array.from(text);
  const head = isAfterChange ? characters.splice(0, CONTEXT_LENGTH) : [];
  const tail = isBeforeChange ? characters.splice(-CONTEXT_LENGTH) : [];
  if (characters.length < SHORTEST_CUT) return { state: 'unchanged', text };
  const kept = [head.join('').replace(WORD_AT_END, ''), tail.join('').replace(WORD_AT_START, '')];
  return { state: 'unchanged', text: kept.join('…') };
}

function partsOf({ place, edits }: EditedCopy): PreviewPart[] {
  const { document } = place;
  const parts: PreviewPart[] = [];
  let from = Math.min(place.start, ...edits.map(({ start }) => start));
  for (const edit of edits.toSorted((a, b) => a.start - b.start)) {
    parts.push(
      unchangedPart(document.text.slice(from, edit.start), parts.length > 0, true),
      { state: 'removed', text: document.source(edit) },
      { state: 'added', text: edit.text },
    );
    from = edit.end;
  }
  parts.push(unchangedPart(document.text.slice(from, place.end), true, false));
  return parts.filter(({ text }) => text !== '');
}

export function previewOf({ title, plan }: Fix, copies: readonly EditedCopy[]): FixPreview {
  return {
    title,
    copies: copies.map((copy) => ({ label: labelOf(copy.place), parts: partsOf(copy) })),
    skipped: plan.skipped.map((copy) => skippedMessage(copy)),
  };
}
