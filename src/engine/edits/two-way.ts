/** The regions of a merge that has no earlier text, so that the stale copy is its own base. */
import { plainText } from '../formats/plain-text';
import type { Atom } from '../inline/syntax';
import { sharesMarkup } from '../inline/syntaxes';
import { type Token, tokenise, type TokenisedSource } from '../inline/tokens';
import { lengthOf, type Span } from '../text/span';
import { type Hunk, hunksBetween } from './hunks';
import type { MergeTexts, Region } from './regions';
import { isFullStop } from './sentences';
import { TokenNumbering } from './token-keys';

function wordsOf(shown: string, { document }: TokenisedSource): Token[] {
  return tokenise(shown, { ...document, format: plainText }).tokens;
}

/** Where the words of a link or a code span stand as plain text among some of a text's tokens. */
function plainWordsOf(shown: string, text: TokenisedSource, within: Span): Span | undefined {
  const words = wordsOf(shown, text);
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

function regionOf(stale: Span, changed: Span, state: Region['state']): Region {
  return { earlier: stale, stale, changed, state };
}

function tokensIn({ tokens }: TokenisedSource, { start, end }: Span): Token[] {
  return tokens.slice(start, end);
}

function isNote({ atom }: Token): boolean {
  return atom?.isNote === true;
}

/** Whether a token adds nothing to the wording. A picture does, between copies that write pictures alike. */
function isBesideWording(token: Token, { stale, changed }: MergeTexts): boolean {
  if (token.atom?.kind === 'picture') return !sharesMarkup(stale.document, changed.document);
  return isNote(token) || token.atom?.shown === '';
}

/** The regions of a change, around the stale copy's notes. Those stay, even where the changed copy has others. */
function aroundOwnNotes(stale: Span, changed: Span, texts: MergeTexts): Region[] {
  const removed = tokensIn(texts.stale, stale);
  const added = tokensIn(texts.changed, changed);
  const onlyLacksMarkup = added.length === 0 && removed.every((token) => isBesideWording(token, texts));
  if (onlyLacksMarkup) return [regionOf(stale, changed, 'own')];
  // A note that outlasted its sentence would seem to be about another.
  const losesSentence = removed.filter(isFullStop).length > added.filter(isFullStop).length;
  if (losesSentence || !removed.some(isNote)) return [regionOf(stale, changed, 'missing')];

  const ownNote = stale.start + removed.findIndex(isNote);
  // New words take the place of the old ones, before the note or after it.
  const wordsBefore = ownNote > stale.start ? added.length : 0;
  const otherNote = added.findIndex(isNote);
  const start = changed.start + (otherNote < 0 ? wordsBefore : otherNote);
  const end = otherNote < 0 ? start : start + 1;
  return [
    regionOf({ start: stale.start, end: ownNote }, { start: changed.start, end: start }, 'missing'),
    regionOf({ start: ownNote, end: ownNote + 1 }, { start, end }, 'own'),
    ...aroundOwnNotes({ start: ownNote + 1, end: stale.end }, { start: end, end: changed.end }, texts),
  ];
}

/**
 * With no earlier text, nothing shows that the changed copy ever had a link or a code span that the stale one has.
 * So one stays wherever the changed copy has its words, and the rest of the hunk goes on around it.
 */
function aroundOwnMarkup({ earlier, later }: Hunk, texts: MergeTexts): Region[] {
  const { stale } = texts;
  const regions: Region[] = [];
  let staleFrom = earlier.start;
  let changedFrom = later.start;
  for (let at = earlier.start; at < earlier.end; at++) {
    const { atom } = stale.tokens[at];
    const words = atom && counterpartOf(atom, texts, { start: changedFrom, end: later.end });
    if (!words) continue;
    regions.push(
      ...aroundOwnNotes({ start: staleFrom, end: at }, { start: changedFrom, end: words.start }, texts),
      regionOf({ start: at, end: at + 1 }, words, 'own'),
    );
    staleFrom = at + 1;
    changedFrom = words.end;
  }
  regions.push(
    ...aroundOwnNotes({ start: staleFrom, end: earlier.end }, { start: changedFrom, end: later.end }, texts),
  );
  return regions.filter((region) => lengthOf(region.stale) + lengthOf(region.changed) > 0);
}

export function twoWayRegions(texts: MergeTexts): Region[] {
  const numbering = new TokenNumbering(texts.stale, texts.changed);
  const hunks = hunksBetween(numbering.numbersOf(texts.stale), numbering.numbersOf(texts.changed));
  return hunks.flatMap((hunk) => aroundOwnMarkup(hunk, texts));
}

/** Whether an atom is more than its words, so that plain words cannot stand in for it. */
function outweighsWords({ atom }: Token, words: readonly Token[], { stale, changed }: MergeTexts): boolean {
  if (!atom || ['code', 'formula', 'break'].includes(atom.kind)) return false;
  if (!sharesMarkup(stale.document, changed.document) || !['link', 'picture'].includes(atom.kind)) return true;
  // The changed copy could have had the same link, so it goes if all of its words do.
  return wordsOf(atom.shown, stale).some((own) => words.some(({ shown }) => shown === own.shown));
}

/**
 * The stale copy's own markup that taking a region would lose: a note, or markup that gives way to plain words.
 * Any other is replaced by the changed copy's, or goes with the words around it.
 */
export function ownMarkupLostIn(region: Region, texts: MergeTexts): Token | undefined {
  const added = tokensIn(texts.changed, region.changed);
  const becomesPlain = added.length > 0 && added.every(({ atom }) => !atom);
  return tokensIn(texts.stale, region.stale).find(
    (token) => isNote(token) || (becomesPlain && outweighsWords(token, added, texts)),
  );
}
