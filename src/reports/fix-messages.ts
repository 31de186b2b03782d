/** Why a fix leaves a copy alone, in words. */
import * as l10n from '@vscode/l10n';
import type { SkippedCopy } from '../engine/edits/plan';
import type { Refusal } from '../engine/edits/refusal';
import type { Format } from '../engine/formats/format';
import type { Place } from '../engine/index/document';
import { clip } from '../engine/matching/abridge';
import { labelOf } from './messages';

const LONGEST_QUOTE = 60;

function whyOnlyRead({ name, hasCells }: Format): string {
  if (hasCells) return l10n.t('it is in a notebook');
  if (name === 'docx' || name === 'pdf') return l10n.t('it is in a Word or PDF file');
  return l10n.t('it is in a file that is not text');
}

const REASONS: Record<Refusal['reason'], (quote: string, format: Format) => string> = {
  extracted: (_, format) => whyOnlyRead(format),
  readOnly: () => l10n.t('the file is read-only'),
  encoding: (encoding) => l10n.t('the edit would not survive the file’s encoding, {0}', encoding),
  closedFile: (encoding) => l10n.t('open the file first, in its encoding, {0}', encoding),
  undefinedReference: (markup) => l10n.t('{0} is not defined there, or means something else', markup),
  unwritableMarkup: (markup) => l10n.t('{0} cannot be written there', markup),
  neededMarkup: (markup) => l10n.t('other text depends on {0}', markup),
  ownMarkup: (markup) => l10n.t('its own {0} would be lost', markup),
  tableWidth: () => l10n.t('the new text is too wide for its column'),
  changedStructure: () => l10n.t('the new text would be read as other markup there'),
};

export function skippedMessage({ place, refusal }: SkippedCopy, from?: Place): string {
  const reason = REASONS[refusal.reason](clip(refusal.quote ?? '', LONGEST_QUOTE), place.document.format);
  return l10n.t('{0} cannot be edited: {1}.', labelOf(place, from), reason);
}
