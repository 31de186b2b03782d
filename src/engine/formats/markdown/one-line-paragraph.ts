import type { StateBlock } from 'markdown-it';

/** Past this, the parser would run out of stack, or give up on the rest of the document. */
export const MOST_NESTING = 200;

/** Whether a character can only start a paragraph: a capital, or one outside ASCII. */
function startsProse(code: number): boolean {
  return code >= 0x80 || (code >= 0x41 && code <= 0x5a);
}

/** Whether a line starts with a bullet and a space. */
function hasBullet({ src, bMarks, tShift }: StateBlock, line: number): boolean {
  const at = bMarks[line] + tShift[line];
  const code = src.charCodeAt(at);
  return (code === 0x2d || code === 0x2a || code === 0x2b) && src.charCodeAt(at + 1) === 0x20;
}

/** Whether a list item is complete on its line: the next is a sibling's, or is empty with nothing indented after it. */
function endsItem(state: StateBlock, line: number, endLine: number): boolean {
  const next = state.skipEmptyLines(line + 1);
  if (next >= endLine) return true;
  return next > line + 1
    ? state.sCount[next] <= state.sCount[line]
    : state.sCount[next] === state.sCount[line] && hasBullet(state, next);
}

/**
 * The commonest blocks in documents that are not hard-wrapped: a paragraph or a bulleted item on one line. No other
 * rule could read them differently, so this one spares the parser from trying each in turn.
 * It also takes any line that is nested too deep to parse further.
 */
export function oneLineParagraph(state: StateBlock, line: number, endLine: number): boolean {
  const marker = hasBullet(state, line) ? 2 : 0;
  if (state.level < MOST_NESTING) {
    if (
      !startsProse(state.src.charCodeAt(state.bMarks[line] + state.tShift[line] + marker)) ||
      state.sCount[line] - state.blkIndent >= 4
    )
      return false;
    if (marker > 0 ? !endsItem(state, line, endLine) : line + 1 < endLine && !state.isEmpty(line + 1)) return false;
  }
  state.tShift[line] += marker;
  state.getLines(line, line + 1, 0, false);
  state.tShift[line] -= marker;
  state.line = line + 1;
  state.push('paragraph_open', 'p', 0);
  return true;
}
