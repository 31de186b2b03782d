/** The rows of a text report: sections, single groups and sentence frames. */
import * as l10n from '@vscode/l10n';
import { paragraphsOf } from '../../engine/findings/groups';
import type { Step } from '../../engine/sections/runs';
import type { Section } from '../../engine/sections/section';
import { printableLine } from '../../engine/text/printable';
import { counted, withCommas } from '../numbers';
import { describeContents, describeQuietReason, rangeLabelOf } from '../row-messages';
import type { GroupRow, Row, SectionRow } from '../triage';
import { changesLine, excerptLine, groupHeading, kindName, memberLines, shownOf } from './finding-lines';
import { andMore } from './limit';
import type { TextStyle } from './style';

function savingOf({ savedWords, quiet }: Row, style: TextStyle): string {
  if (quiet === 'languages') return style.dim(describeQuietReason(quiet));
  const saving = l10n.t('merging saves {0}', counted(savedWords, 'word'));
  return style.dim(quiet ? l10n.t('{0}; {1}', saving, describeQuietReason(quiet)) : saving);
}

/** The indices of its places. With a baseline or --changed only some are reported, and must not be cut off. */
function reportedPlacesFirst({ section, findings }: SectionRow): number[] {
  const reported = new Set(findings.map(({ paragraph }) => paragraph));
  const isReported = (place: number): boolean => section.steps.some((step) => reported.has(step.paragraphs[place]));
  const places = [...section.places.keys()];
  return [...new Set([0, ...places.filter(isReported), ...places])];
}

function proseAt({ paragraphs }: Step, place: number): string {
  return paragraphs[place].document.prose(paragraphs[place]);
}

/** The first place shows how the section starts, and any other the first paragraph that it has edited. */
function sampleLine({ steps, heading }: Section, place: number, style: TextStyle): string | undefined {
  if (place === 0) return excerptLine(heading ? `${heading} › ${proseAt(steps[0], 0)}` : proseAt(steps[0], 0));
  const edited = steps.find(({ paragraphs }) => paragraphs[place].distinctText !== paragraphs[0].distinctText);
  return edited && changesLine(proseAt(edited, 0), proseAt(edited, place), style);
}

function placeLines(row: SectionRow, showsAll: boolean, style: TextStyle): string[] {
  const { places } = row.section;
  const shown = shownOf(reportedPlacesFirst(row), showsAll);
  const lines: string[] = [];
  const samples = new Set<string>();
  for (const place of shown) {
    lines.push(`  ${style.cyan(printableLine(rangeLabelOf(places[place])))}`);
    const sample = sampleLine(row.section, place, style);
    if (sample === undefined || samples.has(sample)) continue;
    samples.add(sample);
    lines.push(sample);
  }
  const hidden = places.length - shown.length;
  if (hidden > 0) lines.push(style.dim(`  ${andMore(hidden, 'more place')}`));
  return lines;
}

function stepLine({ group, paragraphs }: Step, style: TextStyle): string {
  const likeness = new Set(paragraphs.map(({ distinctText }) => distinctText)).size === 1 ? 'identical' : 'edited';
  return `    ${style.link(paragraphs[0])}  ${style.dim(l10n.t('{0} (group {1})', kindName(likeness), group.id))}`;
}

function sectionLines(row: SectionRow, showsAll: boolean, style: TextStyle): string[] {
  const { id, places, steps, contents, isIdentical } = row.section;
  const title = isIdentical
    ? l10n.t('{0} in {1} places, identical', describeContents(contents), withCommas(places.length))
    : l10n.t('{0} in {1} places, with differences', describeContents(contents), withCommas(places.length));
  const stepsHeading = style.dim(`  ${l10n.t('Its paragraphs:')}`);
  const stepLines = showsAll ? [stepsHeading, ...steps.map((step) => stepLine(step, style))] : [];
  return [
    `${style.bold(title)} ${style.dim(l10n.t('(section {0})', id))}  ${savingOf(row, style)}`,
    ...placeLines(row, showsAll, style),
    ...stepLines,
  ];
}

export function rowLines(row: Row, showsAll: boolean, style: TextStyle): string[] {
  if (row.kind === 'section') return sectionLines(row, showsAll, style);
  return [`${groupHeading(row, style)}  ${savingOf(row, style)}`, ...memberLines(row, showsAll, style)];
}

export function frameLines({ group, original }: GroupRow, style: TextStyle): string[] {
  const places = counted(paragraphsOf(group).length, 'place');
  return [
    `  ${style.link(original)}  ${style.dim(l10n.t('filled in at {0} (group {1})', places, group.id))}`,
    style.dim(excerptLine(original.document.prose(original))),
  ];
}
