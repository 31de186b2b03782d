import type { Block } from './format';

const TITLE = /^[\s\d.*_[【（(一二三四五六七八九十、]*(?:references|bibliography|works cited|literature cited|(?:主要)?[参參]\s*考\s*文\s*[献獻]|[参參]考(?:[资資]料|[书書]目))[\s*_\]】）):：]*$/i;
/** The last characters that such a title can have, which spares most blocks the pattern. */
const TITLE_ENDS = new Set(Array.from('sSyYdD献獻料目*_]】）):：', (character) => character.charCodeAt(0)));
/** Ends a bibliography in a format that does not mark its headings. */
const NEXT_PART = /^\W*(?:appendi|acknowledg|chapter\b|附\s*[录錄]|致\s*[谢謝]|后\s*记|第.{1,3}章)/i;
const CITATION = /\b(?:1[89]|20)\d\d(?!\d)|\[[A-Z/]{1,5}\]|https?:|\bdoi\b|^\[\d+\]/i;
const IN_LIST_OR_TABLE = /(?:[-*+] |[|&]|<li>|<t[dh]>|\\item)[ \t]*$/;
const LONGEST_TITLE = 40;

function isEntry(text: string, { start, end }: Block): boolean {
  return CITATION.test(text.slice(start, end)) || /(?:[-*+]|\d[.)]|<li>|\\item)\s*$/.test(text.slice(Math.max(start - 8, 0), start));
}

/** Blocks less those of a bibliography. A section of running prose stays, whatever its title. */
export function withoutBibliography(text: string, blocks: Block[]): Block[] {
  const isTitled = ({ start, end }: Block, title: RegExp): boolean => end - start <= LONGEST_TITLE && title.test(text.slice(start, end));
  const dropped = new Set<Block>();
  for (let title = 0; title < blocks.length; title++) {
    if (!TITLE_ENDS.has(text.charCodeAt(blocks[title].end - 1)) || !isTitled(blocks[title], TITLE)) continue;
    if (IN_LIST_OR_TABLE.test(text.slice(Math.max(blocks[title].start - 8, 0), blocks[title].start))) continue;
    let end = title + 1;
    while (end < blocks.length && !blocks[end].heading && !isTitled(blocks[end], NEXT_PART) && !isTitled(blocks[end], TITLE)) end++;
    const section = blocks.slice(title + 1, end);
    if (section.filter((block) => isEntry(text, block)).length * 2 >= section.length) for (const block of section) dropped.add(block);
    title = end - 1;
  }
  return dropped.size > 0 ? blocks.filter((block) => !dropped.has(block)) : blocks;
}
