/** HTML in Markdown, where it is often a fragment, and may be JSX. */
import type { BlockList } from '../block-list';
import type { BodyKind } from '../format';
import { anyNameIn, anyOf, sequence } from '../patterns';

const QUOTED_VALUE = /"[^"]*"|'[^']*'/;
const JSX_EXPRESSION = /\{[^{}]*(?:\{[^{}]*\}[^{}]*){0,2000}\}/;
const ATTRIBUTE_PIECE = anyOf(/[^<>"'{}]/, QUOTED_VALUE, JSX_EXPRESSION);
/** What follows a tag's name: attributes, whose values may hold `>`, and the closing bracket. */
export const REST_OF_TAG = String.raw`(?:[\s/]${ATTRIBUTE_PIECE}{0,2000})?>`;
export const HTML_COMMENT = /<!--[^]*?(?:-->|$)/;
export const NAME_WITHOUT_PROSE = anyNameIn('pre script style textarea svg math');

const DECLARATION = /<[?!][^>]*>?/;
const ELEMENT_WITHOUT_PROSE = String.raw`<(${NAME_WITHOUT_PROSE})\b[^]*?(?:</\1>|$)`;
const BLOCK_NAME = anyNameIn(`
  p div li ul ol dl dd dt table thead tbody tr td th caption h[1-6] details summary blockquote section figure
  figcaption`);
const BLOCK_TAG = sequence(/<\/?/, BLOCK_NAME, /(?![\w-])/, REST_OF_TAG);
/** What separates the paragraphs of an HTML block, or is not prose at all. */
const BREAK = new RegExp(anyOf(HTML_COMMENT, DECLARATION, ELEMENT_WITHOUT_PROSE, BLOCK_TAG), 'gi');

const HEADING_START = /^<h([1-6])/i;
const ITEM_START = /^<(?:li|dd|dt)\b/i;
const CELL_START = /^<t[dh]\b/i;
const ITEM_OR_CELL_END = /^<\/(?:li|dd|dt|td|th|ul|ol|dl|table)\b/i;

/** Adds the blocks of some HTML that starts at `offset`. Those outside its items and cells get `outerKind`. */
export function addHtmlParagraphs(blocks: BlockList, html: string, offset: number, outerKind: BodyKind): void {
  let start = offset;
  let kind = outerKind;
  let headingLevel = 0;
  for (const match of html.matchAll(BREAK)) {
    const separator = match[0];
    if (headingLevel > 0) blocks.addHeading(start, offset + match.index, headingLevel);
    else blocks.add(start, offset + match.index, kind);
    headingLevel = Number(HEADING_START.exec(separator)?.[1] ?? 0);
    start = offset + match.index + separator.length;
    if (ITEM_START.test(separator)) kind = 'listItem';
    else if (CELL_START.test(separator)) kind = 'tableCell';
    else if (ITEM_OR_CELL_END.test(separator)) kind = outerKind;
  }
  blocks.add(start, offset + html.length, kind);
}
