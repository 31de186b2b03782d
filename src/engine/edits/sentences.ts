/** The sentences of a block, as tokens and as stretches of its source. */
import { sourceOfToken, type Token, type TokenisedSource } from '../inline/tokens';
import { foldHan } from '../text/simplified';
import type { Span } from '../text/span';
import { meaningOf } from './token-keys';

/** Its span takes in the markers of its styles. Line breaks are not among its tokens. */
export interface Sentence extends Span {
  tokens: Token[];
}

const FULL_STOP = /^[.!?。！？]$/;
const CLOSING_SIGN = /^[)"'”’）」』]$/;
const ABBREVIATION = /^(?:e\.g|i\.e|cf|vs|approx|Mrs?|Ms|Dr|Prof|Fig|No|St)$/;
const PICTURE = /!\[|<img\b/i;
/** Punctuation and articles, which two sentences may differ in and still say the same. */
const WITHOUT_SUBSTANCE = /^(?:[.,;:"'“”‘’()。，、；：（）「」『』]|an?|[Tt]he|的)$/;

function isPlain(token: Token | undefined, pattern: RegExp): boolean {
  return token !== undefined && !token.atom && pattern.test(token.shown);
}

export function isFullStop(token: Token): boolean {
  return isPlain(token, FULL_STOP);
}

/** Whether a token is a picture, or a link around one. */
export function isPicture(token: Token, text: TokenisedSource): boolean {
  const kind = token.atom?.kind;
  return kind === 'picture' || (kind === 'link' && PICTURE.test(sourceOfToken(text, token)));
}

function isTrailer(token: Token): boolean {
  return isPlain(token, CLOSING_SIGN) || token.atom?.isNote === true;
}

/** Whether `next` begins a sentence, after the tokens that the present one has so far. */
function beginsSentence(next: Token, tokens: readonly Token[], text: TokenisedSource): boolean {
  const last = tokens[tokens.length - 1];
  // Styled text is never cut, since half of its markers would be left.
  if (next.marks.some((mark) => last.marks.includes(mark))) return false;
  if (tokens.length === 1 && isPicture(last, text)) return true;

  const stop = tokens.findLastIndex((token) => !isTrailer(token));
  if (!isPlain(tokens[stop], FULL_STOP) || isPlain(next, FULL_STOP)) return false;
  const isSpaced = /\s|<br/.test(text.source.slice(last.end, next.start));
  if (/[。！？]/.test(tokens[stop].shown)) return isSpaced || !isTrailer(next);
  return isSpaced && !isPlain(next, /^\p{Ll}/u) && !isPlain(tokens[stop - 1], ABBREVIATION);
}

function sentenceOf(tokens: Token[]): Sentence {
  const first = tokens[0];
  const last = tokens[tokens.length - 1];
  const opening = first.marks.map(({ open }) => open).join('');
  const closing = last.marks.map(({ close }) => close).join('');
  return { tokens, start: first.start - opening.length, end: last.end + closing.length };
}

/** A picture before or after the text is a sentence of its own. */
export function sentencesOf(text: TokenisedSource): Sentence[] {
  const sentences: Token[][] = [];
  for (const token of text.tokens) {
    if (token.atom?.kind === 'break') continue;
    const present = sentences.at(-1);
    if (present && !beginsSentence(token, present, text)) present.push(token);
    else sentences.push([token]);
  }
  return sentences.map(sentenceOf);
}

/** The same for two sentences that have the same words, signs, code and addresses, in the same order. */
export function substanceOf({ tokens }: Sentence, text: TokenisedSource): string {
  const substanceOfToken = (token: Token): string => {
    const meaning = token.atom ? meaningOf(token, text) : token.shown.replace(/\p{sc=Han}/gu, foldHan);
    const isStruck = token.marks.some(({ style }) => style === 'struck');
    return isStruck ? `~~${meaning}` : meaning;
  };
  return tokens
    .filter((token) => !isPlain(token, WITHOUT_SUBSTANCE))
    .map(substanceOfToken)
    .join('\t');
}
