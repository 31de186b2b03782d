/** Edits that only move text within a page. */
import type { Difference } from '../edits/merge';
import type { FormerCopy } from './former-copy';

/** In characters. A shorter stretch may stand elsewhere in a page by chance. */
const SHORTEST_MOVED = 30;
const LAYOUT = /[\s>`*|]|<br\s*\/?>/g;

function standsIn(quote: string, text: string): boolean {
  const opening = quote.replace(LAYOUT, '').slice(0, SHORTEST_MOVED);
  return opening.length === SHORTEST_MOVED && text.replace(LAYOUT, '').includes(opening);
}

/** Whether an edit joined blocks or split one, so that the copy's page lacks nothing and would get a text twice. */
export function onlyMovesText({ edit, changed, stale }: FormerCopy, differences: readonly Difference[]): boolean {
  if (!edit.commit || changed.place.document === stale.place.document) return false;
  return differences.some(({ own, changed: added }) => {
    if (own === '') return standsIn(added, stale.place.document.text);
    return added === '' && standsIn(own, changed.place.document.text);
  });
}
