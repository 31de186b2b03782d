/** The regions of a merge that has no earlier text, so that the stale copy is its own base. */
import { plainText } from '../formats/plain-text';
import type { Atom } from '../inline/syntax';
import { sharesMarkup } from '../inline/syntaxes';
import { type Token, tokenise, type TokenisedSource } from '../inline/tokens';
import { lengthOf, type Span } from '../text/span';
import { type Hunk, hunksBetween } from './hunks';
import type { MergeTexts, Region } from './regions';
import { TokenNumbering } from './token-keys';

/** Where the words of a link or a code span stand as plain text among some of a text's tokens. */
function plainWordsOf(shown: string, text: TokenisedSource, within: Span): Span | undefined {
  const words = tokenise(shown, { ...text.document, format: plainText }).tokens;
  for (let start = within.start; words.length > 0 && start + words.length <= within.end; start++) {
    const isHere = words.every(
      (word, i) => !text.tokens[start + i].atom && text.tokens[start + i].shown === word.shown,
    );
    if (isHere) return { start, end: start + words.length };
  }
  return undefined;
}

/** Where the changed copy says what an atom of the stale copy says: in plain words, or in markup of another format. */
function counterpartOf(own: Atom, { stale, changed }: MergeTexts, within: Span): Span | undefined {
  const isForeign = ({ atom }: Token): boolean =>
    atom !== undefined && own.shown !== '' && atom.shown === own.shown && [atom.kind, own.kind].includes('other');
  const candidates = sharesMarkup(stale.document, changed.document)
    ? []
    : changed.tokens.slice(within.start, within.end);
  const at = candidates.findIndex(isForeign);
  return at < 0 ? plainWordsOf(own.shown, changed, within) : { start: within.start + at, end: within.start + at + 1 };
}

/**
 * With no earlier text, nothing shows that the changed copy ever had a link, a code span or a note that the stale one has.
 * So one stays wherever the changed copy has its words, and the rest of the hunk goes on around it.
 */
function aroundOwnMarkup({ earlier, later }: Hunk, texts: MergeTexts): Region[] {
  const { stale } = texts;
  const removed = stale.tokens.slice(earlier.start, earlier.end);
  if (lengthOf(later) === 0 && removed.every(({ atom }) => atom?.isNote)) {
    return [{ earlier, stale: earlier, changed: later, state: 'own' }];
  }
  const regions: Region[] = [];
  const add = (staleSpan: Span, changedSpan: Span, state: Region['state']): void => {
    const isEmpty = lengthOf(staleSpan) + lengthOf(changedSpan) === 0;
    if (!isEmpty) regions.push({ earlier: staleSpan, stale: staleSpan, changed: changedSpan, state });
  };
  let staleFrom = earlier.start;
  let changedFrom = later.start;
  for (let at = earlier.start; at < earlier.end; at++) {
    const { atom } = stale.tokens[at];
    const words = atom && counterpartOf(atom, texts, { start: changedFrom, end: later.end });
    if (!words) continue;
    add({ start: staleFrom, end: at }, { start: changedFrom, end: words.start }, 'missing');
    add({ start: at, end: at + 1 }, words, 'own');
    staleFrom = at + 1;
    changedFrom = words.end;
  }
  add({ start: staleFrom, end: earlier.end }, { start: changedFrom, end: later.end }, 'missing');
  return regions;
}

export function twoWayRegions(texts: MergeTexts): Region[] {
  const numbering = new TokenNumbering(texts.stale, texts.changed);
  const hunks = hunksBetween(numbering.numbersOf(texts.stale), numbering.numbersOf(texts.changed));
  return hunks.flatMap((hunk) => aroundOwnMarkup(hunk, texts));
}
