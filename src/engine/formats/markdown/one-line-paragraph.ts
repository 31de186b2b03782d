import type { StateBlock } from 'markdown-it';

/** Past this, the parser would run out of stack, or give up on the rest of the document. */
export const MOST_NESTING = 200;

/**
 * The commonest block in documents that are not hard-wrapped: one line that starts with a capital or a non-ASCII
 * character. No other rule could claim it, so this one spares the parser from trying each of them in turn.
 * It also takes any line that is nested too deep to parse further.
 */
export function oneLineParagraph(state: StateBlock, line: number, endLine: number): boolean {
  const first = state.src.charCodeAt(state.bMarks[line] + state.tShift[line]);
  const isPlain = (first >= 0x80 || (first >= 0x41 && first <= 0x5a)) && state.sCount[line] - state.blkIndent < 4;
  if (state.level < MOST_NESTING && !(isPlain && (line + 1 >= endLine || state.isEmpty(line + 1)))) return false;
  state.getLines(line, line + 1, 0, false);
  state.line = line + 1;
  state.push('paragraph_open', 'p', 0);
  return true;
}
