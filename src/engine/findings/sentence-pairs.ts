/** The sentences that correspond in a paragraph and its paraphrase or translation. */
import { type Paragraph, type Place, placeOfUnits } from '../index/document';
import type { Link } from '../index/link';
import { abridge } from '../matching/abridge';
import type { Segment } from '../matching/differences';
import { sentencesIn } from '../meaning/sentences';
import { overlap, type Span } from '../text/span';
import type { Match } from './finding';

export interface SentencePair<Side> {
  here: Side;
  there: Side;
}

/** A stretch of a paragraph's prose. The stretches of a paragraph, joined, give its prose back. */
export interface MarkedText {
  text: string;
  isMarked: boolean;
}

/** In units, as seen from a paragraph at one end of a link. Only the sentence model's links have any. */
export function pairedUnits(link: Link | undefined, { distinctText }: Paragraph): SentencePair<Span>[] {
  const pairs = link?.verdict.sentences ?? [];
  return pairs.map(({ a, b }) => (link?.a === distinctText ? { here: a, there: b } : { here: b, there: a }));
}

export function sentencePairsOf(paragraph: Paragraph, match: Match): SentencePair<Place>[] {
  return pairedUnits(match.link, paragraph).map(({ here, there }) => ({
    here: placeOfUnits(paragraph, here),
    there: placeOfUnits(match.paragraph, there),
  }));
}

/** A paragraph's prose, with the sentences marked that hold some of these units. Neighbours share a mark. */
export function withSentencesMarked(paragraph: Paragraph, units: readonly Span[]): MarkedText[] {
  const prose = paragraph.document.prose(paragraph);
  const marked = sentencesIn(prose).filter((sentence) => units.some((span) => overlap(span, sentence.units)));
  const stretches: MarkedText[] = [];
  let shownUpTo = 0;
  for (const { start, end } of marked) {
    const before = prose.slice(shownUpTo, start);
    const previous = stretches.at(-1);
    if (previous && before.trim() === '') previous.text += prose.slice(shownUpTo, end);
    else stretches.push({ text: before, isMarked: false }, { text: prose.slice(start, end), isMarked: true });
    shownUpTo = end;
  }
  stretches.push({ text: prose.slice(shownUpTo), isMarked: false });
  return stretches.filter(({ text }) => text !== '');
}

/** The prose of a place in a paragraph, with the sentences marked that have their like at the other end of a link. */
export function correspondingText(place: Place, paragraph: Paragraph, link: Link): MarkedText[] {
  if (link.verdict.passages) return [{ text: place.document.prose(place), isMarked: true }];
  const units = pairedUnits(link, paragraph).map(({ here }) => here);
  return withSentencesMarked(paragraph, units);
}

/** Shortens a text to about `length` characters, at the cost of what is not marked first. */
export function abridgeMarked(stretches: readonly MarkedText[], length: number): MarkedText[] {
  const segments = stretches.map(({ text, isMarked }): Segment => ({ text, state: isMarked ? 'changed' : 'shared' }));
  return abridge(segments, length).map(({ text, state }) => ({ text, isMarked: state === 'changed' }));
}
