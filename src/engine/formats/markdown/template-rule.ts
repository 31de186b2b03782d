/** Lines that start with a tag of a template language. A tag that is not known here holds prose. */
import { anyNameIn } from '../patterns';
import { isRunningText } from '../running-text';
import type { ProseState } from './prose-state';
import { contentOf, contentStart } from './source-lines';
import { hasOpeningTag, tagNameOf, TEMPLATE_TAG } from './template-tags';

const FIRST_TAG = new RegExp(`^${TEMPLATE_TAG}`);
const EACH_TAG = new RegExp(TEMPLATE_TAG, 'g');
const CODE_NAME = new RegExp(`^${anyNameIn('highlight codeblock code code-block code-toggle')}$`);
const NAME_WITHOUT_PROSE = new RegExp(`^${anyNameIn('comment mermaid plantuml math katex')}$`);
/** Such as `content="…"`, with which a Jekyll site writes its notes. A picture's description is not shown. */
const ARGUMENT = /(?<![\w-])(?<name>[\w-]+=)?"(?<value>[^"]*)"/g;
/** Stops, and the ends of other tags. */
const ENDS_SENTENCE = /[.!?:;。！？：；>}]\s*$/;

/** Passes over the content of a tag that holds code, a diagram, a formula or a comment, if it is closed. */
function skipContent(state: ProseState, name: string, contentFrom: number, line: number, endLine: number): boolean {
  const isCode = CODE_NAME.test(name);
  if (!isCode && !NAME_WITHOUT_PROSE.test(name)) return false;
  const closing = state.closingTags.next(name, contentFrom);
  if (closing === undefined || closing > state.eMarks[endLine - 1]) return false;
  // Some of these tags may also stand alone. The closing tag then belongs to a later one.
  if (hasOpeningTag(state.src.slice(contentFrom, closing), name)) return false;

  let lastLine = line;
  while (state.eMarks[lastLine] < closing) lastLine++;
  if (isCode) state.blocks.addCode(contentFrom, closing);
  const fromClosing = state.src.slice(closing, state.eMarks[lastLine]);
  const afterClosing = closing + (FIRST_TAG.exec(fromClosing)?.[0].length ?? 0);
  state.blocks.add(afterClosing, state.eMarks[lastLine], state.paragraphKind);
  state.line = lastLine + 1;
  return true;
}

function addProseInArguments(state: ProseState, tags: string, offset: number): void {
  for (const { 0: argument, index, groups = {} } of tags.matchAll(ARGUMENT)) {
    if (groups.name === 'alt=' || !isRunningText(groups.value)) continue;
    const closingQuote = offset + index + argument.length - 1;
    state.blocks.add(closingQuote - groups.value.length, closingQuote, state.paragraphKind);
  }
}

/** Whether a tag that has no partner was wrapped onto a line of its own, in the middle of a sentence. */
function isInSentence(state: ProseState, tag: string, line: number, endLine: number): boolean {
  const goesOn = line + 1 < endLine && !state.isEmpty(line + 1);
  return goesOn && !ENDS_SENTENCE.test(contentOf(state, line - 1)) && !state.closingTags.isPaired(tag);
}

/** Reads a line that is tags alone, or is one pair of tags and their content. Any other is a part of a paragraph. */
export function templateLine(state: ProseState, line: number, endLine: number, isProbe: boolean): boolean {
  const text = contentOf(state, line).trimEnd();
  const firstTag = FIRST_TAG.exec(text)?.[0];
  if (firstTag === undefined) return false;

  const start = contentStart(state, line);
  const afterFirstTag = start + firstTag.length;
  const { name, isClosing } = tagNameOf(firstTag);
  const isTagsOnly = text.replace(EACH_TAG, '').trim() === '';
  const mayClose = !isClosing && firstTag !== text;
  const closing = (mayClose ? state.closingTags.next(name, afterFirstTag) : undefined) ?? Infinity;
  const lastTag = text.slice(closing - start);
  const isOnePair = FIRST_TAG.exec(lastTag)?.[0] === lastTag;
  if (isProbe) return isOnePair || (isTagsOnly && !isInSentence(state, firstTag, line, endLine));

  const startsBlock = isTagsOnly || isOnePair || closing > state.eMarks[line];
  const hasSkipped = startsBlock && !isClosing && skipContent(state, name, afterFirstTag, line, endLine);
  if (hasSkipped) return true;
  if (!isTagsOnly && !isOnePair) return false;

  addProseInArguments(state, isTagsOnly ? text : firstTag, start);
  if (!isTagsOnly) state.blocks.add(afterFirstTag, closing, state.paragraphKind);
  state.line = line + 1;
  return true;
}
