/** What rows of several types show in the same way. */
import * as l10n from '@vscode/l10n';
import { Range } from 'vscode-languageserver';
import type { Document, Place } from '../../../engine/index/document';
import { clip } from '../../../engine/matching/abridge';
import type { PlainLocation } from '../../../protocol/locations';
import type { Row } from '../../../protocol/overview';
import { labelOf } from '../../../reports/messages';
import { withCommas } from '../../../reports/numbers';
import type { Root } from '../../roots/root';
import type { ViewedRoot } from './viewed-root';

export const DESCRIPTION_LENGTH = 100;
export const TOOLTIP_LENGTH = 400;
/** An excerpt is made from at most this many characters of source for each one shown, which leaves room for markup. */
const SOURCE_PER_CHARACTER = 20;
const SHARED_LEAD_LENGTH = 8;
/** Half of a surrogate pair, or the end of a word. */
const BROKEN_START = /^(?:[\udc00-\udfff]|[\w'’-]*\s)/;
const MOST_PLACES_IN_TOOLTIP = 8;

export function excerptOf({ document, start, end }: Place, length: number): string {
  const beginning = { start, end: Math.min(end, start + length * SOURCE_PER_CHARACTER) };
  return clip(document.prose(beginning), length);
}

/** Two texts cut to a length. A long start that they share goes first, or the cut would leave them alike. */
export function contrasted(a: string, b: string, length: number): string[] {
  let sharedLength = 0;
  while (sharedLength < a.length && a[sharedLength] === b[sharedLength]) sharedLength++;
  if (sharedLength <= length / 2 || Math.max(a.length, b.length) <= length) return [clip(a, length), clip(b, length)];
  const sharedStart = a.slice(0, sharedLength);
  const lead = endOf(sharedStart, SHARED_LEAD_LENGTH);
  return [a, b].map((text) => clip(lead + text.slice(sharedLength), length));
}

/** The end of a text, cut between words where it has several. */
export function endOf(text: string, length: number): string {
  if (text.length <= length) return text;
  return `…${text.slice(-length).replace(BROKEN_START, '')}`;
}

export function percent(share: number): string {
  return `${Math.round(share * 100)}%`;
}

export function describeSaving(words: number): string {
  return l10n.t('Words that merging would save: {0}.', withCommas(words));
}

/** For a tooltip, a label a line. */
export function placeList(labels: readonly string[]): string {
  const shown = labels.slice(0, MOST_PLACES_IN_TOOLTIP).join('\n');
  const more = labels.length - MOST_PLACES_IN_TOOLTIP;
  return more > 0 ? l10n.t('{0}, and {1} more', shown, more) : shown;
}

export function topOf(root: Root, { path }: Document): PlainLocation {
  return { uri: root.uriOf(path), range: Range.create(0, 0, 0, 0) };
}

/** The parts of a row that stands for a block, or for a passage of it. */
export function placeParts(
  viewed: ViewedRoot,
  block: Place,
  place: Place = block,
): Pick<Row, 'label' | 'tooltip' | 'location'> {
  return {
    label: viewed.shortLabelOf(place),
    tooltip: `${labelOf(place)}\n${excerptOf(place, TOOLTIP_LENGTH)}`,
    location: viewed.root.checkableLocationOf(block, place),
  };
}
