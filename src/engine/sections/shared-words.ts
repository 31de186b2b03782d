/** How many words merging some copies would save. */
import type { Group } from '../findings/groups';
import type { DistinctText } from '../index/distinct-text';
import type { Paragraph } from '../index/document';
import { type Link, linkedSpans } from '../index/link';
import { unionOf } from '../text/span';

function wordsSharedThrough(link: Link, text: DistinctText): number {
  const linkedShare = unionOf(linkedSpans(link, text)).covered / text.units.length;
  return text.words * linkedShare * link.verdict.similarity;
}

const variantWords = new WeakMap<Group, Map<DistinctText, number>>();

/** The words that a paragraph has in common with the representative of its group. */
function sharedWordsOf({ distinctText }: Paragraph, group: Group): number {
  let words = variantWords.get(group);
  if (!words) {
    const variants = group.variants.map(({ link, copies }) => ({ link, text: copies[0].distinctText }));
    words = new Map(variants.map(({ link, text }) => [text, wordsSharedThrough(link, text)]));
    variantWords.set(group, words);
  }
  return words.get(distinctText) ?? distinctText.words;
}

/** The words that go if some paragraphs of a group are merged. One of them stays, unless another copy does. */
export function savedWordsOf(paragraphs: readonly Paragraph[], group: Group, hasOtherCopy: boolean): number {
  let total = 0;
  let longest = 0;
  for (const paragraph of paragraphs) {
    const words = sharedWordsOf(paragraph, group);
    total += words;
    longest = Math.max(longest, words);
  }
  return hasOtherCopy ? total : total - longest;
}
