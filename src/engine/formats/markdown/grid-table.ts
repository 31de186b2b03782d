/** pandoc's grid tables, which are drawn as those of reStructuredText are. */
import type { Span } from '../../text/span';
import type { SourceLine } from '../line-reader';
import { gridCellsOf } from '../restructured-text/drawn-tables';
import { withoutOtherColumns } from '../restructured-text/other-columns';
import type { ProseState } from './prose-state';
import { contentOf, contentStart } from './source-lines';

const TOP_BORDER = /^\+[-=:]{2}[-=:+]*\+\s*$/;
const GRID_LINE = /^[+|].*[+|]\s*$/;
const FENCE = /^(?:```|~~~)/;
const DIV_FENCE = ':::';
const ITEM_MARKER = /^(?:[-*+]|\d+\.) +/;
const WHITE_SPACE = /\s+/g;

function sourceLineOf(state: ProseState, line: number): SourceLine {
  const written = contentOf(state, line).trimEnd();
  // The colons in a border align its column, and are no text.
  const text = written.startsWith('+') ? written.replace(/(?<=[-=+]):|:(?=[-=+])/g, '-') : written;
  const start = contentStart(state, line);
  return { text, indent: 0, start, end: start + text.length };
}

/** The lines of each paragraph and each list item in a cell, less its code. */
function paragraphsOf(cell: readonly SourceLine[]): Span[][] {
  const paragraphs: Span[][] = [[]];
  let isCode = false;
  for (const { text, start, end } of cell) {
    const isFence = FENCE.test(text);
    if (isFence) isCode = !isCode;
    const isProse = text !== '' && !isFence && !isCode && !text.startsWith(DIV_FENCE);
    const marker = ITEM_MARKER.exec(text)?.[0] ?? '';
    if (!isProse || marker) paragraphs.push([]);
    if (isProse) paragraphs[paragraphs.length - 1].push({ start: start + marker.length, end });
  }
  return paragraphs.filter((lines) => lines.length > 0);
}

/** One block if the paragraph's own lines can be told from the other columns, and otherwise each of those lines. */
function blocksOf(lines: Span[], text: string): Span[] {
  const whole = { start: lines[0].start, end: lines[lines.length - 1].end };
  const ownText = lines.map(({ start, end }) => text.slice(start, end)).join('');
  const toldText = withoutOtherColumns(text.slice(whole.start, whole.end));
  return toldText.replace(WHITE_SPACE, '') === ownText.replace(WHITE_SPACE, '') ? [whole] : lines;
}

export function gridTable(state: ProseState, line: number, endLine: number): boolean {
  if (!TOP_BORDER.test(contentOf(state, line))) return false;
  const lines: SourceLine[] = [];
  for (state.line = line; state.line < endLine && GRID_LINE.test(contentOf(state, state.line)); state.line++) {
    lines.push(sourceLineOf(state, state.line));
  }
  for (const paragraph of gridCellsOf(lines).flatMap(paragraphsOf)) {
    for (const span of blocksOf(paragraph, state.src)) {
      state.blocks.all.push({ ...span, kind: 'tableCell', hasFixedWidth: true });
    }
  }
  return true;
}
