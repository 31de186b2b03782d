/** What a block's surroundings ask of the text that is written into it. */
import type { Block } from '../formats/format';
import { MARKDOWN_FORMATS } from '../formats/markdown/markdown';
import { html } from '../formats/tagged/tagged';
import type { Document, Place } from '../index/document';
import type { SourceDocument } from '../inline/syntax';
import { tokenise, type TokenisedSource } from '../inline/tokens';

/** Markdown is not read between such a tag and the next empty line. */
const HTML_BLOCK_TAGS =
  'table|thead|tbody|tr|td|th|ul|ol|li|dl|dt|dd|p|div|details|summary|blockquote|figure|figcaption';
const OPENS_HTML_BLOCK = new RegExp(String.raw`^[ \t>]*</?(?:${HTML_BLOCK_TAGS})[\s>]`, 'm');
const SINCE_EMPTY_LINE = /^[^]*\n[ \t>]*\r?\n/;
/** How far back the start of an HTML block is looked for. */
const LONGEST_LOOK_BACK = 5000;

const blocksByDocument = new WeakMap<Document, readonly Block[]>();

export function blocksOf(document: Document): readonly Block[] {
  const blocks = blocksByDocument.get(document) ?? document.format.blocks(document.text);
  blocksByDocument.set(document, blocks);
  return blocks;
}

export function blockAt({ document, start, end }: Place): Block | undefined {
  return blocksOf(document).find((block) => block.start === start && block.end === end);
}

/** A block's document, in the format that holds where the block stands. */
export function contextOf({ document, start }: Place): SourceDocument {
  if (document.format.name !== 'markdown') return document;
  const before = document.text.slice(Math.max(start - LONGEST_LOOK_BACK, 0), start).replace(SINCE_EMPTY_LINE, '');
  return OPENS_HTML_BLOCK.test(before) ? { path: document.path, text: document.text, format: html } : document;
}

export function tokenisePlace(place: Place): TokenisedSource {
  return tokenise(place.document.source(place), contextOf(place));
}

/** What stands on a block's first line before it. */
export function leadOf({ document: { text }, start }: Place): string {
  const lineStart = Math.max(text.lastIndexOf('\n', start - 1), text.lastIndexOf('\r', start - 1)) + 1;
  return start === 0 ? '' : text.slice(lineStart, start);
}

/** A line end, and then what makes the next line go on with a block: its indentation and quote markers. */
export function lineBreakOf(place: Place, { separators }: TokenisedSource): string {
  const own = separators.find(({ hasLineBreak, hasUnseen }) => hasLineBreak && !hasUnseen);
  if (own) return own.source.slice(own.source.search(/[\r\n]/));
  const lineEnd = /\r\n?|\n/.exec(place.document.text)?.[0] ?? '\n';
  return lineEnd + leadOf(place).replace(/[^>\t]/g, ' ');
}

/** Whether a bar would end the block, as it does a cell in Markdown and AsciiDoc. */
export function isCellBetweenBars(place: Place): boolean {
  const { format } = contextOf(place);
  const hasBars = MARKDOWN_FORMATS.includes(format) || format.name === 'asciidoc';
  return hasBars && blockAt(place)?.kind === 'tableCell';
}
