/** The rows of a text report: sections, single groups and sentence frames. */
import { paragraphsOf } from '../../engine/findings/groups';
import type { Step } from '../../engine/sections/runs';
import type { Section } from '../../engine/sections/section';
import { counted } from '../numbers';
import { describeContents, describeQuietReason, rangeLabelOf } from '../row-messages';
import type { GroupRow, Row, SectionRow } from '../triage';
import { changesLine, excerptLine, groupHeading, memberLines, shownOf } from './finding-lines';
import { printable } from './printable';
import type { TextStyle } from './style';

function savingOf({ savedWords, quiet }: Row, style: TextStyle): string {
  if (quiet === 'languages') return style.dim(describeQuietReason(quiet));
  const saving = `merging saves ${counted(savedWords, 'word')}`;
  return style.dim(quiet ? `${saving}; ${describeQuietReason(quiet)}` : saving);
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
    lines.push(`  ${style.cyan(printable(rangeLabelOf(places[place])))}`);
    const sample = sampleLine(row.section, place, style);
    if (sample === undefined || samples.has(sample)) continue;
    samples.add(sample);
    lines.push(sample);
  }
  const hidden = places.length - shown.length;
  if (hidden > 0) lines.push(style.dim(`  … and ${counted(hidden, 'more place')}`));
  return lines;
}

function stepLine({ group, paragraphs }: Step, style: TextStyle): string {
  const likeness = new Set(paragraphs.map(({ distinctText }) => distinctText)).size === 1 ? 'identical' : 'edited';
  return `    ${style.link(paragraphs[0])}  ${style.dim(`${likeness} (group ${group.id})`)}`;
}

function sectionLines(row: SectionRow, showsAll: boolean, style: TextStyle): string[] {
  const { id, places, steps, contents, isIdentical } = row.section;
  const title = `${describeContents(contents)} in ${counted(places.length, 'place')}`;
  const likeness = isIdentical ? 'identical' : 'with differences';
  const stepLines = showsAll ? [style.dim('  Its paragraphs:'), ...steps.map((step) => stepLine(step, style))] : [];
  return [
    `${style.bold(`${title}, ${likeness}`)} ${style.dim(`(section ${id})`)}  ${savingOf(row, style)}`,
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
    `  ${style.link(original)}  ${style.dim(`filled in at ${places} (group ${group.id})`)}`,
    style.dim(excerptLine(original.document.prose(original))),
  ];
}
