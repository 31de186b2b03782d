/** Blocks that sites add to Markdown, and that hold no prose: tags, includes, formulas, statements and chunks. */
import { anyOf, sequence } from '../patterns';
import { NAME_WITHOUT_PROSE, REST_OF_TAG } from './html-block';
import { TEMPLATE } from './inline-patterns';
import type { ProseState } from './prose-state';
import { closesFence, contentOf, lineAfterClosing } from './source-lines';

const TAG_NAME = /[a-z][\w.:-]*(?![\w.:-])/;
const TAG_AROUND_PROSE = sequence(/<\/?/, String.raw`(?!${NAME_WITHOUT_PROSE}\b)`, TAG_NAME, REST_OF_TAG);
const TAGS_ONLY = new RegExp(String.raw`^(?:${TAG_AROUND_PROSE}\s*)+$`, 'i');
const INLINE_TAG = /^<\/?(?:a|b|br|code|em|i|img|kbd|span|strong|sub|sup)\b/;

const MKDOCS_SNIPPET = /-+8<-+ +["']/;
const MKDOCS_INCLUDE = /\{\*.*\*\}\s*$|\{!.*!\}\s*$/;
const VITEPRESS_SNIPPET = /<<< +[@./]/;
const INCLUDE = new RegExp(`^${anyOf(MKDOCS_SNIPPET, MKDOCS_INCLUDE, VITEPRESS_SNIPPET)}`);

/** The spaces in a template's tag would make a paragraph of a link's definition. */
const DEFINITION_WITH_TEMPLATE = new RegExp(String.raw`^\[[^[\]]+\]:\s*(?:[^\s{]*${TEMPLATE}){1,9}\S*\s*$`);

const IMPORT = /^import\s+(?:['"{*]|\w+(?:,|\s+from\s+['"]))/;
const EXPORT = /^export\s+(?:(?:const|let|var)\s+\w+\s*=|default\s|function\s|\{)/;
const MODULE_STATEMENT = new RegExp(anyOf(IMPORT, EXPORT));

const MATHS_FENCE = '$$';

const COMMENT_BEFORE_TEXT = /^<!--(?:(?!-->).){0,2000}-->[ \t]*(?=[^\s<#])/;
/** The options of a chunk of code may hold backticks, which those of a fence may not. */
const CHUNK_HEADER = /^(`{3,})\s*\{[^`]*`.*\}\s*$/;

/** Whether a line holds only tags. Inline tags do not interrupt a paragraph. */
function isContainerLine(text: string, isProbe: boolean): boolean {
  return TAGS_ONLY.test(text) && !(isProbe && INLINE_TAG.test(text));
}

/** The line after the include, formula, comment or statement that starts with `text`, if one does. */
function lineAfterSyntax(
  state: ProseState,
  text: string,
  line: number,
  endLine: number,
  isProbe: boolean,
): number | undefined {
  if (INCLUDE.test(text)) return line + 1;
  if (text.startsWith(MATHS_FENCE) && !text.includes(MATHS_FENCE, MATHS_FENCE.length)) {
    return lineAfterClosing(state, line, endLine, (later) => later.includes(MATHS_FENCE));
  }
  if (isProbe) return undefined;
  if (DEFINITION_WITH_TEMPLATE.test(text)) return line + 1;
  if (text.startsWith('{/*') && !text.includes('*/')) {
    return lineAfterClosing(state, line, endLine, (later) => later.includes('*/')) ?? endLine;
  }
  if (MODULE_STATEMENT.test(text)) return lineAfterClosing(state, line, endLine, (later) => later === '') ?? endLine;
  return undefined;
}

/** Passes over lines that hold no prose, and that Markdown would take for a paragraph or for the start of HTML. */
export function scaffold(state: ProseState, line: number, endLine: number, isProbe: boolean): boolean {
  const text = contentOf(state, line);
  const isContainer = isContainerLine(text, isProbe);
  const nextLine = isContainer ? line + 1 : lineAfterSyntax(state, text, line, endLine, isProbe);
  if (nextLine === undefined) return false;
  if (isProbe) return true;

  if (isContainer && !text.includes('</')) state.containerBody = state.skipEmptyLines(nextLine);
  state.line = nextLine;
  return true;
}

/** Steps over a comment that has text after it. As HTML, its line would be cut off from the rest of the paragraph. */
export function commentBeforeText(state: ProseState, line: number, _endLine: number, isProbe: boolean): boolean {
  if (isProbe) return false;
  state.tShift[line] += COMMENT_BEFORE_TEXT.exec(contentOf(state, line))?.[0].length ?? 0;
  return false;
}

export function chunk(state: ProseState, line: number, endLine: number, isProbe: boolean): boolean {
  if (state.dialect !== 'pandoc') return false;
  const fence = CHUNK_HEADER.exec(contentOf(state, line))?.[1];
  if (fence === undefined) return false;
  if (isProbe) return true;
  const afterFence = lineAfterClosing(state, line, endLine, (later) => closesFence(later, fence));
  const lastCodeLine = afterFence === undefined ? endLine - 1 : afterFence - 2;
  state.blocks.addCode(state.eMarks[line], state.eMarks[lastCodeLine]);
  state.line = afterFence ?? endLine;
  return true;
}
