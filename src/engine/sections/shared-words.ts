/** How many words merging some copies would save. */
import { type Group, isGroupOfTranslations } from '../findings/groups';
import type { DistinctText } from '../index/distinct-text';
import type { Paragraph } from '../index/document';
import { type Link, linkedSpans } from '../index/link';
import { groupBy } from '../math/arrays';
import { unionOf } from '../text/span';
import { slotFillingsOf } from './slots';

function wordsSharedThrough(link: Link, text: DistinctText): number {
  if (link.verdict.kind === 'translated') return 0;
  const linkedShare = unionOf(linkedSpans(link, text)).covered / text.units.length;
  return text.words * linkedShare * link.verdict.similarity;
}

const variantWords = new WeakMap<Group, Map<DistinctText, number>>();

/** The words that a paragraph has in common with the representative of its group. */
function sharedWordsOf({ distinctText }: Paragraph, group: Group): number {
  if (distinctText === group.copies[0].distinctText) return distinctText.words;
  let words = variantWords.get(group);
  if (!words) {
    const variants = group.variants.map(({ link, copies }) => ({ link, text: copies[0].distinctText }));
    words = new Map(variants.map(({ link, text }) => [text, wordsSharedThrough(link, text)]));
    variantWords.set(group, words);
  }
  return words.get(distinctText) ?? distinctText.words;
}

/** No merge of some paragraphs saves more than this. */
export function wordsOfAll(paragraphs: readonly Paragraph[]): number {
  return paragraphs.reduce((sum, { distinctText }) => sum + distinctText.words, 0);
}

/** Of several copies one stays, unless there is another copy that does. */
function withoutKeptCopy(wordCounts: readonly number[], hasOtherCopy: boolean): number {
  const total = wordCounts.reduce((sum, words) => sum + words, 0);
  return hasOtherCopy ? total : total - wordCounts.reduce((longest, words) => Math.max(longest, words), 0);
}

/** The words that some paragraphs of a group repeat. It reads no text, and so is cheap. */
export function repeatedWordsOf(paragraphs: readonly Paragraph[], group: Group, hasOtherCopy: boolean): number {
  const wordCounts = paragraphs.map((paragraph) => sharedWordsOf(paragraph, group));
  return withoutKeptCopy(wordCounts, hasOtherCopy);
}

/** The words that go if some paragraphs of a group are merged. A text that fills a slot merges only with itself. */
export function savedWordsOf(paragraphs: readonly Paragraph[], group: Group, hasOtherCopy: boolean): number {
  if (isGroupOfTranslations(group)) return 0;
  const fillings = slotFillingsOf(group);
  const mergeable: Paragraph[] = [];
  let words = 0;
  for (const [text, copies] of groupBy(paragraphs, ({ distinctText }) => distinctText)) {
    words += (copies.length - 1) * text.words;
    if (!fillings.has(text)) mergeable.push(copies[0]);
  }
  return words + repeatedWordsOf(mergeable, group, hasOtherCopy);
}
