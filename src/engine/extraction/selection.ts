/** Of the places that a user wants to share, the most that one snippet can stand for. */
import type { Refusal } from '../edits/refusal';
import type { Document, Place } from '../index/document';
import { groupBy } from '../math/arrays';
import { overlap } from '../text/span';
import { keyOf, obstacleTo, obstacleToParagraph, type SitedPassage, siteKeyOf, wholeLinesOf } from './copies';
import type { Obstacle } from './obstacle';
import type { Passage } from './passage';
import { firstObstacleIn, sharedRunsOf } from './shared-run';
import type { Site } from './site';

/** The copies of a paragraph, or the places of a section. */
export interface Duplicates {
  kind: 'paragraph' | 'section';
  places: readonly Place[];
}

/** What is known of the files behind the documents. */
export interface Pages {
  fileOf(document: Document): string;
  siteOf(document: Document): Site | Obstacle;
  /** Why a page's file cannot give up a passage, if it cannot. */
  check(passage: Passage): Obstacle | Refusal | undefined;
}

export interface StayingCopy {
  place: Place;
  cause: Obstacle | Refusal;
}

export interface Selection {
  /** None, or at least two. */
  moving: SitedPassage[];
  staying: StayingCopy[];
}

type Outcome = SitedPassage | StayingCopy;

function isStaying(outcome: Outcome): outcome is StayingCopy {
  return 'cause' in outcome;
}

function split(outcomes: readonly Outcome[]): Selection {
  const moving = outcomes.filter((outcome): outcome is SitedPassage => !isStaying(outcome));
  return { moving, staying: outcomes.filter(isStaying) };
}

function sited(place: Place, pages: Pages): Outcome {
  const { document, start, end } = place;
  const site = pages.siteOf(document);
  return 'reason' in site ? { place, cause: site } : { document, start, end, site, page: pages.fileOf(document) };
}

function paragraphToMove(place: SitedPassage): Outcome {
  const cause = obstacleToParagraph(place);
  return cause ? { place, cause } : wholeLinesOf(place);
}

function runsToMove(places: readonly SitedPassage[]): Outcome[] {
  return sharedRunsOf(places).map((run, i) => {
    return run ?? { place: places[i], cause: firstObstacleIn(places[i]) ?? { reason: 'writtenOtherwise' } };
  });
}

function checked(passage: SitedPassage, earlier: readonly SitedPassage[], pages: Pages): Outcome {
  const overlaps = earlier.some((other) => other.document === passage.document && overlap(other, passage));
  const cause = overlaps ? ({ reason: 'tiedToNeighbour' } as const) : (obstacleTo(passage) ?? pages.check(passage));
  return cause ? { place: passage, cause } : passage;
}

function reasonToStay(passage: SitedPassage, others: readonly SitedPassage[]): Obstacle['reason'] {
  if (others.length === 0) return 'alone';
  return others.some((other) => siteKeyOf(other) === siteKeyOf(passage)) ? 'writtenOtherwise' : 'otherSite';
}

/** If the copies are in several sites, those that can include `wantedFile` come first. */
export function selectCopies({ kind, places }: Duplicates, pages: Pages, wantedFile?: string): Selection {
  const inSites = split(places.map((place) => sited(place, pages)));
  const framed = split(kind === 'section' ? runsToMove(inSites.moving) : inSites.moving.map(paragraphToMove));
  const free = split(framed.moving.map((passage, i) => checked(passage, framed.moving.slice(0, i), pages)));

  const alike = [...groupBy(free.moving, keyOf).values()].filter((passages) => passages.length > 1);
  alike.sort((a, b) => b.length - a.length);
  const wanted = alike.find(([{ site }]) => wantedFile !== undefined && site.canInclude(wantedFile));
  const moving = wanted ?? alike.at(0) ?? [];
  const unlike = free.moving
    .filter((passage) => !moving.includes(passage))
    .map((place) => {
      const others = moving.length > 0 ? moving : free.moving.filter((other) => other !== place);
      return { place, cause: { reason: reasonToStay(place, others) } };
    });
  return { moving, staying: [...inSites.staying, ...framed.staying, ...free.staying, ...unlike] };
}
