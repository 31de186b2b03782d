import { BlockList } from './block-list';
import type { Block, Format } from './format';
import { endsSentence, isFull, type TextLine, WIDEST_WRAP, widthOf, wrapColumnOf } from './hard-wrapping';
import { DATA_ADDRESS, markupBy, WEB_ADDRESS } from './markup';
import { anyOf, sequence } from './patterns';

const LINE = /([^\r\n]*)(?:\r\n?|\n|$)/g;
const EMPTY_OR_QUOTE_MARKERS = /^[>\s]*$/;
const RULE = /^([-=_*~#+])\1{2,}$/;
/** Plain text has no comments, so a line that holds nothing but a directive counts as one. */
const COMMENTS = /^(?<comment>[^\w\r\n]*duplens-[a-z-]+[^\w\r\n]*)$/gm;

const BULLET = /[-*+•·]\s+/;
const NUMBER = /\d{1,3}[.)]\s+|\d{1,3}、|[(（]\d{1,3}[)）]\s*/;
const LIST_MARKER = new RegExp(sequence(/^\s*/, anyOf(BULLET, NUMBER)));
/** An ideographic space, with which a Chinese paragraph starts. */
const CHINESE_INDENT = '\u3000';

const QUOTE_MARKERS = /^[ \t]*>[ \t>]*/;
const INLINE = new RegExp(anyOf(QUOTE_MARKERS, WEB_ADDRESS, DATA_ADDRESS), 'gm');

interface Wrapping {
  column: number;
  /** Whether the document puts gaps between its paragraphs. */
  hasGaps: boolean;
}

function isGap(line: string): boolean {
  const content = line.trim();
  return EMPTY_OR_QUOTE_MARKERS.test(content) || RULE.test(content) || content.search(COMMENTS) >= 0;
}

function proseLinesOf(source: string): TextLine[] {
  const lines: TextLine[] = [];
  for (const { 1: line, index } of source.matchAll(LINE)) {
    if (!isGap(line)) {
      const text = line.trimEnd();
      lines.push({ start: index, end: index + text.length, text, width: widthOf(text), isBeforeGap: false });
    } else if (lines.length > 0) {
      lines[lines.length - 1].isBeforeGap = true;
    }
  }
  return lines;
}

function wrappingOf(lines: TextLine[]): Wrapping | undefined {
  const column = wrapColumnOf(lines);
  if (column === undefined) return undefined;
  return { column, hasGaps: lines.slice(0, -1).some((line) => line.isBeforeGap) };
}

/** Whether the block that starts with `first` goes on from `line` to `next`. */
function runsOn(first: TextLine, line: TextLine, next: TextLine, { column, hasGaps }: Wrapping): boolean {
  if (line.isBeforeGap || line.width > WIDEST_WRAP || next.text.startsWith(CHINESE_INDENT)) return false;
  const isShort = !isFull(line, column);
  // In mid-sentence, a dash or a number may have been wrapped to the start of a line.
  const nextIsItem = LIST_MARKER.test(next.text) && (isShort || endsSentence(line) || LIST_MARKER.test(first.text));
  const endsEarly = isShort && !hasGaps && endsSentence(line);
  return !nextIsItem && !endsEarly;
}

function blocksOf(text: string): Block[] {
  const lines = proseLinesOf(text);
  const wrapping = wrappingOf(lines);
  const blocks = new BlockList(text);
  let first = lines[0];
  for (const [i, line] of lines.entries()) {
    const next = lines[i + 1];
    if (wrapping && runsOn(first, line, next, wrapping)) continue;
    const marker = LIST_MARKER.exec(first.text)?.[0] ?? '';
    blocks.add(first.start + marker.length, line.end, marker ? 'listItem' : 'paragraph');
    first = next;
  }
  return blocks.all;
}

export const plainText: Format = {
  name: 'text',
  extensions: ['.txt', '.text'],
  languageIds: ['plaintext'],
  blocks: blocksOf,
  markup: (source) => markupBy(INLINE, source, () => ' '),
  comments: COMMENTS,
};
