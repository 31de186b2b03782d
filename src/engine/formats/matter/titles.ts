/** The titles of the parts that stand around the body of a thesis or a paper. */
import { lengthOf } from '../../text/span';
import type { Block } from '../format';
import { anyOf, groupsOf, optional, sequence } from '../patterns';

const TITLE_KINDS = ['references', 'acknowledgements', 'contents', 'abstract', 'declaration'] as const;
export type TitleKind = (typeof TITLE_KINDS)[number];

const TITLES: Record<TitleKind, string> = {
  references: anyOf(
    /references?(?: list)?|bibliography|works cited|literature cited/,
    /(?:主要)?[参參]\s*考\s*文\s*[献獻]|[参參]考(?:[资資]料|[书書]目)/,
  ),
  acknowledgements: anyOf(/acknowledge?ments?/, /[致鸣鳴誌]\s*[谢謝]|[谢謝]\s*[辞辭誌]/),
  contents: anyOf(
    /(?:table of )?contents|(?:list|table) of (?:figures|tables|illustrations|figures and tables)/,
    /(?:插?[图圖]|表格?|附表|[图圖]表)?\s*目\s*[录錄次]|(?:插[图圖]|表格|附表|插[图圖]和附表)(?:清[单單]|索引)/,
  ),
  abstract: anyOf(/abstracts?/, /(?:[中英]文|[内內]容)?摘\s*要/),
  // Contracts and bids have such titles too, so the text under one decides.
  declaration: anyOf(
    /(?:[\w'’]+ ){0,2}declaration/,
    /(?:declaration|statement|certificate) of (?:\w+ )?(?:originality|authorship|integrity)/,
    /[^，。]{0,30}(?:[声聲申]\s*明|承[诺諾][书書]|授[权權](?:[书書]|的?[说說]明))/,
  ),
};

const NUMBERING_AND_OPENERS = /^[\s\d.*_[【（(一二三四五六七八九十、]*/;
const CHAPTER_NUMBER = /(?:[IVX]+\.?|chapter \d+[.:]?|第.{1,3}[章节部分]{1,2})\s*/;
/** As in "参考文献（References）". */
const TRANSLATION = /[\s（(/]*(?:references?|acknowledge?ments?|contents|abstract)/;
const CLOSERS = /[\s*_\]】）):：]*$/;
const TITLE = new RegExp(
  sequence(
    NUMBERING_AND_OPENERS,
    optional(CHAPTER_NUMBER),
    anyOf(...TITLE_KINDS.map((kind) => `(?<${kind}>${TITLES[kind]})`)),
    optional(TRANSLATION),
    CLOSERS,
  ),
  'i',
);
/** The last characters that such a title can have. Testing these first spares most blocks the pattern. */
const LAST_CHARACTERS = 'sSyYdDeEtTnNpP献獻料目谢謝辞辭誌录錄次单單引要明书書*_]】）):：';
const LAST_CODES = new Set(Array.from(LAST_CHARACTERS, (character) => character.charCodeAt(0)));
const LONGEST_TITLE = 50;

const ENGLISH_NEXT_PART = /appendi|chapter\b/;
const CHINESE_NEXT_PART = /附\s*[录錄]|后\s*记|攻[读讀]|在[学读]期间|作者简[介历]|个人简历|第.{1,3}章/;
/** Ends a section in a format that does not mark its headings. */
const NEXT_PART = new RegExp(sequence(/^\W*/, anyOf(ENGLISH_NEXT_PART, CHINESE_NEXT_PART)), 'i');

const BULLET_OR_CELL_MARKER = /(?:[-*+] |[|&]|<li>|<t[dh]>|\\item)[ \t]*$/;
const LONGEST_MARKER = 8;

export function sourceOf(text: string, { start, end }: Block): string {
  return text.slice(start, end);
}

/** Whether the source just before a block ends in a marker. */
export function follows(text: string, { start }: Block, marker: RegExp): boolean {
  return marker.test(text.slice(Math.max(start - LONGEST_MARKER, 0), start));
}

/** Which part a block is the title of, whether or not it is marked as a heading. */
export function titleKindOf(text: string, block: Block): TitleKind | undefined {
  if (lengthOf(block) > LONGEST_TITLE || !LAST_CODES.has(text.charCodeAt(block.end - 1))) return undefined;
  const match = TITLE.exec(sourceOf(text, block));
  if (!match || follows(text, block, BULLET_OR_CELL_MARKER)) return undefined;
  return TITLE_KINDS.find((kind) => groupsOf(match)[kind] !== undefined);
}

function endsSection(text: string, block: Block): boolean {
  if (block.kind === 'heading' || titleKindOf(text, block)) return true;
  return lengthOf(block) <= LONGEST_TITLE && NEXT_PART.test(sourceOf(text, block));
}

/** The blocks under the title at an index. */
export function sectionUnder(text: string, blocks: readonly Block[], title: number): Block[] {
  let end = title + 1;
  while (end < blocks.length && !endsSection(text, blocks[end])) end++;
  return blocks.slice(title + 1, end);
}
