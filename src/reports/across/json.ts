/** The check of submissions as plain data: what `scan --across --format json` prints. */
import type { BorrowingKind } from '../../engine/borrowing/kinds';
import type { WithLazy } from '../json-pieces';
import { mapLazily } from '../pieces';
import { buildReport, type LazyReport, lazyReport, locate, type Location, type Report } from '../report';
import type { Across } from './across';
import { passagesOfPair } from './pair-passages';
import type { DetailKind, SharedDetail, Sighting } from './shared-details';
import type { Pair, Submission } from './sharing';

export interface ReportedParty {
  name: string;
  /** The paths of the files that were read, and of those that were not, wholly or in part. */
  files: string[];
  skipped: string[];
  /** That of its body text less the boilerplate, in words and Chinese characters. */
  length: number;
  /** How much of that any other party has. */
  sharedLength: number;
  /** Null if it could not be read, or has too little text of its own. */
  rate: number | null;
}

export interface ReportedPair {
  /** The names of the two parties. */
  a: string;
  b: string;
  /** The share of each one's text that the other has. */
  rates: { a: number; b: number };
  /** `otherParties` counts the further parties that have most of a passage. */
  passages: { kind: BorrowingKind; a: Location; b: Location; otherParties: number }[];
}

export interface ReportedDetail {
  kind: DetailKind;
  value: string;
  /** Why it means little, if it does. */
  weakness?: SharedDetail['weakness'];
  /** A contact in the text has a location. Any other detail has the property that holds it. */
  places: ({ party: string; path: string; property?: Sighting['property'] } & Partial<Location>)[];
}

export interface ReportedAcross {
  parties: ReportedParty[];
  /** The share of the row's text that the column has, both in the order of `parties`. Null where none is known. */
  matrix: (number | null)[][];
  /** Those that share any text, the most first. */
  pairs: ReportedPair[];
  details: ReportedDetail[];
}

export interface AcrossReport extends Report {
  across: ReportedAcross;
}

function reportParty({ party, documents, skipped, length, sharedLength, rate }: Submission): ReportedParty {
  return {
    name: party.name,
    files: documents.map(({ path }) => path),
    skipped: skipped.map(({ path }) => path),
    length,
    sharedLength,
    rate: rate ?? null,
  };
}

function reportPair(pair: Pair): ReportedPair {
  const { a, b } = pair;
  return {
    a: a.party.name,
    b: b.party.name,
    rates: { a: a.rateIn(b) ?? 0, b: b.rateIn(a) ?? 0 },
    passages: passagesOfPair(pair).map((passage) => ({ ...passage, a: locate(passage.a), b: locate(passage.b) })),
  };
}

function reportDetail({ kind, value, weakness, sightings }: SharedDetail): ReportedDetail {
  const places = sightings.map(({ party, document, place, property }) => ({
    party: party.name,
    ...(place ? locate(place) : { path: document.path, property }),
  }));
  return { kind, value, weakness, places };
}

type LazyAcross = WithLazy<ReportedAcross, 'matrix' | 'pairs'>;

function reportAcross({ submissions, pairs, details }: Across): LazyAcross {
  return {
    parties: submissions.map(reportParty),
    matrix: mapLazily(submissions, (row) => submissions.map((column) => row.rateIn(column) ?? null)),
    pairs: mapLazily(pairs, reportPair),
    details: details.map(reportDetail),
  };
}

export function lazyAcrossReport(across: Across): LazyReport & { across: LazyAcross } {
  return { ...lazyReport(across.scan), across: reportAcross(across) };
}

export function buildAcrossReport(across: Across): AcrossReport {
  const lazy = reportAcross(across);
  return { ...buildReport(across.scan), across: { ...lazy, matrix: [...lazy.matrix], pairs: [...lazy.pairs] } };
}
