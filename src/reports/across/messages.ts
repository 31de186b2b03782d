/** What the text and the HTML report on submissions both say. */
import * as l10n from '@vscode/l10n';
import type { Place } from '../../engine/index/document';
import { groupBy } from '../../engine/math/arrays';
import { leftOutOf } from '../library-rates';
import { formatRate, withCommas } from '../numbers';
import { placeName } from '../place-names';
import { listOf, nameOfMatter } from '../rate-messages';
import type { PairPassage } from './pair-passages';
import type { SharedDetail, Sighting } from './shared-details';
import type { Submission } from './sharing';

const LEAST_SHOWN_RATE = 0.001;

export function caution(): string {
  return l10n.t(
    'This report shows what the submissions have in common, and not why. A common source, template or supplier can explain it.',
  );
}

export function matrixNote(): string {
  return l10n.t(
    'Each cell is the percentage of the text of the party in its row that the party in its column also has.',
  );
}

/** Says which of a cover, contents and the like were found, and in which submissions. */
export function leftOutNote(submissions: readonly Submission[]): string | undefined {
  const found = submissions.flatMap(({ party, documents }) =>
    Array.from(new Set(documents.flatMap(leftOutOf)), (kind) => ({ kind, name: party.name })),
  );
  const parts = Array.from(
    groupBy(found, ({ kind }) => kind),
    ([kind, holders]) => {
      const names = holders.length === submissions.length ? l10n.t('all') : listOf(holders.map(({ name }) => name));
      return l10n.t('{0} (in {1})', nameOfMatter(kind), names);
    },
  );
  return parts.length > 0 ? l10n.t('Found and left out: {0}.', listOf(parts)) : undefined;
}

/** What is shared at all never reads as nothing. */
export function shownRate(rate: number): string {
  return rate > 0 && rate < LEAST_SHOWN_RATE ? `<${formatRate(LEAST_SHOWN_RATE)}` : formatRate(rate);
}

/** A whole percentage. Only nothing reads as 0, and only all as 100. */
export function cellFigure(rate: number): string {
  if (rate > 0 && rate < 0.01) return '<1';
  return String(rate < 1 ? Math.min(Math.round(rate * 100), 99) : 100);
}

/** Why a submission has no rate. */
export function whyNotCompared({ documents, skipped }: Submission): string {
  if (documents.length > 0) return l10n.t('too little text of its own');
  return skipped.length > 0 ? l10n.t('could not be read') : l10n.t('no document');
}

/** What a reader of a submission's figures must know, if anything. */
export function reservationAbout(submission: Submission): string | undefined {
  if (!submission.isCompared) return whyNotCompared(submission);
  return submission.skipped.length > 0 ? l10n.t('read only in part') : undefined;
}

export function describeShare(own: Submission, other: Submission): string {
  const rate = shownRate(own.rateIn(other) ?? 0);
  return l10n.t('{0} of its text ({1} of {2})', rate, withCommas(own.lengthIn(other)), withCommas(own.length));
}

/** The name of a file in a party's folder. Nothing for a party that is one file. */
export function fileWithin(partyName: string, path: string): string | undefined {
  const rooted = `/${path}`;
  if (rooted.endsWith(`/${partyName}`)) return undefined;
  const start = rooted.lastIndexOf(`/${partyName}/`);
  return start < 0 ? path : rooted.slice(start + `/${partyName}/`.length);
}

function inFile(partyName: string, path: string, where: string): string {
  const file = fileWithin(partyName, path);
  return file === undefined ? where : `${file} › ${where}`;
}

export function placeIn({ party }: Submission, place: Place): string {
  return inFile(party.name, place.document.path, placeName(place));
}

export function describeOtherParties({ otherParties }: PairPassage): string | undefined {
  if (otherParties === 0) return undefined;
  return otherParties === 1
    ? l10n.t('also in 1 other submission')
    : l10n.t('also in {0} other submissions', otherParties);
}

export function nameOfDetail({ kind }: SharedDetail): string {
  if (kind === 'telephone') return l10n.t('Telephone number');
  return kind === 'email' ? l10n.t('E-mail address') : l10n.t('Name in the file properties');
}

export function describeWeakness({ weakness }: SharedDetail): string | undefined {
  if (weakness === 'stockName') return l10n.t('Many computers have this name, so it means little.');
  return weakness && l10n.t('The file of the tender or assignment has this name too, so it means little.');
}

/** Where in its party's submission a detail is. */
export function describeSighting({ party, document, place, property }: Sighting): string {
  if (place) return inFile(party.name, document.path, placeName(place));
  if (property === 'margins') return inFile(party.name, document.path, l10n.t('header or footer'));
  return inFile(party.name, document.path, property === 'author' ? l10n.t('author') : l10n.t('last editor'));
}

export function noSharedText(): string {
  return l10n.t('No two of the submissions that were read share any text.');
}

export function noSharedDetails(): string {
  return l10n.t('No telephone number, e-mail address, author or last editor was found in two submissions.');
}
