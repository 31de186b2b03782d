/** Chinese and English sentences, tagged with the few parts of speech that triples are made from. */
import { toSimplified } from '../text/simplified';
import type { Segmenter } from './segmenter';

/** `disposal` is 把, `passive` is 被, `be` is any form of that verb, and `break` parts two clauses. */
export type Part =
  | 'noun'
  | 'verb'
  | 'participle'
  | 'be'
  | 'modifier'
  | 'preposition'
  | 'by'
  | 'disposal'
  | 'passive'
  | 'break'
  | 'other';

export interface Tagged {
  word: string;
  part: Part;
}

/** Tags English with the Universal Dependencies tags. */
export type EnglishTagger = (sentence: string) => { word: string; lemma: string; tag: string }[];

const SENTENCE_END = /(?<=[。！？；\n])|(?<=[.!?;])\s+/;

function chinesePart(word: string, tag: string): Part {
  if (word === '把') return 'disposal';
  if (word === '被') return 'passive';
  if (!/[\p{L}\p{N}]/u.test(word)) return /[，,：:]/.test(word) ? 'break' : 'modifier';
  if (/^(?:会|能|要|可以|应该|应|必须|请|将|不能|可能|想)$/.test(word)) return 'other';
  if (word === '的' || /^(?:[ambq]|mq)$/.test(tag) || /^[这那每该此][个些本种]?$/.test(word)) return 'modifier';
  if (/^(?:n\w*|r|vn|an|j|l|s|x|eng)$/.test(tag)) return 'noun';
  if (tag.startsWith('v')) return 'verb';
  return tag === 'p' ? 'preposition' : 'other';
}

const ENGLISH_PARTS: Record<string, Part | undefined> = {
  NOUN: 'noun',
  PROPN: 'noun',
  PRON: 'noun',
  DET: 'modifier',
  ADJ: 'modifier',
  NUM: 'modifier',
  ADP: 'preposition',
  SCONJ: 'break',
  CCONJ: 'break',
};

function englishPart({ word, lemma, tag }: ReturnType<EnglishTagger>[number]): Part {
  if (word === 'by') return 'by';
  if (lemma === 'be') return 'be';
  if (/^(?:my|your|his|its|our|their|'s)$/.test(word)) return 'modifier';
  if (/^[,:]$/.test(word)) return 'break';
  if (tag === 'VERB') return word.endsWith('ing') ? 'verb' : 'participle';
  return ENGLISH_PARTS[tag] ?? 'other';
}

/** Nothing if the text has Chinese and the segmenter cannot tag. Sentences in other scripts are left out. */
export function tagSentences(text: string, segmenter: Segmenter, english: EnglishTagger): Tagged[][] | undefined {
  const sentences: Tagged[][] = [];
  for (const sentence of text.split(SENTENCE_END)) {
    if (/\p{sc=Han}/u.test(sentence)) {
      const tagged = segmenter.tag(toSimplified(sentence.toWellFormed()));
      if (!tagged) return undefined;
      sentences.push(tagged.map(({ word, tag }) => ({ word: word.toLowerCase(), part: chinesePart(word, tag) })));
    } else if (/[a-z]/i.test(sentence)) {
      sentences.push(english(sentence).map((token) => ({ word: token.lemma, part: englishPart(token) })));
    }
  }
  return sentences;
}
