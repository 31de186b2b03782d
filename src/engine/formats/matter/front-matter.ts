/**
 * How far the parts of a thesis reach that every thesis has. Each is known by its text as well as by its title, so that
 * a heading that was missed never takes a chapter with it.
 */
import { lengthOf } from '../../text/span';
import type { Block } from '../format';
import { anyOf } from '../patterns';
import { sectionUnder, sourceOf } from './titles';

/** These are in characters. */
const LONGEST_LINE = 200;
const LONGEST_SIGNATURE = 60;
const LONGEST_PLEDGE = 1500;
const LONGEST_COVER = 3000;
const LONGEST_ACKNOWLEDGEMENTS = 10_000;

const ENDS_SENTENCE = /(?:[。！？!?]|\p{Ll}{2}\.)[”’"')）*_]*$/u;

const THE_WORK = /[论論]文|[毕畢][业業]设计|\b(?:thesis|dissertation|own work|this (?:document|work))\b/i;
const CHINESE_PROMISE = /[独獨]立|原[创創]|授[权權]|抄[袭襲]|剽[窃竊]|[郑鄭]重|[责責]任/;
const ENGLISH_PROMISE = /\b(?:own (?:original )?work|original work|been submitted|hereby|plagiaris|my own)/;
const PROMISE = new RegExp(anyOf(CHINESE_PROMISE, ENGLISH_PROMISE), 'i');
const PLEDGE_OPENING = /本人(?:[郑鄭]重)?[声聲申]明|\bI\b[^.]{0,40}\b(?:declare|certify|confirm) that\b/;
const THANKS = /[感致谢謝][谢謝]|感[激恩]|[谢謝]意|\b(?:thank|grateful|gratitude|indebted|appreciat)/i;
/** Of the paragraphs up to the last that thanks anyone, at least one in so many do. */
const THANKS_ONE_IN = 3;
const CHINESE_PLEDGE = /本人|学位|學位|学校|學校|大学|大學|授[权權]|保密|[责責]任|[声聲]明|[签簽][名字]/;
const ENGLISH_PLEDGE = /\b(?:I|my|myself|degree|university|declare|signed|signature)\b/;
const PLEDGE = new RegExp(anyOf(CHINESE_PLEDGE, ENGLISH_PLEDGE), 'i');

const LEADER_TO_PAGE = /(?:(?:[.·．] ?){5}|…{3})[\s-]*(?:\d|[ivxlIVXL]+\b|[Ⅰ-Ⅻ])/;
const ENDS_IN_LEADER_AND_PAGE = /[.·．…] ?[.·．…][\s-]*(?:\d{1,4}|[ivxlIVXL]{1,6}|[Ⅰ-Ⅻ])[\s-]*$/;
const ENDS_IN_PAGE_NUMBER = /(?:\d|\s[ivxl]+|\s[IVXL]+|[Ⅰ-Ⅻ])$/;
const BARE_CHAPTER_NUMBER = /^(?:chapter|part)?\s*[\dIVX]+$/i;
/** A long title wraps, and a new page repeats the word "Contents". */
const MOST_LINES_BETWEEN_ENTRIES = 2;

function totalLengthOf(blocks: readonly Block[]): number {
  return blocks.reduce((sum, block) => sum + lengthOf(block), 0);
}

function isLine(text: string, block: Block): boolean {
  return lengthOf(block) <= LONGEST_LINE && !ENDS_SENTENCE.test(sourceOf(text, block));
}

function promisesOwnWork(words: string): boolean {
  return THE_WORK.test(words) && PROMISE.test(words);
}

/** The lines that a work opens with, up to its first title or long paragraph. A sentence or a list is body text. */
export function coverBefore(text: string, blocks: readonly Block[], title: number): Block[] {
  const firstLong = blocks.findIndex((block) => lengthOf(block) > LONGEST_LINE);
  const before = blocks.slice(0, firstLong < 0 ? title : Math.min(title, firstLong));
  if (totalLengthOf(before) > LONGEST_COVER) return [];
  return before.filter((block) => block.kind !== 'listItem' && isLine(text, block));
}

/** Whether a paragraph is the author's pledge, whatever stands over it. */
export function isDeclaration(text: string, block: Block): boolean {
  if (lengthOf(block) > LONGEST_PLEDGE) return false;
  const source = sourceOf(text, block);
  return PLEDGE_OPENING.test(source) && promisesOwnWork(source);
}

/** Whether a block has dots that lead to a page number, whatever stands over it. */
export function isDottedEntry(text: string, block: Block): boolean {
  const source = sourceOf(text, block);
  return LEADER_TO_PAGE.test(source) && ENDS_IN_LEADER_AND_PAGE.test(source.slice(-LONGEST_SIGNATURE));
}

/** The author's pledge under a title, with the lines for signatures and dates. */
export function declarationUnder(text: string, blocks: readonly Block[], title: number): Block[] | undefined {
  const section = sectionUnder(text, blocks, title);
  const end = section.findIndex((block) => lengthOf(block) > LONGEST_SIGNATURE && !PLEDGE.test(sourceOf(text, block)));
  const pledge = end < 0 ? section : section.slice(0, end);
  const words = pledge.map((block) => sourceOf(text, block)).join('\n');
  return promisesOwnWork(words) ? pledge : undefined;
}

function isContentsEntry(text: string, block: Block): boolean {
  const source = sourceOf(text, block);
  if (LEADER_TO_PAGE.test(source)) return true;
  return lengthOf(block) <= LONGEST_LINE && ENDS_IN_PAGE_NUMBER.test(source) && !BARE_CHAPTER_NUMBER.test(source);
}

/** The entries with page numbers under a title. In a PDF file some of them look like headings. */
export function contentsUnder(text: string, blocks: readonly Block[], title: number): Block[] {
  let last = title;
  for (let i = title + 1; i < blocks.length && i - last - 1 <= MOST_LINES_BETWEEN_ENTRIES; i++) {
    if (isContentsEntry(text, blocks[i])) last = i;
    else if (!isLine(text, blocks[i])) break;
  }
  return blocks.slice(title + 1, last + 1);
}

/** The paragraphs under a title, up to the last that thanks anyone, and the short lines that sign them. */
export function acknowledgementsUnder(text: string, blocks: readonly Block[], title: number): Block[] | undefined {
  const section = sectionUnder(text, blocks, title);
  const thanking = section.filter((block) => THANKS.test(sourceOf(text, block)));
  const thanksEnd = section.indexOf(thanking[thanking.length - 1]) + 1;
  if (thanksEnd === 0 || thanking.length * THANKS_ONE_IN < thanksEnd) return undefined;
  const isSignature = (block: Block): boolean => lengthOf(block) <= LONGEST_SIGNATURE && isLine(text, block);
  const end = section.findIndex((block, i) => i >= thanksEnd && !isSignature(block));
  const thanks = end < 0 ? section : section.slice(0, end);
  return totalLengthOf(thanks) <= LONGEST_ACKNOWLEDGEMENTS ? thanks : undefined;
}
