/** What rows of several types show in the same way. */
import { Range } from 'vscode-languageserver';
import type { Document, Place } from '../../../engine/index/document';
import { clip } from '../../../engine/matching/abridge';
import type { PlainLocation } from '../../../protocol/locations';
import type { Row } from '../../../protocol/overview';
import { labelOf } from '../../../reports/messages';
import type { Root } from '../../roots/root';

export const DESCRIPTION_LENGTH = 100;
export const TOOLTIP_LENGTH = 400;
/** An excerpt is made from at most this many characters of source for each one shown, which leaves room for markup. */
const SOURCE_PER_CHARACTER = 20;

export function excerptOf({ document, start, end }: Place, length: number): string {
  const beginning = { start, end: Math.min(end, start + length * SOURCE_PER_CHARACTER) };
  return clip(document.prose(beginning), length);
}

export function percent(share: number): string {
  return `${Math.round(share * 100)}%`;
}

export function topOf(root: Root, { path }: Document): PlainLocation {
  return { uri: root.uriOf(path), range: Range.create(0, 0, 0, 0) };
}

/** The parts of a row that stands for a block, or for a passage of it. */
export function placeParts(
  root: Root,
  block: Place,
  place: Place = block,
): Pick<Row, 'label' | 'tooltip' | 'location'> {
  return {
    label: labelOf(place),
    tooltip: excerptOf(place, TOOLTIP_LENGTH),
    location: root.checkableLocationOf(block, place),
  };
}
