/** What a fragment is in its parsed document: prose, a table row or code. */
import { enabledBlocks } from '../formats/disabling';
import type { Block } from '../formats/format';
import { type TableRow, tableRowsOf } from '../formats/table-rows';
import type { Document, Place } from '../index/document';
import { isMarkdown } from '../inline/syntaxes';
import { lengthOf, type Span } from '../text/span';
import type { FoundFragment } from './fragment-finder';
import { isRow } from './fragments';

export interface Spot {
  kind: 'prose' | 'row' | 'code';
  /** What a merge works on: a whole block, a whole row, or the fragment of code. */
  place: Place;
  /** The part of the place that the fragment is. */
  part: Span;
  /** The row that holds it, if any. */
  row?: TableRow;
  /** For code, the whole of its block. */
  codeBlock?: Span;
}

/** A fragment may start with what its format takes for a marker, but most of it must be in one block. */
const LEAST_IN_BLOCK = 0.7;

interface Outline {
  blocks: Block[];
  rows: TableRow[];
  code: Span[];
}

const outlines = new WeakMap<Document, Outline>();

function outlineOf(document: Document): Outline {
  const known = outlines.get(document);
  if (known) return known;
  const { text, format } = document;
  const blocks = enabledBlocks(text, format);
  let code: Span[] | undefined;
  const outline = {
    blocks,
    // Only in Markdown can a row be edited as a line of text.
    rows: isMarkdown(format) ? tableRowsOf(text, blocks) : [],
    get code(): Span[] {
      code ??= format.codeBlocks?.(text) ?? [];
      return code;
    },
  };
  outlines.set(document, outline);
  return outline;
}

export function enabledBlocksOf(document: Document): readonly Block[] {
  return outlineOf(document).blocks;
}

function intersection(a: Span, b: Span): Span {
  return { start: Math.max(a.start, b.start), end: Math.min(a.end, b.end) };
}

function holderOf<Holder extends Span>(holders: readonly Holder[], span: Span): Holder | undefined {
  return holders.find((holder) => lengthOf(intersection(holder, span)) >= lengthOf(span) * LEAST_IN_BLOCK);
}

/** Whether a comment switches off the prose around some code, and so the code with it. */
function isAmidDisabledProse(document: Document, code: Span): boolean {
  if (!document.text.includes('duplens-')) return false;
  const all = document.format.blocks(document.text);
  const neighbours = [all.findLast(({ end }) => end <= code.start), all.find(({ start }) => start >= code.end)];
  const enabled = enabledBlocksOf(document);
  return !neighbours.some((neighbour) => enabled.some(({ start }) => start === neighbour?.start));
}

/** Nothing for a fragment that is not checked, such as one in front matter or behind a comment. */
export function spotOf({ document, fragment, isSentence }: FoundFragment): Spot | undefined {
  const outline = outlineOf(document);
  const placeOf = ({ start, end }: Span): Place => ({ document, start, end });
  const row = holderOf(outline.rows, fragment);
  if (row && isRow(fragment, document.text)) return { kind: 'row', place: placeOf(row), part: row, row };
  const block = holderOf(outline.blocks, fragment);
  if (block) return { kind: 'prose', place: placeOf(block), part: intersection(block, fragment), row };
  const codeBlock = isSentence ? undefined : holderOf(outline.code, fragment);
  if (!codeBlock || isAmidDisabledProse(document, codeBlock)) return undefined;
  const part = intersection(codeBlock, fragment);
  return { kind: 'code', place: placeOf(part), part, codeBlock };
}
