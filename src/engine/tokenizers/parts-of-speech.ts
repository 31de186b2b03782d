/** Chinese and English sentences, tagged with the few parts of speech that triples are made from. */
import { toSimplified } from '../text/simplified';
import type { Segmenter } from './segmenter';

/** `disposal` is 把, `passive` is 被, `be` is any form of that verb, and `break` separates two clauses. */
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

export interface EnglishToken {
  word: string;
  lemma: string;
  /** A tag of Universal Dependencies. */
  tag: string;
}

interface WordWithTag {
  word: string;
  tag: string;
}

export type EnglishTagger = (sentence: string) => EnglishToken[];

const SENTENCE_END = /(?<=[。！？；\n])|(?<=[.!?;])\s+/;
const LETTER_OR_DIGIT = /[\p{L}\p{N}]/u;

const CHINESE_CLAUSE_BREAK = /[，,：:]/;
/** These are tagged as verbs, but the predicate is the verb that follows them. */
const CHINESE_AUXILIARIES = new Set('会 能 要 可以 应该 应 必须 请 将 不能 可能 想'.split(' '));
const CHINESE_DETERMINER = /^[这那每该此][个些本种]?$/;
/** In the tags of ICTCLAS: adjectives, attributives, numerals and measure words. */
const MODIFIER_TAGS = new Set(['a', 'b', 'm', 'q', 'mq']);
/** Pronouns, verbs and adjectives used as nouns, abbreviations, set phrases, places, and unknown or English words. */
const NOUN_LIKE_TAGS = new Set(['r', 'vn', 'an', 'j', 'l', 's', 'x', 'eng']);

function chinesePart(word: string, tag: string): Part {
  if (word === '把') return 'disposal';
  if (word === '被') return 'passive';
  if (!LETTER_OR_DIGIT.test(word)) return CHINESE_CLAUSE_BREAK.test(word) ? 'break' : 'modifier';
  if (CHINESE_AUXILIARIES.has(word)) return 'other';
  if (word === '的' || MODIFIER_TAGS.has(tag) || CHINESE_DETERMINER.test(word)) return 'modifier';
  if (tag.startsWith('n') || NOUN_LIKE_TAGS.has(tag)) return 'noun';
  if (tag.startsWith('v')) return 'verb';
  return tag === 'p' ? 'preposition' : 'other';
}

/** 了, 过 and 着, which follow a predicate. */
const ASPECT_TAGS = new Set(['ul', 'ug', 'uz']);
/** Adverbs are common words. One that is rarer than this is more likely a noun with a wrong tag. */
const LEAST_COMMONNESS_OF_ADVERB = Math.exp(-9);

/**
 * jieba gives a word one tag wherever it stands, and not always a right one: 警察 is a verb to it, 小偷 an adverb and
 * 战胜 a noun. In a clause of three words around an aspect marker, the order says more.
 */
function retagged(words: readonly WordWithTag[], segmenter: Segmenter): WordWithTag[] {
  const isEdge = (at: number): boolean => at < 0 || at >= words.length || !LETTER_OR_DIGIT.test(words[at].word);
  const isMarkedVerb = (at: number): boolean => !isEdge(at + 2) && ASPECT_TAGS.has(words[at + 1].tag);
  const isRare = (word: string): boolean => (segmenter.commonness(word) ?? 1) < LEAST_COMMONNESS_OF_ADVERB;
  const mayBeNoun = ({ word, tag }: WordWithTag): boolean =>
    word.length > 1 && (tag === 'v' || (tag === 'd' && isRare(word)));
  return words.map((tagged, i) => {
    if (isMarkedVerb(i) && tagged.tag === 'n') return { ...tagged, tag: 'v' };
    const isSubject = isEdge(i - 1) && isMarkedVerb(i + 1) && isEdge(i + 4);
    const isObject = isEdge(i + 1) && i >= 2 && isMarkedVerb(i - 2);
    return (isSubject || isObject) && mayBeNoun(tagged) ? { ...tagged, tag: 'n' } : tagged;
  });
}

const ENGLISH_POSSESSIVES = new Set(['my', 'your', 'his', 'its', 'our', 'their', "'s"]);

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

function englishPart({ word, lemma, tag }: EnglishToken): Part {
  if (word === 'by') return 'by';
  if (lemma === 'be') return 'be';
  if (ENGLISH_POSSESSIVES.has(word)) return 'modifier';
  if (word === ',' || word === ':') return 'break';
  // Any form but -ing may be a past participle. It is read as a passive only after "be".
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
      const words = retagged(tagged, segmenter);
      sentences.push(words.map(({ word, tag }) => ({ word: word.toLowerCase(), part: chinesePart(word, tag) })));
    } else if (/[a-z]/i.test(sentence)) {
      sentences.push(english(sentence).map((token) => ({ word: token.lemma, part: englishPart(token) })));
    }
  }
  return sentences;
}
