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

const LETTER = /[\p{L}\p{N}]/u;

function wordsOf(shown: string, { document }: TokenisedSource): string[] {
  return tokenise(shown, { ...document, format: plainText }).tokens.map((token) => token.shown);
}

function standAt(words: readonly string[], among: readonly string[], start: number): boolean {
  return words.every((word, i) => word === among[start + i]);
}

/** Where an atom's words stand among some of a text's tokens, as plain text or, unless it is code itself, as code. */
function plainWordsOf(own: Atom, text: TokenisedSource, within: Span): Span | undefined {
  const wanted = wordsOf(own.shown, text);
  const wordsOfToken = ({ atom, shown }: Token): string[] => {
    if (!atom) return [shown];
    return atom.kind === 'code' && own.kind !== 'code' ? wordsOf(shown, text) : [];
  };
  const candidates = tokensIn(text, within).map(wordsOfToken);
  for (let start = 0; start < candidates.length; start++) {
    let matched = 0;
    for (let at = start; at < candidates.length; at++) {
      const words = candidates[at];
      if (words.length === 0 || !standAt(words, wanted, matched)) break;
      matched += words.length;
      if (matched === wanted.length) return { start: within.start + start, end: within.start + at + 1 };
    }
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
  return at < 0 ? plainWordsOf(own, changed, within) : { start: within.start + at, end: within.start + at + 1 };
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
  const hasOldWordsAfter = ownNote + 1 < stale.end;
  const mostBefore = hasOldWordsAfter || ownNote === stale.start ? ownNote - stale.start : added.length;
  const wordsBefore = Math.min(mostBefore, added.length);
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

function isOnlyWords({ atom }: Token): boolean {
  return !atom || ['code', 'formula', 'break'].includes(atom.kind);
}

/** Whether an atom is more than its words, so that plain words cannot stand in for it. */
function outweighsWords(token: Token, words: readonly Token[], { stale, changed }: MergeTexts): boolean {
  const { atom } = token;
  if (!atom || isOnlyWords(token)) return false;
  if (!sharesMarkup(stale.document, changed.document) || !['link', 'picture'].includes(atom.kind)) return true;
  // The changed copy could have had the same link, so it goes if all of its words do.
  const ownWords = wordsOf(atom.shown, stale).filter((word) => LETTER.test(word));
  return words.some(({ shown }) => ownWords.includes(shown));
}

/**
 * The stale copy's own markup that taking a region would lose: a note, or markup that gives way to plain words.
 * Any other is replaced by the changed copy's, or goes with the words around it.
 */
export function ownMarkupLostIn(region: Region, texts: MergeTexts): Token | undefined {
  const added = tokensIn(texts.changed, region.changed);
  const becomesPlain = added.length > 0 && added.every(isOnlyWords);
  return tokensIn(texts.stale, region.stale).find(
    (token) => isNote(token) || (becomesPlain && outweighsWords(token, added, texts)),
  );
}
