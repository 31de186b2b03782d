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
const MOST_PLACES_IN_TOOLTIP = 8;

export function excerptOf({ document, start, end }: Place, length: number): string {
  const beginning = { start, end: Math.min(end, start + length * SOURCE_PER_CHARACTER) };
  return clip(document.prose(beginning), length);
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
