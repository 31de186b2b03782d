/** The rows of a triage in words, for the editor and the reports. */
import * as l10n from '@vscode/l10n';
import type { Place } from '../engine/index/document';
import type { SectionContents } from '../engine/sections/section';
import { labelOf } from './messages';
import { withCommas } from './numbers';
import type { QuietReason } from './triage';

/** Such as "14 paragraphs and 3 code blocks". */
export function describeContents({ paragraphs, tableRows, codeBlocks }: SectionContents): string {
  const parts: string[] = [];
  if (paragraphs === 1) parts.push(l10n.t('1 paragraph'));
  if (paragraphs > 1) parts.push(l10n.t('{0} paragraphs', withCommas(paragraphs)));
  if (tableRows === 1) parts.push(l10n.t('1 table row'));
  if (tableRows > 1) parts.push(l10n.t('{0} table rows', withCommas(tableRows)));
  if (codeBlocks === 1) parts.push(l10n.t('1 code block'));
  if (codeBlocks > 1) parts.push(l10n.t('{0} code blocks', withCommas(codeBlocks)));
  const [first, second, third] = parts;
  if (parts.length === 1) return first;
  return parts.length === 2 ? l10n.t('{0} and {1}', first, second) : l10n.t('{0}, {1} and {2}', first, second, third);
}

export function describeQuietReason(reason: QuietReason): string {
  if (reason === 'licence') return l10n.t('licence text');
  if (reason === 'generated') return l10n.t('on a generated page');
  if (reason === 'testData') return l10n.t('in test data');
  if (reason === 'releases') return l10n.t('in pages that are each about one release');
  if (reason === 'ownSubjects') return l10n.t('each names its own subject');
  if (reason === 'siblings') return l10n.t('in neighbouring entries');
  if (reason === 'languages') return l10n.t('in different languages');
  return l10n.t('in translations');
}

/** `path:first-last`, in lines. A Word or PDF file has only the paragraph or page where the place starts. */
export function rangeLabelOf(place: Place): string {
  const { document, start, end } = place;
  const lastLine = document.positionAt(end).line;
  const hasRange = !document.format.isExtracted && lastLine > document.positionAt(start).line;
  return hasRange ? `${labelOf(place)}-${lastLine}` : labelOf(place);
}
