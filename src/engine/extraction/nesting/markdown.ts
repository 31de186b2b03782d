import { anyOf, sequence } from '../../formats/patterns';
import { countOf, type Nesting } from './nesting';

export const LIST_MARKER = /(?:[-*+]|\d+[.)]) +/;
/** The last two are a tab in MkDocs, which forms a set with its neighbours, and a definition. */
const ITEM = new RegExp(sequence(/^/, anyOf(LIST_MARKER, /===[!+]? "/, /: /)));

const FENCE = new RegExp(sequence(/^[\s>]*/, `(?:${LIST_MARKER.source})?`, /(?<fence>`{3,}(?!.*`)|~{3,})/));
const CODE_SPAN = /(?<!`)(`+)(?!`)(?:.|\n(?!\n))*?(?<!`)\1(?!`)/g;

const CONTAINER_START = /^\s*(?::{3,}|\/{3,}) *[^\s:/]/g;
const CONTAINER_END = /^\s*(?::{3,}|\/{3,})\s*$/g;
const COMMENT_START = /<!--|\{\/\*/g;
const COMMENT_END = /-->|\*\/\}/g;
/** Of an HTML tag, a component or a Hugo shortcode. */
const TAG_START = /(?:\{\{[<%]\s*|<)(?<slash>\/\s*)?(?<name>[a-zA-Z][\w.-]*)(?![^<>]*\/>)/g;

function blankedOut(text: string): string {
  return text.replace(/[^\n]/g, '_');
}

/** The fence that is open after a line, given the one that was open before it. */
function fenceAfter(line: string, openFence: string | undefined): string | undefined {
  const fence = FENCE.exec(line)?.groups?.fence;
  if (openFence === undefined) return fence;
  const closes = fence?.startsWith(openFence) && line.trimEnd().endsWith(fence);
  return closes ? undefined : openFence;
}

/** A text of the same length, in which code cannot be taken for markup. Its line ends are LF. */
export function withoutCode(text: string): string {
  let openFence: string | undefined;
  const lines = text.split('\n').map((line) => {
    const wasInCode = openFence !== undefined;
    openFence = fenceAfter(line, openFence);
    return wasInCode || openFence ? blankedOut(line) : line;
  });
  return lines.join('\n').replace(CODE_SPAN, blankedOut);
}

/** By how much a line deepens the nesting. A tag that the page never closes, such as `<br>`, opens nothing. */
function deepeningOf(line: string, closedNames: ReadonlySet<string | undefined>): number {
  const tags = [...line.matchAll(TAG_START)].filter(({ groups }) => closedNames.has(groups?.name));
  const closingTags = tags.filter(({ groups }) => groups?.slash).length;
  const opened = tags.length - closingTags + countOf(CONTAINER_START, line) + countOf(COMMENT_START, line);
  return opened - closingTags - countOf(CONTAINER_END, line) - countOf(COMMENT_END, line);
}

function linesInContainers(lines: readonly string[]): boolean[] {
  const text = withoutCode(lines.join('\n'));
  const closingTags = [...text.matchAll(TAG_START)].filter(({ groups }) => groups?.slash);
  const closedNames = new Set(closingTags.map(({ groups }) => groups?.name));
  let depth = 0;
  let isInFormula = false;
  let openFence: string | undefined;
  return text.split('\n').map((line, i) => {
    const isEnclosed = depth > 0 || isInFormula || openFence !== undefined;
    depth = Math.max(depth + deepeningOf(line, closedNames), 0);
    if (countOf(/\$\$/g, line) % 2 === 1) isInFormula = !isInFormula;
    openFence = fenceAfter(lines[i], openFence);
    return isEnclosed;
  });
}

export const markdownNesting: Nesting = {
  enclosedLines: linesInContainers,
  startsItem: (line, nextLine) => ITEM.test(line) || nextLine.startsWith(': '),
};
