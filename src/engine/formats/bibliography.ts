import type { Block } from './format';

const TITLE =
  /^[\s\d.*_[【（(一二三四五六七八九十、]*(?:(?:[IVX]+\.?|chapter \d+[.:]?|第.{1,3}[章节部分]{1,2})\s*)?(?:references?(?: list)?|bibliography|works cited|literature cited|(?:主要)?[参參]\s*考\s*文\s*[献獻]|[参參]考(?:[资資]料|[书書]目))(?:[\s（(/]*references?)?[\s*_\]】）):：]*$/i;
/** The last characters that such a title can have, which spares most blocks the pattern. */
const TITLE_ENDS = new Set(Array.from('sSyYdDeEtT献獻料目*_]】）):：', (character) => character.charCodeAt(0)));
/** Ends a bibliography in a format that does not mark its headings. */
const NEXT_PART =
  /^\W*(?:appendi|acknowledg|chapter\b|附\s*[录錄]|致\s*[谢謝]|后\s*记|攻[读讀]|在[学读]期间|作者简[介历]|个人简历|第.{1,3}章)/i;
const CITATION = /\b(?:1[89]|20)\d\d(?!\d)|\[[A-Z/]{1,5}\]|https?:|\bdoi\b|^\[\d+\]/i;
const IN_LIST_OR_TABLE = /(?:[-*+] |[|&]|<li>|<t[dh]>|\\item)[ \t]*$/;
const LONGEST_TITLE = 40;

function isCitation(text: string, { start, end }: Block): boolean {
  return CITATION.test(text.slice(start, end));
}

function isEntry(text: string, block: Block): boolean {
  return (
    isCitation(text, block) ||
    /(?:[-*+]|\d[.)]|<li>|\\item)\s*$/.test(text.slice(Math.max(block.start - 8, 0), block.start))
  );
}

/** Blocks less those of a bibliography. A section of running prose stays, whatever its title. */
export function withoutBibliography(text: string, blocks: Block[]): Block[] {
  const isTitled = ({ start, end }: Block, title: RegExp): boolean =>
    end - start <= LONGEST_TITLE && title.test(text.slice(start, end));
  const dropped = new Set<Block>();
  for (let title = 0; title < blocks.length; title++) {
    if (!TITLE_ENDS.has(text.charCodeAt(blocks[title].end - 1)) || !isTitled(blocks[title], TITLE)) continue;
    if (IN_LIST_OR_TABLE.test(text.slice(Math.max(blocks[title].start - 8, 0), blocks[title].start))) continue;
    let end = title + 1;
    while (
      end < blocks.length &&
      blocks[end].kind !== 'heading' &&
      !isTitled(blocks[end], NEXT_PART) &&
      !isTitled(blocks[end], TITLE)
    )
      end++;
    const section = blocks.slice(title + 1, end);
    // In the singular it is as often the title of an API's reference, whose lists are prose.
    const isCounted = /^[^参參]*reference\W*$/i.test(text.slice(blocks[title].start, blocks[title].end))
      ? isCitation
      : isEntry;
    if (section.filter((block) => isCounted(text, block)).length * 2 >= section.length)
      for (const block of section) dropped.add(block);
    title = end - 1;
  }
  return dropped.size > 0 ? blocks.filter((block) => !dropped.has(block)) : blocks;
}
