/** Keeps an edited block within the width that it had: that of its wrapped lines, or of its column in a drawn table. */
import type { Place } from '../index/document';
import { isUnspaced, type TokenisedSource } from '../inline/tokens';
import { type Draft, sourceOfJoint } from './draft';
import { Refused } from './refusal';
import { blockAt, leadOf, lineBreakOf } from './target';
import { applyEdits, type TextEdit } from './text-edit';

/** No editor wraps outside these widths, in columns. */
const NARROWEST_WRAP = 30;
const WIDEST_WRAP = 120;
/** How far a line may run over before it is broken. Breaking it for less would leave a word alone on a line. */
const TOLERANCE = 8;
/** The least space between a cell's text and what follows it on its line. */
const LEAST_PADDING = { beforeBar: 1, beforeText: 2 };

const WIDE = /[\u2e80-\ud7af\uff00-\uff60]/g;
const LINE_END = /\r\n?|\n/;
const ENDS_CLAUSE = /^[.,;:!?。，；：！？]$/;
/** What cannot be taken for the marker of a list, a heading or a table at the start of a line. */
const STARTS_LINE_SAFELY = /^(?:\p{L}{2}|\p{sc=Han}|[aAI]$|`[^`]|\[[^^])/u;

function widthOf(text: string): number {
  return text.replace(WIDE, '  ').length;
}

/** The column that a block's lines are filled to. Nothing if it has one line, or one sentence a line. */
function wrapColumnOf(place: Place, { source, tokens, separators }: TokenisedSource): number | undefined {
  const breaksInClause = separators.some(
    ({ hasLineBreak }, at) => hasLineBreak && at > 0 && !ENDS_CLAUSE.test(tokens[at - 1].shown),
  );
  const widths = (leadOf(place) + source).split(LINE_END).map(widthOf);
  const column = Math.max(...widths.filter((width) => width <= WIDEST_WRAP));
  return breaksInClause && column >= NARROWEST_WRAP ? column : undefined;
}

/** The tokens of a draft that stand on one line, and the width of what stands before the first. */
interface Line {
  first: number;
  end: number;
  indent: number;
}

function linesOf({ tokens, joints }: Draft, lead: string): Line[] {
  const lines = [{ first: 0, end: tokens.length, indent: widthOf(lead + sourceOfJoint(joints[0])) }];
  for (let at = 1; at < tokens.length; at++) {
    const parts = (tokens[at - 1].source + sourceOfJoint(joints[at])).split(LINE_END);
    if (parts.length === 1) continue;
    lines[lines.length - 1].end = at;
    lines.push({ first: at, end: tokens.length, indent: widthOf(parts[parts.length - 1]) });
  }
  return lines;
}

/** The width that a token adds to its line, with the joint before it. */
function advanceOf({ tokens, joints }: Draft, at: number, { first }: Line): number {
  const joint = at === first ? '' : sourceOfJoint(joints[at]);
  return widthOf(joint + tokens[at].source.split(LINE_END)[0]);
}

function canBreakBefore({ tokens, joints }: Draft, at: number): boolean {
  const { separator } = joints[at];
  const isInChinese =
    separator === '' && isUnspaced(tokens[at - 1].source.slice(-1)) && isUnspaced(tokens[at].source[0]);
  return (separator === ' ' || isInChinese) && STARTS_LINE_SAFELY.test(tokens[at].source);
}

/** Fills lines greedily from one that is too long. */
function breakLine(draft: Draft, line: Line, column: number, lineBreak: string): void {
  let width = line.indent;
  let lastChance: { at: number; width: number } | undefined;
  for (let at = line.first; at < line.end; at++) {
    const joint = draft.joints[at];
    if (at > line.first && canBreakBefore(draft, at))
      lastChance = { at, width: width + widthOf(joint.closing + joint.separator) };
    width += advanceOf(draft, at, line);
    if (width <= column || !lastChance) continue;
    draft.joints[lastChance.at] = { ...draft.joints[lastChance.at], separator: lineBreak, untouched: undefined };
    width += widthOf(lineBreak.replace(LINE_END, '')) - lastChance.width;
    lastChance = undefined;
  }
}

/** Breaks the lines that an edit has made too long. The others stay as they are, so that the edit stays small. */
export function rewrap(draft: Draft, place: Place, stale: TokenisedSource): void {
  const column = wrapColumnOf(place, stale);
  if (column === undefined) return;
  for (const line of linesOf(draft, leadOf(place))) {
    let width = line.indent;
    for (let at = line.first; at < line.end; at++) width += advanceOf(draft, at, line);
    const isEdited = draft.joints.slice(line.first + 1, line.end).some(({ untouched }) => untouched === undefined);
    if (isEdited && width > column + TOLERANCE) breakLine(draft, line, column, lineBreakOf(place, stale));
  }
}

/** In a drawn table, the edit to a cell's padding that keeps the columns in line after some edits to its text. */
export function paddingEditsOf(edits: readonly TextEdit[], place: Place): TextEdit[] {
  if (!blockAt(place)?.hasFixedWidth) return [];
  // Other columns may stand between its lines, so the table would have to be drawn again.
  if (LINE_END.test(place.document.source(place))) throw new Refused('changedStructure');
  const { text } = place.document;
  const gained = widthOf(applyEdits(text, edits)) - widthOf(text);
  const [, padding = '', next = ''] = /^( *)(.?)/.exec(text.slice(place.end)) ?? [];
  // The last column of a simple table has no right edge.
  if (gained === 0 || next === '') return [];
  const least = next === '|' ? LEAST_PADDING.beforeBar : LEAST_PADDING.beforeText;
  if (gained > 0 && padding.length - gained < least) throw new Refused('tableWidth');
  return [{ start: place.end, end: place.end + padding.length, text: ' '.repeat(padding.length - gained) }];
}
