/** What stands above and before a text, and so says what it is about. */
import { enabledParts } from '../formats/disabling';
import { type Block, proseOf } from '../formats/format';
import type { Part } from '../formats/layout';
import { headingsAbove } from '../formats/outline';
import { anyOf } from '../text/patterns';
import type { Span } from '../text/span';
import type { Side } from './side';

/** A title, a heading or another few words that name what follows. */
export interface Label {
  text: string;
  startsWithCode: boolean;
}

export interface Surroundings {
  title: Label | undefined;
  /** Those below the title, innermost first. */
  headings: Label[];
  /** The first cell of the text's row, or the term that the text starts with and explains. */
  key: Label | undefined;
  /** The line that introduces the text, or the item that it is nested in. */
  leadIn: Label | undefined;
  /** The lines in bold that divide its section before it, as headings would. */
  captions: Label[];
  isListItem: boolean;
  /** Where its section starts. */
  sectionStart: number;
  /** The code, and all else that is not prose, near the text in its section. */
  code: string;
}

type SideDocument = Side['document'];

/** How far the lead-in, the start of a row and the code are looked for. */
const MOST_BLOCKS_AWAY = 12;
const LONGEST_CODE = 4000;
/** In characters of prose. A longer block is a statement of its own. */
const LONGEST_LABEL = 80;

const FRONT_MATTER_TITLE = /^(?:---|\+\+\+)\r?\n(?:.*\r?\n){0,20}?title ?[:=] *["']?(.*?)["']?\r?$/my;
const STARTS_WITH_CODE = /^[*_[]*(?:`|<code>)/;
/** Code or bold text, and then a colon or a dash. */
const LEADING_TERM = /^((?:\[?`+[^`]+`+(?:\]\([^)]*\))?|\*\*[^*]+\*\*))\s*(?:[:：(（]|[-–—] )|^(\*\*[^*]+)[:：]\*\*/;
const ROW_TAG = '<(?:tr|row)\\b';
const ROW_OF_LIST_TABLE = '\\n\\s*\\* +-';
const LATEX_ROW_END = '\\\\\\\\';
/** In tags, and in a list table, the cells of one row stand on several lines. */
const NEW_LINE_OF_CELLS = '^[^<\\n]*\\n(?!\\s*(?:<|- ))';
/** What stands between the last cell of a row and the first of the next. */
const ROW_BREAK = new RegExp(anyOf(ROW_TAG, ROW_OF_LIST_TABLE, LATEX_ROW_END, NEW_LINE_OF_CELLS));
const CAPTION = /^\*\*[^*]+\*\*[:：]?$/;
const ENDS_IN_COLON = /[:：]$/;
const ENDS_SENTENCE = /[.!?。！？]$/;

interface Parsed {
  blocks: Block[];
  headings: Block[];
  codeBlocks: Span[];
}

const parsedDocuments = new WeakMap<SideDocument, Parsed>();

function partsOf({ layout, text, format }: SideDocument): Part[] {
  // A document that is in no index has an empty layout.
  if (!layout?.count) return enabledParts(text, format);
  return layout.parts();
}

function parse(document: SideDocument): Parsed {
  const known = parsedDocuments.get(document);
  if (known) return known;
  const parts = partsOf(document);
  const parsed = {
    blocks: parts.filter((part) => part.kind !== 'code'),
    headings: parts.filter((part) => part.kind === 'heading'),
    codeBlocks: parts.filter((part) => part.kind === 'code'),
  };
  parsedDocuments.set(document, parsed);
  return parsed;
}

function labelOf(source: string, { format }: SideDocument): Label {
  return { text: proseOf(source, format), startsWithCode: STARTS_WITH_CODE.test(source) };
}

function labelAt({ start, end }: Span, document: SideDocument): Label {
  return labelOf(document.text.slice(start, end), document);
}

function columnOf({ start }: Span, { text }: SideDocument): number {
  return start - text.lastIndexOf('\n', start - 1);
}

/** `earlier` are the blocks before the cell, nearest first. */
function rowKeyOf(cell: Block, earlier: readonly Block[], document: SideDocument): Label | undefined {
  let first = cell;
  for (const block of earlier) {
    if (block.kind !== 'tableCell' || ROW_BREAK.test(document.text.slice(block.end, first.start))) break;
    first = block;
  }
  return first === cell ? undefined : labelAt(first, document);
}

function leadingTermOf({ document, start, end }: Side): Label | undefined {
  const term = LEADING_TERM.exec(document.text.slice(start, end))?.findLast(Boolean);
  return term === undefined ? undefined : labelOf(term, document);
}

/** A sentence that ends in a colon introduces the code after it, and not a paragraph after that code. */
function introducesCode(before: Block, own: Block, document: SideDocument): boolean {
  const isBetween = ({ start }: Span): boolean => before.end <= start && start < own.start;
  return own.kind === 'paragraph' && parse(document).codeBlocks.some(isBetween);
}

function leadInOf(own: Block, earlier: readonly Block[], document: SideDocument): Label | undefined {
  const column = columnOf(own, document);
  const isBeside = (block: Block): boolean =>
    own.kind !== 'paragraph' &&
    block.kind === own.kind &&
    (own.kind === 'tableCell' || columnOf(block, document) >= column);
  const before = earlier.find((block) => !isBeside(block));
  if (!before) return undefined;
  const label = labelAt(before, document);
  if (ENDS_IN_COLON.test(label.text)) return introducesCode(before, own, document) ? undefined : label;
  if (label.text.length <= LONGEST_LABEL && !ENDS_SENTENCE.test(label.text)) return label;
  return columnOf(before, document) < column ? leadingTermOf({ document, ...before }) : undefined;
}

/** Some blocks, up to the first heading among them, and that heading. */
function upToHeading(blocks: readonly Block[]): Block[] {
  const heading = blocks.findIndex(({ kind }) => kind === 'heading');
  return heading < 0 ? [...blocks] : blocks.slice(0, heading + 1);
}

/** What stands between some stretches, which are in order. */
function textBetween(spans: readonly Span[], { text }: SideDocument): string {
  const pieces = spans.slice(1).map(({ start }, i) => text.slice(spans[i].end, start).slice(0, LONGEST_CODE));
  return pieces.join('\n');
}

function titleOf(document: SideDocument, topHeading: Block | undefined): Label | undefined {
  if (topHeading) return labelAt(topHeading, document);
  FRONT_MATTER_TITLE.lastIndex = 0;
  const declared = FRONT_MATTER_TITLE.exec(document.text);
  return declared ? labelOf(declared[1], document) : undefined;
}

function readSurroundings(side: Side): Surroundings {
  const { document, start, end } = side;
  const { blocks, headings: allHeadings } = parse(document);
  const countBefore = blocks.findLastIndex((block) => block.end <= start) + 1;
  const earlier = upToHeading(blocks.slice(Math.max(countBefore - MOST_BLOCKS_AWAY, 0), countBefore).reverse());
  const later = upToHeading(blocks.slice(countBefore, countBefore + MOST_BLOCKS_AWAY));
  const own = later.at(0) && later[0].start < end ? later[0] : undefined;
  const earlierInSection = earlier.filter(({ kind }) => kind !== 'heading');

  const headings = headingsAbove(allHeadings, start);
  const sectionStart = headings.at(-1)?.start ?? 0;
  const topHeading = headings.at(0)?.level === 1 ? headings.shift() : undefined;
  const rowKey = own?.kind === 'tableCell' ? rowKeyOf(own, earlierInSection, document) : undefined;
  const isCaption = (block: Block): boolean => CAPTION.test(document.text.slice(block.start, block.end));
  const endOfDocument = { start: document.text.length, end: document.text.length };
  const reachesEnd = later.at(-1) === blocks.at(-1) && later.at(-1)?.kind !== 'heading';
  const prose = [...earlier.toReversed(), ...(own ? [] : [side]), ...later, ...(reachesEnd ? [endOfDocument] : [])];
  return {
    title: titleOf(document, topHeading),
    headings: headings.reverse().map((heading) => labelAt(heading, document)),
    key: rowKey ?? leadingTermOf(side),
    leadIn: own && leadInOf(own, earlierInSection, document),
    captions: earlierInSection.filter(isCaption).map((block) => labelAt(block, document)),
    isListItem: own?.kind === 'listItem',
    sectionStart,
    code: textBetween(prose, document),
  };
}

const surroundingsBySide = new WeakMap<Side, Surroundings>();

/** It goes through the side's whole document, so it is for the few pairs that disagree. */
export function surroundingsOf(side: Side): Surroundings {
  const surroundings = surroundingsBySide.get(side) ?? readSurroundings(side);
  surroundingsBySide.set(side, surroundings);
  return surroundings;
}
