import { Counterparts } from '../counterparts/counterparts';
import { type ConflictingPair, placeIn } from '../counterparts/pair';
import { unlistedText } from '../index/distinct-text';
import { comparePlaces, type Document, oncePerDocument, type Paragraph, type Place } from '../index/document';
import type { DuplicateIndex } from '../index/duplicate-index';
import { compareSequences, sharedLength } from '../metrics/alignment';
import { readUnits } from '../text/unit-reader';
import { translationConflictsIn } from '../translations/comparison';
import type { Finding, Match } from './finding';
import type { ReportingPolicy } from './policy';

/** Similarities are rounded down to thousandths. */
const SIMILARITY_STEPS = 1000;
const NO_MATCHES: readonly Match[] = [];

/** By their start. A line stays one object for as long as its document does, as a paragraph does. */
const paragraphsByStart = oncePerDocument(({ paragraphs }) => new Map(paragraphs.map((each) => [each.start, each])));

/** The conflicting pairs of one revision of an index as matches, as far as a policy lets them count. */
export class CounterpartMatches {
  readonly #index: DuplicateIndex;
  readonly #policy: ReportingPolicy;
  readonly #counterparts: Counterparts;
  readonly #known = new Map<Document, ReadonlyMap<Paragraph, readonly Match[]>>();

  constructor(index: DuplicateIndex, policy: ReportingPolicy) {
    this.#index = index;
    this.#policy = policy;
    this.#counterparts = new Counterparts(index);
  }

  /** The paragraphs and lines of a document that have such matches. */
  in(document: Document): ReadonlyMap<Paragraph, readonly Match[]> {
    const known = this.#known.get(document);
    if (known) return known;
    const matches = this.#find(document);
    this.#known.set(document, matches);
    return matches;
  }

  /** In the order of their places. */
  of(paragraph: Paragraph): readonly Match[] {
    const matches = this.in(paragraph.document);
    // Hashing every paragraph of a scan is slow, and nearly every document has no match.
    return matches.size === 0 ? NO_MATCHES : (matches.get(paragraph) ?? NO_MATCHES);
  }

  #find(document: Document): Map<Paragraph, Match[]> {
    const byParagraph = new Map<Paragraph, Match[]>();
    if (this.#policy.hiddenKinds?.includes('conflict')) return byParagraph;
    const { translatedPages } = this.#policy;
    const translated = translatedPages ? translationConflictsIn(document, translatedPages, this.#index) : [];
    const pairs = [...this.#counterparts.in(document), ...translated].filter((pair) => this.#counts(pair));
    for (const pair of pairs.sort((a, b) => comparePlaces(a.there, b.there))) {
      const here = this.#paragraphAt(pair.here);
      const there = this.#paragraphAt(pair.there);
      if (!here || !there) continue;
      const matches = byParagraph.get(here) ?? [];
      // Two lines may be counterparts both by their position and by what they name.
      if (matches.at(-1)?.paragraph !== there) matches.push(matchOf(here, there, pair));
      byParagraph.set(here, matches);
    }
    return byParagraph;
  }

  #counts({ here, there, conflicts, areCopies }: ConflictingPair): boolean {
    const { isSource, wereBornDifferent } = this.#policy;
    if (isSource && !isSource(there.document.path)) return false;
    if (!areCopies || !wereBornDifferent) return true;
    return conflicts.some(
      ({ hereSpan, thereSpan }) =>
        !wereBornDifferent(placeIn(here.document, hereSpan), placeIn(there.document, thereSpan)),
    );
  }

  /** The index's paragraph at a place, or else one that stands for the line there. Nothing for boilerplate. */
  #paragraphAt(place: Place): Paragraph | undefined {
    const { document, start } = place;
    const known = paragraphsByStart(document).get(start);
    if (known) return known;
    const units = readUnits(document.prose(place)).hashes;
    if (this.#index.isBoilerplate(units)) return undefined;
    const line = { ...place, distinctText: unlistedText(units, document.partition) };
    paragraphsByStart(document).set(start, line);
    return line;
  }
}

function alignedShare(a: Int32Array, b: Int32Array): number {
  const [longer, shorter] = [a, b].sort(compareSequences);
  return Math.floor((2 * sharedLength(longer, shorter) * SIMILARITY_STEPS) / (a.length + b.length)) / SIMILARITY_STEPS;
}

/** Two places that share only a subject are not `edited`, since neither's text could take the other's place. */
function matchOf(here: Paragraph, there: Paragraph, { conflicts, areCopies }: ConflictingPair): Match {
  const similarity = alignedShare(here.distinctText.units, there.distinctText.units);
  const kind = areCopies ? 'edited' : 'contained';
  return {
    paragraph: there,
    place: there,
    kind,
    similarity,
    conflicts,
    link: undefined,
    sharesOnlySubject: !areCopies,
  };
}

/** A paragraph's finding, if it has one, with its counterparts among the matches. They add no duplicated words. */
export function withCounterparts(
  paragraph: Paragraph,
  finding: Finding | undefined,
  counterparts: readonly Match[],
  mostListed: number,
): Finding {
  const place = placeIn(paragraph.document, paragraph);
  const base = finding ?? { paragraph, place, matches: [], runs: [], matchCount: 0, rewordedCount: 0, words: 0 };
  const conflictsWith = new Map(counterparts.map((match) => [match.paragraph, match.conflicts]));
  const copies = base.matches.map((match) => ({
    ...match,
    conflicts: match.conflicts ?? conflictsWith.get(match.paragraph),
  }));
  const added = counterparts.filter((match) => !copies.some((copy) => copy.paragraph === match.paragraph));
  const listed = added.slice(0, mostListed);
  return {
    ...base,
    matches: [...copies.slice(0, mostListed - listed.length), ...listed],
    matchCount: base.matchCount + added.length,
  };
}
