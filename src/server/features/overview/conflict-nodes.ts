/** The groups in which two places state a fact differently. */
import * as l10n from '@vscode/l10n';
import { surroundingsOf } from '../../../engine/conflicts/surroundings';
import type { Place } from '../../../engine/index/document';
import { clip } from '../../../engine/matching/abridge';
import type { Span } from '../../../engine/text/span';
import { type DistinctConflict, distinctConflicts } from '../../../reports/distinct-conflicts';
import { labelOf } from '../../../reports/messages';
import type { GroupRow } from '../../../reports/triage';
import { copyNodes } from './copy-nodes';
import { folded, type Node, Rank, type RowContent } from './node';
import { contrasted, endOf, excerptOf, placeParts, TOOLTIP_LENGTH } from './row-parts';
import type { ViewedRoot } from './viewed-root';

const MOST_UNFOLDED = 5;
/** In characters: what a side bar of the usual width shows of a label. */
const VISIBLE_LENGTH = 28;
const SHORTEST_CONTEXT = 14;
const HAN = /\p{sc=Han}/u;
const QUOTE_LENGTH = 30;
/** What is left of code, emphasis or a link that was cut where a value starts or ends. */
const CUT_MARKUP = /[\s`*_[]+$|^[\s`*_\]]+/g;

function proseAround({ document }: Place, span: Span): string {
  return document.prose(span).replace(CUT_MARKUP, '');
}

/** How many characters of a paragraph fit beside some values. A Chinese one is as wide as two letters. */
function roomBeside(values: string, paragraph: Place): number {
  const letters = Math.max(VISIBLE_LENGTH - values.length, SHORTEST_CONTEXT);
  return HAN.test(paragraph.document.source(paragraph)) ? Math.ceil(letters / 2) : letters;
}

/** The two values, with what they are the values of: a row's key, the words beside them, or else a heading. */
function labelOfConflict({ finding: { paragraph }, match }: DistinctConflict): string {
  const [{ here, there, hereSpan }] = match.conflicts;
  const values = contrasted(here, there, QUOTE_LENGTH).join(' ≠ ');
  const room = roomBeside(values, paragraph);
  const { key, headings, title } = surroundingsOf(paragraph);
  if (key && key.text !== here) return `${clip(key.text, room)}: ${values}`;
  const before = proseAround(paragraph, { start: paragraph.start, end: hereSpan.start });
  if (before !== '') return `${endOf(before, room)} ${values}`;
  const after = proseAround(paragraph, { start: hereSpan.end, end: paragraph.end });
  if (after !== '') return `${values} ${clip(after, room)}`;
  const heading = headings.at(0) ?? title;
  return heading ? `${clip(heading.text, room)}: ${values}` : values;
}

function rowOfConflict(viewed: ViewedRoot, { findings }: GroupRow): RowContent {
  const [conflict, ...others] = distinctConflicts(viewed.workspace, findings);
  const sides = [conflict.finding.place, conflict.match.place];
  const places = sides.map((side) => viewed.shortLabelOf(side)).join(' ≠ ');
  return {
    type: 'group',
    mark: 'conflict',
    ...placeParts(viewed, conflict.finding.paragraph),
    label: labelOfConflict(conflict),
    description: others.length > 0 ? l10n.t('{0}, and {1} more', places, others.length) : places,
    tooltip: sides.map((side) => `\n${labelOf(side)}\n${excerptOf(side, TOOLTIP_LENGTH)}`).join('\n'),
  };
}

export function conflictNodes(viewed: ViewedRoot, rows: readonly GroupRow[]): Node[] {
  const nodes = rows.map((row) => ({
    id: row.group.id,
    rank: Rank.Conflict,
    row: () => rowOfConflict(viewed, row),
    children: () => copyNodes(viewed, row.findings),
  }));
  return folded(nodes, MOST_UNFOLDED, (count) => ({
    type: 'moreConflicts',
    mark: 'conflict',
    label: l10n.t('{0} more groups with a conflict', count),
    description: '',
  }));
}
