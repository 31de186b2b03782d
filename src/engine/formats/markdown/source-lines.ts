/** Plain names for what markdown-it's block state knows about each line. */
import type { StateBlock } from 'markdown-it';

/** An indent of this many columns makes a line code. */
const CODE_INDENT = 4;

/** Where a line's content starts: after its indentation, and the markers of the lists and quotes around it. */
export function contentStart(state: StateBlock, line: number): number {
  return state.bMarks[line] + state.tShift[line];
}

export function firstCharacterOf(state: StateBlock, line: number): string {
  return state.src[contentStart(state, line)];
}

export function contentOf(state: StateBlock, line: number): string {
  return state.src.slice(contentStart(state, line), state.eMarks[line]);
}

/** In columns. */
export function indentOf(state: StateBlock, line: number): number {
  return state.sCount[line];
}

export function isIndentedAsCode(state: StateBlock, line: number): boolean {
  return indentOf(state, line) - state.blkIndent >= CODE_INDENT;
}

/** The line after the first one below `line` that `closes` accepts. */
export function lineAfterClosing(
  state: StateBlock,
  line: number,
  endLine: number,
  closes: (text: string) => boolean,
): number | undefined {
  for (let later = line + 1; later < endLine; later++) {
    if (closes(contentOf(state, later))) return later + 1;
  }
  return undefined;
}

export function closesFence(text: string, fence: string): boolean {
  return text.startsWith(fence) && text.replaceAll(fence[0], '').trim() === '';
}
