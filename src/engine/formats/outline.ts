import type { Block, Heading } from './format';

/**
 * The headings of the sections that hold an offset, outermost first. A heading is a part of its own section.
 * `blocks` are those of the whole document, in order.
 */
export function headingsAbove(blocks: readonly Block[], offset: number): Heading[] {
  let headings: Heading[] = [];
  for (const block of blocks) {
    if (block.start > offset) break;
    if (block.kind !== 'heading') continue;
    headings = headings.filter(({ level }) => level < block.level);
    headings.push(block);
  }
  return headings;
}
