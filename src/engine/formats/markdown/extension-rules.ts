/** Block syntax that documentation sites add to Markdown: MDX, admonitions, templates, maths and footnotes. */
import type { MarkdownIt, StateBlock } from 'markdown-it';
import { addBlock } from '../format';
import { TAG_BODY } from './inline-markup';
import { MOST_NESTING } from './one-line-paragraph';
import type { ProseState } from './prose-state';

const TAGS_ONLY = new RegExp(
  `^(?:</?(?!(?:pre|script|style|textarea|svg|math)\\b)[a-z][\\w.:-]*(?![\\w.:-])${TAG_BODY}>\\s*)+$`,
  'i',
);
const INLINE_TAG = /^<\/?(?:a|b|br|code|em|i|img|kbd|span|strong|sub|sup)\b/;
const ADMONITION = /^(?:!!!|\?\?\?\+?|===) +["\w]/;
const DIRECTIVE = /^(?::::|\{\{[<%].*[>%]\}\}\s*$|\{%.*%\}\s*$|\[![A-Z]+\]\s*$)/;
const MODULE_STATEMENT =
  /^(?:import\s+(?:['"{*]|\w+(?:,|\s+from\s+['"]))|export\s+(?:(?:const|let|var)\s+\w+\s*=|default\s|function\s|\{))/;
const FENCED_ADMONITION =
  /^(`{3,}|~{3,})\{(?:note|warning|tip|hint|important|caution|danger|error|attention|seealso|admonition|dropdown|tab-set|tab-item)\}/;
const FOOTNOTE = /^\[\^[^\]\s]+\]:[ \t]*/;

function textOf(state: StateBlock, line: number): string {
  return state.src.slice(state.bMarks[line] + state.tShift[line], state.eMarks[line]);
}

/** The line after the first one, from `line` on, that `closes` accepts; or 0 if there is none. */
function lineAfter(state: StateBlock, line: number, endLine: number, closes: (text: string) => boolean): number {
  for (let at = line; at < endLine; at++) if (closes(textOf(state, at))) return at + 1;
  return 0;
}

/** The line after the scaffolding that starts on `line`, or 0 if none starts there. */
function scaffoldEnd(state: ProseState, line: number, endLine: number, interrupts: boolean): number {
  const first = state.src[state.bMarks[line] + state.tShift[line]];
  if (!'<!?=:{[$ie'.includes(first)) return 0;
  const text = textOf(state, line);
  if (first === '<' ? TAGS_ONLY.test(text) && !(interrupts && INLINE_TAG.test(text)) : ADMONITION.test(text)) {
    if (!interrupts && !text.includes('</')) state.containerBody = state.skipEmptyLines(line + 1);
    return line + 1;
  }
  if (DIRECTIVE.test(text)) return line + 1;
  if (text.startsWith('$$') && !text.includes('$$', 2)) {
    return lineAfter(state, line + 1, endLine, (later) => later.includes('$$'));
  }
  if (interrupts) return 0;
  if (text.startsWith('{/*') && !text.includes('*/')) {
    return lineAfter(state, line + 1, endLine, (later) => later.includes('*/')) || endLine;
  }
  return MODULE_STATEMENT.test(text) ? lineAfter(state, line + 1, endLine, (later) => !later) || endLine : 0;
}

function scaffold(state: StateBlock, line: number, endLine: number, silent: boolean): boolean {
  const end = scaffoldEnd(state as ProseState, line, endLine, silent);
  if (end > 0 && !silent) state.line = end;
  return end > 0;
}

/** Steps over a footnote's label, so that the text after it is a paragraph and not a link definition. */
function footnote(state: StateBlock, line: number, _endLine: number, silent: boolean): boolean {
  if (state.src.charCodeAt(state.bMarks[line] + state.tShift[line]) !== 0x5b) return false;
  const label = FOOTNOTE.exec(textOf(state, line));
  if (label && !silent) state.tShift[line] += label[0].length;
  return label !== null && silent;
}

/** Reads indented lines as Markdown where they are the content of a container, not code. */
function indentedContent(state: StateBlock, line: number, endLine: number): boolean {
  const { isMdx, containerBody, blkIndent } = state as ProseState;
  if (state.sCount[line] - blkIndent < 4 || !(isMdx || line === containerBody)) return false;
  state.blkIndent = state.sCount[line];
  state.level++;
  state.md.block.tokenize(state, line, endLine);
  state.level--;
  state.blkIndent = blkIndent;
  return true;
}

/** MyST writes an admonition as a fence, whose content is Markdown. */
function fencedAdmonition(state: StateBlock, line: number, endLine: number): boolean {
  const first = state.src[state.bMarks[line] + state.tShift[line]];
  const opening = first === '`' || first === '~' ? FENCED_ADMONITION.exec(textOf(state, line)) : null;
  if (!opening || state.level >= MOST_NESTING) return false;
  const [{ length }, fence] = opening;
  addBlock(
    (state as ProseState).blocks,
    state.src,
    state.bMarks[line] + state.tShift[line] + length,
    state.eMarks[line],
  );
  const after = lineAfter(
    state,
    line + 1,
    endLine,
    (later) => later.startsWith(fence) && !later.replaceAll(first, '').trim(),
  );
  const [end, { lineMax }] = [after > 0 ? after - 1 : endLine, state];
  let body = line + 1;
  while (body < end && /^:[\w-]+:/.test(textOf(state, body))) body++;
  state.lineMax = end;
  state.level++;
  state.md.block.tokenize(state, body, end);
  state.level--;
  state.lineMax = lineMax;
  state.line = after || endLine;
  return true;
}

export function addExtensionRules(parser: MarkdownIt): void {
  const { ruler } = parser.block;
  ruler.before('code', 'indented_content', indentedContent);
  ruler.before('fence', 'fenced_admonition', fencedAdmonition);
  ruler.before('reference', 'footnote', footnote, { alt: ['paragraph'] });
  ruler.before('html_block', 'scaffold', scaffold, { alt: ['paragraph', 'blockquote'] });
}
