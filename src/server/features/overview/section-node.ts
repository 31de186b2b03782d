/** A section as one row, with its places under it. */
import * as l10n from '@vscode/l10n';
import type { Place } from '../../../engine/index/document';
import { clip } from '../../../engine/matching/abridge';
import type { Section } from '../../../engine/sections/section';
import { describeContents, rangeLabelOf } from '../../../reports/row-messages';
import type { SectionRow } from '../../../reports/triage';
import { leafNodes, type Node, Rank, type RowContent } from './node';
import { describeSaving, excerptOf, placeList } from './row-parts';
import type { ViewedRoot } from './viewed-root';

/** In characters. It leaves some of the side bar to the description. */
const TITLE_LENGTH = 28;

/** Such as "14 paragraphs of a.md also stand in b.md". */
function describeSection(viewed: ViewedRoot, { places, contents }: Section): string {
  const [first, ...others] = new Set(places.map(({ document }) => document.path));
  const what = describeContents(contents);
  if (others.length === 0) return l10n.t('{0} repeated in {1}', what, viewed.shortPathOf(first));
  const second = viewed.shortPathOf(others[0]);
  const where = others.length > 1 ? l10n.t('{0}, and {1} more', second, others.length - 1) : second;
  return l10n.t('{0} of {1} also stand in {2}', what, viewed.shortPathOf(first), where);
}

function rowOfSection(viewed: ViewedRoot, { section, findings, savedWords }: SectionRow): RowContent {
  const { id, places, steps, heading, isIdentical } = section;
  const [first, second] = places;
  const title = heading ?? excerptOf(steps[0].paragraphs[0], TITLE_LENGTH);
  const likeness = isIdentical ? l10n.t('The places are identical.') : l10n.t('The places have differences.');
  return {
    type: 'section',
    label: `×${places.length} ${clip(title, TITLE_LENGTH)}`,
    description: describeSection(viewed, section),
    tooltip: [title, placeList(places.map(rangeLabelOf)), `${likeness} ${describeSaving(savedWords)}`].join('\n\n'),
    location: { ...viewed.root.locationOf(first), section: id },
    counterpart: viewed.root.locationOf(second),
    extraction: [viewed.root.checkableLocationOf(findings[0].paragraph), 'section'],
  };
}

function rowOfPlace(viewed: ViewedRoot, { places: [first, second] }: Section, place: Place): RowContent {
  return {
    type: 'sectionPlace',
    label: viewed.shortLabelOf(place),
    description: rangeLabelOf(place),
    location: viewed.root.locationOf(place),
    counterpart: viewed.root.locationOf(place === first ? second : first),
  };
}

export function sectionNode(viewed: ViewedRoot, row: SectionRow): Node {
  const { section } = row;
  return {
    id: section.id,
    rank: Rank.Other,
    row: () => rowOfSection(viewed, row),
    children: () => leafNodes(section.places, (place) => rowOfPlace(viewed, section, place)),
  };
}
