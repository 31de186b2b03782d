/** Two documents that cite the same work have not copied from each other, so lists of references are left out. */
import { lengthOf } from '../text/span';
import type { Block } from './format';
import { anyOf, optional, sequence } from './patterns';

const NUMBERING_AND_OPENERS = /^[\s\d.*_[【（(一二三四五六七八九十、]*/;
const CHAPTER_NUMBER = /(?:[IVX]+\.?|chapter \d+[.:]?|第.{1,3}[章节部分]{1,2})\s*/;
const ENGLISH_TITLE = /references?(?: list)?|bibliography|works cited|literature cited/;
const CHINESE_TITLE = /(?:主要)?[参參]\s*考\s*文\s*[献獻]|[参參]考(?:[资資]料|[书書]目)/;
/** As in "参考文献（References）". */
const TRANSLATION = /[\s（(/]*references?/;
const CLOSERS = /[\s*_\]】）):：]*$/;
const TITLE = new RegExp(
  sequence(
    NUMBERING_AND_OPENERS,
    optional(CHAPTER_NUMBER),
    anyOf(ENGLISH_TITLE, CHINESE_TITLE),
    optional(TRANSLATION),
    CLOSERS,
  ),
  'i',
);
/** The last characters that such a title can have. Testing these first spares most blocks the pattern. */
const TITLE_ENDS = new Set(Array.from('sSyYdDeEtT献獻料目*_]】）):：', (character) => character.charCodeAt(0)));
const SINGULAR_TITLE = /^[^参參]*reference\W*$/i;
const LONGEST_TITLE = 40;

const ENGLISH_NEXT_PART = /appendi|acknowledg|chapter\b/;
const CHINESE_NEXT_PART = /附\s*[录錄]|致\s*[谢謝]|后\s*记|攻[读讀]|在[学读]期间|作者简[介历]|个人简历|第.{1,3}章/;
/** Ends a bibliography in a format that does not mark its headings. */
const NEXT_PART = new RegExp(sequence(/^\W*/, anyOf(ENGLISH_NEXT_PART, CHINESE_NEXT_PART)), 'i');

const YEAR = /\b(?:1[89]|20)\d\d(?!\d)/;
/** Such as [J] or [EB/OL], in the Chinese standard GB/T 7714. */
const TYPE_CODE = /\[[A-Z/]{1,5}\]/;
const ADDRESS = /https?:|\bdoi\b/;
const ENTRY_NUMBER = /^\[\d+\]/;
const CITATION = new RegExp(anyOf(YEAR, TYPE_CODE, ADDRESS, ENTRY_NUMBER), 'i');

/** These two are looked for in the source just before a block. */
const BULLET_OR_CELL_MARKER = /(?:[-*+] |[|&]|<li>|<t[dh]>|\\item)[ \t]*$/;
const ITEM_MARKER = /(?:[-*+]|\d[.)]|<li>|\\item)\s*$/;
const LONGEST_MARKER = 8;

function sourceOf(text: string, { start, end }: Block): string {
  return text.slice(start, end);
}

function follows(text: string, { start }: Block, marker: RegExp): boolean {
  return marker.test(text.slice(Math.max(start - LONGEST_MARKER, 0), start));
}

function isTitle(text: string, block: Block, title: RegExp): boolean {
  return lengthOf(block) <= LONGEST_TITLE && title.test(sourceOf(text, block));
}

function opensSection(text: string, block: Block): boolean {
  if (!TITLE_ENDS.has(text.charCodeAt(block.end - 1))) return false;
  return isTitle(text, block, TITLE) && !follows(text, block, BULLET_OR_CELL_MARKER);
}

function endsSection(text: string, block: Block): boolean {
  return block.kind === 'heading' || isTitle(text, block, NEXT_PART) || isTitle(text, block, TITLE);
}

/** The blocks under the title at an index. */
function sectionUnder(text: string, blocks: Block[], title: number): Block[] {
  let end = title + 1;
  while (end < blocks.length && !endsSection(text, blocks[end])) end++;
  return blocks.slice(title + 1, end);
}

/** Whether half or more of a section's blocks are entries of a bibliography. */
function isMostlyEntries(text: string, title: Block, section: Block[]): boolean {
  // "Reference" is as often the title of an API's reference, whose lists are prose.
  const countsListItems = !SINGULAR_TITLE.test(sourceOf(text, title));
  const entries = section.filter(
    (block) => CITATION.test(sourceOf(text, block)) || (countsListItems && follows(text, block, ITEM_MARKER)),
  );
  return entries.length * 2 >= section.length;
}

/** Blocks less those of a bibliography. A section of running prose stays, whatever its title. */
export function withoutBibliography(text: string, blocks: Block[]): Block[] {
  const dropped = new Set<Block>();
  for (let i = 0; i < blocks.length; i++) {
    if (!opensSection(text, blocks[i])) continue;
    const section = sectionUnder(text, blocks, i);
    if (isMostlyEntries(text, blocks[i], section)) {
      for (const block of section) dropped.add(block);
    }
    i += section.length;
  }
  return dropped.size > 0 ? blocks.filter((block) => !dropped.has(block)) : blocks;
}
