/** Blocks that hold more Markdown: admonitions, tabs, footnotes, definitions, and pandoc's lettered items. */
import { anyNameIn, anyOf, optional, sequence } from '../patterns';
import { isRunningText } from '../running-text';
import { MOST_NESTING } from './one-line-paragraph';
import type { ProseState } from './prose-state';
import { closesFence, contentOf, contentStart, indentOf, isIndentedAsCode, lineAfterClosing } from './source-lines';

/** How far the later paragraphs of a container stand to the right of the text around it. */
const BODY_INDENT = 4;

/** An admonition or a tab in MkDocs, with its type. */
const INDENTING_OPENER = /^(?:!!!(?!!)|\?\?\?\+?(?!\?)|===[+!]{0,2}(?= *"))[ \t]*(?:[\w-]+(?![^\s"])[ \t]*)?/;
/** These open or close a container whose content is not indented. Each takes in the container's type. */
const COLON_FENCE = /:{3,}[ \t]*(?:\{[^{}]*\}|[\w.-]+)?/;
const SLASH_FENCE = /\/{3,}[ \t]*(?:[\w-]+[ \t]*)?(?=\||$)\|?/;
const ALERT = /\[![a-zA-Z-]+\](?![([])[+-]?/;
const FLAT_OPENER = new RegExp(`^${anyOf(COLON_FENCE, SLASH_FENCE, ALERT)}`);
const TITLE_START = /^[ \t]*["[]?/;
const TITLE_END = /(?:["\]]|:{3,})?$/;

const FOOTNOTE_LABEL = /\[\^[^\]\s]+\]:[ \t]*/;
const DEFINITION_SIGN = /:[ \t]+(?=\S)/;
const NOTE_MARKER = new RegExp(`^${anyOf(FOOTNOTE_LABEL, DEFINITION_SIGN)}`);

const ORDINAL = anyOf(/[a-z#]|[ivx]{2,4}|@[\w-]*/);
/** An initial, as in "B. Russell", has only one space after it. */
const CAPITAL_ORDINAL = /[A-Z](?:\)|\. )/;
const LETTERED_MARKER = new RegExp(
  sequence(/^/, anyOf(String.raw`${ORDINAL}[.)]`, String.raw`\((?:${ORDINAL}|\d+)\)`, CAPITAL_ORDINAL), /[ \t]+/),
);

const FENCE = /^(`{3,}|~{3,})/;
/** MyST's directives and knitr's engines whose content is Markdown. */
const NAME_WITH_PROSE = anyNameIn(`
  note warning tip hint important caution danger error attention seealso admonition dropdown tab-set tab-item
  card grid grid-item grid-item-card margin sidebar topic epigraph figure table list-table glossary exercise solution
  versionadded versionchanged deprecated only div asis block block2 theorem lemma definition proof remark`);
const CHUNK_OPTIONS = /[ ,][^{}]*/;
const FENCED_ADMONITION = new RegExp(sequence(FENCE, /\{/, NAME_WITH_PROSE, optional(CHUNK_OPTIONS), /\}/));
const ADMONITION_OPTION = /^:[\w-]+:/;

function readNested(state: ProseState, line: number, endLine: number): void {
  state.level++;
  state.md.block.tokenize(state, line, endLine);
  state.level--;
}

/** Reads Markdown from a line on, for as long as it is indented by so many columns. */
function readIndented(state: ProseState, indent: number, line: number, endLine: number): void {
  const outerIndent = state.blkIndent;
  state.blkIndent = indent;
  state.line = line;
  readNested(state, line, endLine);
  state.blkIndent = outerIndent;
}

/** Reads a container whose content starts on the line of its marker. */
function readAfterMarker(state: ProseState, marker: string, line: number, endLine: number): void {
  const ownShift = state.tShift[line];
  const ownIndent = indentOf(state, line);
  state.tShift[line] = ownShift + marker.length;
  state.sCount[line] = state.blkIndent + BODY_INDENT;
  readIndented(state, state.blkIndent + BODY_INDENT, line, endLine);
  state.tShift[line] = ownShift;
  state.sCount[line] = ownIndent;
}

/** What follows a container's type is a label, or else a sentence that was written on the same line. */
function addTitle(state: ProseState, opener: string, line: number): void {
  const rest = contentOf(state, line).slice(opener.length).trimEnd();
  if (!isRunningText(rest)) return;
  const start = contentStart(state, line) + opener.length;
  const titleStart = TITLE_START.exec(rest)?.[0] ?? '';
  const isEnclosed = titleStart.trim() !== '' || rest.endsWith(':::');
  const titleEnd = isEnclosed ? rest.search(TITLE_END) : rest.length;
  // A link or a quotation at the start of a sentence does not enclose it.
  const from = titleEnd < rest.length ? titleStart.length : 0;
  state.blocks.add(start + from, start + titleEnd, state.paragraphKind);
}

export function admonition(state: ProseState, line: number, endLine: number, isProbe: boolean): boolean {
  const text = contentOf(state, line);
  const indentingOpener = INDENTING_OPENER.exec(text)?.[0];
  const opener = indentingOpener ?? FLAT_OPENER.exec(text)?.[0];
  if (opener === undefined) return false;
  if (isProbe) return true;

  addTitle(state, opener, line);
  if (indentingOpener === undefined) state.line = line + 1;
  else readIndented(state, state.blkIndent + BODY_INDENT, line + 1, endLine);
  return true;
}

export function footnoteOrDefinition(state: ProseState, line: number, endLine: number, isProbe: boolean): boolean {
  const marker = NOTE_MARKER.exec(contentOf(state, line))?.[0];
  if (marker === undefined) return false;
  if (!isProbe) readAfterMarker(state, marker, line, endLine);
  return true;
}

/** An item such as `a.`, `(iv)` or `#.`. Outside a list, it does not interrupt a paragraph. */
export function letteredItem(state: ProseState, line: number, endLine: number, isProbe: boolean): boolean {
  if (state.level >= MOST_NESTING || isIndentedAsCode(state, line)) return false;
  const marker = LETTERED_MARKER.exec(contentOf(state, line))?.[0];
  if (marker === undefined) return false;
  if (isProbe) return state.openItems > 0;
  state.openItems++;
  readAfterMarker(state, marker, line, endLine);
  state.openItems--;
  return true;
}

/** Reads indented lines as Markdown where they are the content of a tag, not code. */
export function indentedContent(state: ProseState, line: number, endLine: number): boolean {
  const mayBeProse = state.dialect === 'mdx' || line === state.containerBody;
  if (!mayBeProse || !isIndentedAsCode(state, line)) return false;
  readIndented(state, indentOf(state, line), line, endLine);
  return true;
}

function readAdmonitionBody(state: ProseState, line: number, endLine: number): void {
  let afterOptions = line;
  while (afterOptions < endLine && ADMONITION_OPTION.test(contentOf(state, afterOptions))) afterOptions++;
  const outerLineMax = state.lineMax;
  state.lineMax = endLine;
  readNested(state, afterOptions, endLine);
  state.lineMax = outerLineMax;
}

/** MyST and knitr write an admonition as a fence, whose content is Markdown. */
export function fencedAdmonition(state: ProseState, line: number, endLine: number, isProbe: boolean): boolean {
  const match = FENCED_ADMONITION.exec(contentOf(state, line));
  if (!match || state.level >= MOST_NESTING) return false;
  if (isProbe) return true;

  const [opening, fence] = match;
  state.blocks.add(contentStart(state, line) + opening.length, state.eMarks[line], state.paragraphKind);
  const afterFence = lineAfterClosing(state, line, endLine, (later) => closesFence(later, fence));
  readAdmonitionBody(state, line + 1, afterFence === undefined ? endLine : afterFence - 1);
  state.line = afterFence ?? endLine;
  return true;
}
