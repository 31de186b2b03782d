/**
 * Block syntax that documentation sites add to Markdown: MDX, admonitions, templates, maths and footnotes.
 *
 * As in markdown-it, a rule returns whether it fits at a line, and then moves `state.line` past what it has read.
 * With `isProbe` it is only asked whether it would interrupt a paragraph or a quote, and changes nothing.
 */
import { anyNameIn, anyOf, sequence } from '../patterns';
import { NAME_WITHOUT_PROSE, REST_OF_TAG } from './html-block';
import { MOST_NESTING } from './one-line-paragraph';
import type { ProseState } from './prose-state';
import { contentOf, contentStart, firstCharacterOf, indentOf, isIndentedAsCode } from './source-lines';

const TAG_NAME = /[a-z][\w.:-]*(?![\w.:-])/;
const TAG_AROUND_PROSE = sequence(/<\/?/, String.raw`(?!${NAME_WITHOUT_PROSE}\b)`, TAG_NAME, REST_OF_TAG);
const TAGS_ONLY = new RegExp(String.raw`^(?:${TAG_AROUND_PROSE}\s*)+$`, 'i');
const INLINE_TAG = /^<\/?(?:a|b|br|code|em|i|img|kbd|span|strong|sub|sup)\b/;
/** An admonition or a tab in MkDocs. */
const ADMONITION = /^(?:!!!|\?\?\?\+?|===) +["\w]/;

const COLON_FENCE = /^:::/;
const HUGO_SHORTCODE = /^\{\{[<%].*[>%]\}\}\s*$/;
const LIQUID_TAG = /^\{%.*%\}\s*$/;
const GITHUB_ALERT = /^\[![A-Z]+\]\s*$/;
const MKDOCS_SNIPPET = /^-+8<-+ +["']/;
const DIRECTIVE = new RegExp(anyOf(COLON_FENCE, HUGO_SHORTCODE, LIQUID_TAG, GITHUB_ALERT, MKDOCS_SNIPPET));

const IMPORT = /^import\s+(?:['"{*]|\w+(?:,|\s+from\s+['"]))/;
const EXPORT = /^export\s+(?:(?:const|let|var)\s+\w+\s*=|default\s|function\s|\{)/;
const MODULE_STATEMENT = new RegExp(anyOf(IMPORT, EXPORT));

const MATHS_FENCE = '$$';
/** Testing for these first spares most lines the patterns above. */
const SCAFFOLD_STARTS = '<!?=:{[$ie-';

const FENCE = /^(`{3,}|~{3,})/;
const ADMONITION_NAME = anyNameIn(
  'note warning tip hint important caution danger error attention seealso admonition dropdown tab-set tab-item',
);
const FENCED_ADMONITION = new RegExp(sequence(FENCE, /\{/, ADMONITION_NAME, /\}/));
const ADMONITION_OPTION = /^:[\w-]+:/;

const FOOTNOTE_LABEL = /^\[\^[^\]\s]+\]:[ \t]*/;

/** The line after the first one below `line` that `closes` accepts. */
function lineAfterClosing(
  state: ProseState,
  line: number,
  endLine: number,
  closes: (text: string) => boolean,
): number | undefined {
  for (let later = line + 1; later < endLine; later++) {
    if (closes(contentOf(state, later))) return later + 1;
  }
  return undefined;
}

/** Whether a line is an admonition's first, or holds only tags. Inline tags do not interrupt a paragraph. */
function isContainerLine(text: string, isProbe: boolean): boolean {
  if (!text.startsWith('<')) return ADMONITION.test(text);
  return TAGS_ONLY.test(text) && !(isProbe && INLINE_TAG.test(text));
}

/** The line after the directive, formula, comment or statement that starts with `text`, if one does. */
function lineAfterSyntax(
  state: ProseState,
  text: string,
  line: number,
  endLine: number,
  isProbe: boolean,
): number | undefined {
  if (DIRECTIVE.test(text)) return line + 1;
  if (text.startsWith(MATHS_FENCE) && !text.includes(MATHS_FENCE, MATHS_FENCE.length)) {
    return lineAfterClosing(state, line, endLine, (later) => later.includes(MATHS_FENCE));
  }
  if (isProbe) return undefined;
  if (text.startsWith('{/*') && !text.includes('*/')) {
    return lineAfterClosing(state, line, endLine, (later) => later.includes('*/')) ?? endLine;
  }
  if (MODULE_STATEMENT.test(text)) return lineAfterClosing(state, line, endLine, (later) => later === '') ?? endLine;
  return undefined;
}

/** Passes over lines that hold no prose, and that Markdown would take for a paragraph or for the start of HTML. */
export function scaffold(state: ProseState, line: number, endLine: number, isProbe: boolean): boolean {
  if (!SCAFFOLD_STARTS.includes(firstCharacterOf(state, line))) return false;
  const text = contentOf(state, line);
  const isContainer = isContainerLine(text, isProbe);
  const nextLine = isContainer ? line + 1 : lineAfterSyntax(state, text, line, endLine, isProbe);
  if (nextLine === undefined) return false;
  if (isProbe) return true;

  if (isContainer && !text.includes('</')) state.containerBody = state.skipEmptyLines(nextLine);
  state.line = nextLine;
  return true;
}

/** Steps over a footnote's label, so that the next rules read a paragraph and not a link definition. */
export function footnote(state: ProseState, line: number, _endLine: number, isProbe: boolean): boolean {
  if (firstCharacterOf(state, line) !== '[') return false;
  const label = FOOTNOTE_LABEL.exec(contentOf(state, line));
  if (!label) return false;
  if (isProbe) return true;
  state.tShift[line] += label[0].length;
  return false;
}

function readNested(state: ProseState, line: number, endLine: number): void {
  state.level++;
  state.md.block.tokenize(state, line, endLine);
  state.level--;
}

/** Reads indented lines as Markdown where they are the content of a container, not code. */
export function indentedContent(state: ProseState, line: number, endLine: number): boolean {
  const mayBeProse = state.isMdx || line === state.containerBody;
  if (!mayBeProse || !isIndentedAsCode(state, line)) return false;
  const outerIndent = state.blkIndent;
  state.blkIndent = indentOf(state, line);
  readNested(state, line, endLine);
  state.blkIndent = outerIndent;
  return true;
}

function closesFence(text: string, fence: string): boolean {
  return text.startsWith(fence) && text.replaceAll(fence[0], '').trim() === '';
}

function readAdmonitionBody(state: ProseState, line: number, endLine: number): void {
  let afterOptions = line;
  while (afterOptions < endLine && ADMONITION_OPTION.test(contentOf(state, afterOptions))) afterOptions++;
  const outerLineMax = state.lineMax;
  state.lineMax = endLine;
  readNested(state, afterOptions, endLine);
  state.lineMax = outerLineMax;
}

/** MyST writes an admonition as a fence, whose content is Markdown. */
export function fencedAdmonition(state: ProseState, line: number, endLine: number): boolean {
  const first = firstCharacterOf(state, line);
  if (first !== '`' && first !== '~') return false;
  const match = FENCED_ADMONITION.exec(contentOf(state, line));
  if (!match || state.level >= MOST_NESTING) return false;

  const [opening, fence] = match;
  state.blocks.add(contentStart(state, line) + opening.length, state.eMarks[line], state.paragraphKind);
  const afterFence = lineAfterClosing(state, line, endLine, (later) => closesFence(later, fence));
  readAdmonitionBody(state, line + 1, afterFence === undefined ? endLine : afterFence - 1);
  state.line = afterFence ?? endLine;
  return true;
}
