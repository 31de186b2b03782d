import type { StateBlock } from 'markdown-it';
import type { ProseState } from './prose-state';
import { contentStart, indentOf, isIndentedAsCode } from './source-lines';

/** Past this, the parser would run out of stack, or give up on the rest of the document. */
export const MOST_NESTING = 200;

const SPACE = 0x20;
const ASTERISK = 0x2a;
const PLUS = 0x2b;
const HYPHEN = 0x2d;
const CAPITAL_A = 0x41;
const CAPITAL_Z = 0x5a;
const LAST_ASCII = 0x7f;
/** With the space after it. */
const BULLET_LENGTH = 2;

/** Whether a character can only start a paragraph: a capital, or one outside ASCII. */
function startsProse(code: number): boolean {
  return code > LAST_ASCII || (code >= CAPITAL_A && code <= CAPITAL_Z);
}

function hasBullet(state: StateBlock, line: number): boolean {
  const start = contentStart(state, line);
  const code = state.src.charCodeAt(start);
  return (code === HYPHEN || code === ASTERISK || code === PLUS) && state.src.charCodeAt(start + 1) === SPACE;
}

/** Whether a list item is complete on its line: a sibling comes next, or an empty line and nothing indented. */
function endsItem(state: StateBlock, line: number, endLine: number): boolean {
  const next = state.skipEmptyLines(line + 1);
  if (next >= endLine) return true;
  if (next > line + 1) return indentOf(state, next) <= indentOf(state, line);
  return indentOf(state, next) === indentOf(state, line) && hasBullet(state, next);
}

function endsParagraph(state: StateBlock, line: number, endLine: number): boolean {
  return line + 1 >= endLine || state.isEmpty(line + 1);
}

/**
 * The commonest blocks in documents that are not hard-wrapped: a paragraph or a bulleted item on one line. No other
 * rule could read them differently, so this one spares the parser from trying each in turn.
 * It also takes any line that is nested too deep to parse further.
 */
export function oneLineParagraph(state: ProseState, line: number, endLine: number): boolean {
  const isItem = hasBullet(state, line);
  const start = contentStart(state, line) + (isItem ? BULLET_LENGTH : 0);
  if (state.level < MOST_NESTING) {
    if (!startsProse(state.src.charCodeAt(start)) || isIndentedAsCode(state, line)) return false;
    const isComplete = isItem ? endsItem(state, line, endLine) : endsParagraph(state, line, endLine);
    if (!isComplete) return false;
  }
  state.blocks.add(start, state.eMarks[line], isItem ? 'listItem' : state.paragraphKind);
  state.line = line + 1;
  return true;
}
