/** Turns the texts that are like a query into results, by where each stands in its document. */
import { type Place, startsParagraph } from '../engine/index/document';
import { clip } from '../engine/matching/abridge';
import { groupBy } from '../engine/math/arrays';
import { roundTo } from '../engine/math/rounding';
import type { PlacedHit } from '../models/model-session';
import { answerTo, isQuestion, isUnderQuestion, linkShareOf, PREVIEW_LENGTH, previewOf } from './search-places';

/** Where a text stands can change its rank, so at least this many more hits are looked at than are shown. */
const SPARE_HITS = 500;
/** Every limit up to this one looks at the same hits, so that a shorter list is the start of a longer one. */
const LONGEST_USUAL_LIST = 100;
/** The places of one text that are weighed. A common heading has thousands. */
const MOST_WEIGHED = 50;
/** The share of its score that a text loses if it is all links: it only points to what is sought. */
const LINK_LOSS = 0.5;
/** The share of the best score under a heading that the heading gains, of what it lacks to 1. */
const ANSWER_WEIGHT = 0.4;
/** The share of its score that a block loses if it is too short to say much, and has nothing under it. */
const FRAGMENT_LOSS = 0.3;
/**
 * An answered question was written to be asked for, so its score is raised to this power: .5 becomes .64. A text
 * that nearly is the query stays above it.
 */
const QUESTION_EXPONENT = 0.65;
/** The same for the text under such a question. */
const ANSWER_EXPONENT = 0.75;

export interface SearchResult {
  place: Place;
  score: number;
  terms: string[];
  text: string;
  /** For a heading or a question, the start of what stands under it: in an FAQ, the answer. */
  body?: string;
  /** The other places that have the same text. */
  copies: Place[];
}

/** How many hits to ask for, to show `limit` results. */
export function hitsNeededFor(limit: number): number {
  return Math.max(limit, LONGEST_USUAL_LIST) + SPARE_HITS;
}

function holds(outer: Place, inner: Place): boolean {
  return outer.document === inner.document && outer.start <= inner.start && inner.end <= outer.end;
}

/** One place of a hit. */
interface Weighed {
  hit: PlacedHit;
  place: Place;
  score: number;
  answer: Place | undefined;
}

function exponentFor(place: Place, answer: Place | undefined): number {
  if (answer && isQuestion(place)) return QUESTION_EXPONENT;
  return isUnderQuestion(place) ? ANSWER_EXPONENT : 1;
}

function weigh(hit: PlacedHit, place: Place): Weighed {
  const answer = answerTo(place);
  const likeness = hit.score ** exponentFor(place, answer);
  const fragmentLoss = answer || startsParagraph(place) ? 0 : FRAGMENT_LOSS;
  return { hit, place, answer, score: likeness * (1 - LINK_LOSS * linkShareOf(place)) * (1 - fragmentLoss) };
}

/** Of two headings that are equally like the query, the one whose answer is like it too goes first. */
function supportedByAnswer(own: Weighed, all: readonly Weighed[]): Weighed {
  const { answer, score } = own;
  if (!answer) return own;
  const support = Math.max(0, ...all.filter(({ place }) => holds(answer, place)).map((each) => each.score));
  return { ...own, score: score + ANSWER_WEIGHT * support * (1 - score) };
}

/** The best places, best first, and each hit once. The start of an answer is not listed again under its heading. */
function bestOf(weighed: readonly Weighed[], limit: number): Weighed[] {
  const best: Weighed[] = [];
  const seen = new Set<PlacedHit>();
  for (const each of weighed.toSorted((a, b) => b.score - a.score)) {
    const { hit, place } = each;
    const isShownAbove = best.some(({ answer }) => answer?.document === place.document && answer.start === place.start);
    if (seen.has(hit) || isShownAbove) continue;
    seen.add(hit);
    best.push(each);
    if (best.length === limit) break;
  }
  return best;
}

/** Hits as a reader needs them. `isQuery` tells the place that the query was taken from, which is no result. */
export function searchResults(
  hits: readonly PlacedHit[],
  limit: number,
  isQuery: (place: Place) => boolean = () => false,
): SearchResult[] {
  const weighed = hits
    .map((hit) => ({ ...hit, places: hit.places.filter((place) => !isQuery(place)) }))
    .flatMap((hit) => hit.places.slice(0, MOST_WEIGHED).map((place) => weigh(hit, place)));
  const byDocument = groupBy(weighed, ({ place }) => place.document);
  const supported = weighed.map((each) => supportedByAnswer(each, byDocument.get(each.place.document) ?? []));
  return bestOf(supported, limit).map(({ hit, place, score, answer }) => ({
    place,
    score: roundTo(score, 3),
    terms: hit.terms,
    text: clip(place.document.prose(place), PREVIEW_LENGTH),
    body: answer && previewOf(answer),
    copies: hit.places.filter((other) => other !== place),
  }));
}
