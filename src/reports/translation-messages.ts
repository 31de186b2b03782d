/** Translations that lag, in words. */
import * as l10n from '@vscode/l10n';
import type { Place } from '../engine/index/document';
import { clip } from '../engine/matching/abridge';
import type { LaggingTranslation } from '../engine/translations/lag';
import type { Omission } from '../engine/translations/omissions';

/** In characters. */
const LONGEST_QUOTE = 70;

/** One thing that a translation lacks. */
export interface LagDetail {
  /** In the source. */
  place: Place;
  message: string;
}

function countMissing({ missing }: LaggingTranslation, kind: Omission['kind']): number {
  return missing.filter((omission) => omission.kind === kind).length;
}

/** Such as "2 sections missing; 1 paragraph changed since 2024-03-02". */
export function lagCounts(lag: LaggingTranslation): string {
  const sections = countMissing(lag, 'section');
  const rows = countMissing(lag, 'row');
  const items = countMissing(lag, 'item');
  const changed = lag.changed.length;
  const date = lag.since?.date ?? '';
  const counts = [
    sections === 1 && l10n.t('1 section missing'),
    sections > 1 && l10n.t('{0} sections missing', sections),
    rows === 1 && l10n.t('1 table row missing'),
    rows > 1 && l10n.t('{0} table rows missing', rows),
    items === 1 && l10n.t('1 list item missing'),
    items > 1 && l10n.t('{0} list items missing', items),
    changed === 1 && l10n.t('1 paragraph changed since {0}', date),
    changed > 1 && l10n.t('{0} paragraphs changed since {1}', changed, date),
  ];
  return counts.filter((count) => count !== false).reduce((list, count) => l10n.t('{0}; {1}', list, count));
}

export function describeLag(lag: LaggingTranslation): string {
  return l10n.t('This translation lags behind {0}: {1}', lag.source.path, lagCounts(lag));
}

export function quoteOf(place: Place): string {
  return clip(place.document.prose(place) || place.document.source(place).replace(/\s+/g, ' '), LONGEST_QUOTE);
}

function describeOmission({ kind, place }: Omission): string {
  if (kind === 'section') return l10n.t('Missing section: {0}', quoteOf(place));
  if (kind === 'row') return l10n.t('Missing table row: {0}', quoteOf(place));
  return l10n.t('Missing list item: {0}', quoteOf(place));
}

/** What is missing, and then what changed. */
export function lagDetails({ missing, changed }: LaggingTranslation): LagDetail[] {
  return [
    ...missing.map((omission) => ({ place: omission.place, message: describeOmission(omission) })),
    ...changed.map(({ place, translated }) => ({
      place,
      message: translated ? l10n.t('Changed: {0}', quoteOf(place)) : l10n.t('Added: {0}', quoteOf(place)),
    })),
  ];
}
