/** What the names of two places say about their subjects. */
import { anyOf } from '../text/patterns';
import type { Label } from './surroundings';

const WORD = /\p{sc=Han}|\d+(?:\.\d+)+|(?:(?!\p{sc=Han})[\p{L}\d])+/gu;
const PHRASE = /\p{sc=Han}{2,}|[a-z][a-z\d]+/gu;
const JOINED_WORDS = /[a-z\d]+(?:[-_][a-z\d]+)+/g;
const ENGLISH_ENDING = /(?<=[a-z]{3})(?:ing|ation|e?[sd]|e)$/;
const CAMEL_CASE_JOINT = /(?<=[a-z])(?=[A-Z][a-z])/g;
/** The number of a section or a step, at the start of its name. */
const NUMBERING = /^(?:第 ?[\d一二三四五六七八九十]+ ?[章节条步]|(?:step|chapter|section|part) \d+|[\d.]+(?=[ _、-]))/i;
/** Words that tell the kind of a page, or join other words, and name no subject. */
const EMPTY_WORDS = new RegExp(
  anyOf(
    '\\b(?:guides?|handbook|manual|reference|overview|introduction|tutorial)\\b',
    '\\b(?:faq|docs?|documentation|notes?|page|policy)\\b',
    '\\b(?:an?|the|and|or|of|for|to|in|on|with|how|what|is|your?|using|use)\\b',
    "['’]s\\b",
    '使用|指南|手册|说明|概述|简介|介绍|文档|教程|参考|常见问题|政策|规定|办法|制度|须知|管理',
    '如何|怎么办?|怎样|什么|多久|多少|[的与和及已了吗]',
  ),
  'gi',
);

const LOWER_CASE_NAME = '-{0,2}[a-z][\\w.-]*(?: ?[(（<].*)?$';
const JOINED_NAME = '[\\w.]*(?:[a-z][A-Z][a-z]|[a-zA-Z][_.][a-zA-Z]{2})[\\w.-]*(?: ?[(（<].*)?$';
/** A label that is the name of a parameter, a function or a plugin. */
const IDENTIFIER = new RegExp(`^${anyOf(LOWER_CASE_NAME, JOINED_NAME)}`);

/** Two labels are cut from one pattern if this share of the longer stands in the other. */
const LEAST_SHARED = 0.5;

export function withoutNumbering(name: string): string {
  return name.replace(NUMBERING, '');
}

/** The words of a text that can name a subject, in lower case. Each Han character counts as one. */
export function termsOf(text: string): string[] {
  const words = text.replace(CAMEL_CASE_JOINT, ' ').replace(EMPTY_WORDS, ' ').toLowerCase().match(WORD) ?? [];
  return words.map((word) => word.replace(ENGLISH_ENDING, ''));
}

/** The same without numbers, with each run of Han characters as one, and with names such as `rate-limit` whole too. */
export function phrasesOf(text: string): string[] {
  const phrases = text.replace(EMPTY_WORDS, ' ').toLowerCase().match(PHRASE) ?? [];
  return [...phrases, ...(text.match(JOINED_WORDS) ?? [])];
}

export function isIdentifier({ text, startsWithCode }: Label): boolean {
  return startsWithCode || IDENTIFIER.test(text);
}

export function areSame(a: Label, b: Label): boolean {
  return termsOf(withoutNumbering(a.text)).join() === termsOf(withoutNumbering(b.text)).join();
}

/** Whether two labels fill one pattern with different words, as "Read timeout" and "Write timeout" do. */
export function areParallel(a: string, b: string): boolean {
  const termsOfA = new Set(termsOf(withoutNumbering(a)));
  const termsOfB = new Set(termsOf(withoutNumbering(b)));
  const shared = [...termsOfA].filter((term) => termsOfB.has(term)).length;
  const fewest = Math.min(termsOfA.size, termsOfB.size);
  return shared < fewest && shared >= Math.max(termsOfA.size, termsOfB.size) * LEAST_SHARED;
}

/** Whether two labels name two things of one kind. */
export function areSiblings(a: Label | undefined, b: Label | undefined): boolean {
  if (!a || !b || areSame(a, b)) return false;
  return (isIdentifier(a) && isIdentifier(b)) || areParallel(a.text, b.text);
}
