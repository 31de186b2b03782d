/** Language codes as people write them in paths, and the two languages that are told from a text. */
import { anyOf } from '../text/patterns';

/** In a path these hardly ever mean anything else. */
const PLAIN_CODES = 'en zh ja ko fr de ru'.split(' ');
/** These are also words, countries and file endings: `it` and `hr` may be two departments. */
const DOUBTFUL_CODES = (
  'af am ar az be bg bn bs ca cs cy da el eo es et eu fa fi ga gl gu he hi hr hu hy id is it ka kk km kn ku lo lt lv ' +
  'mk ml mn mr ms my nb ne nl nn no pa pl pt ro si sk sl sq sr sv sw ta te th tl tr uk ur uz vi yo'
).split(' ');
/** Other spellings, each with the locale that it stands for. */
const ALIASES: Readonly<Record<string, string | undefined>> = {
  cn: 'zh',
  tw: 'zh-tw',
  jp: 'ja',
  kr: 'ko',
  'zh-cn': 'zh',
  'zh-hans': 'zh',
  'zh-hans-cn': 'zh',
  'en-us': 'en',
};

const LANGUAGE = anyOf(...PLAIN_CODES, ...DOUBTFUL_CODES, 'cn', 'tw', 'jp', 'kr');
const SCRIPT = '[-_](?:hans|hant|latn|cyrl)';
const REGION = '[-_](?:[a-z]{2}|419)';

/** The source of a pattern for a code such as `zh`, `pt_BR` or `zh-Hant`, in lower case. */
export const LOCALE_CODE = `${LANGUAGE}(?:${SCRIPT})?(?:${REGION})?`;

/** One spelling for all the codes of a locale. */
export function localeOfCode(code: string): string {
  const locale = code.toLowerCase().replaceAll('_', '-');
  return ALIASES[locale] ?? locale;
}

export function isDoubtfulCode(code: string): boolean {
  return !PLAIN_CODES.includes(code.slice(0, 2));
}

const HAN = /\p{sc=Han}/gu;
const KANA = /[\p{sc=Hiragana}\p{sc=Katakana}]/gu;
const ENGLISH_WORD = /\b(?:the|and|of|to|with|that|you|this)\b/gi;
/** Enough of a text to tell its language, past a licence at its top. */
const LONGEST_READ = 10_000;
/** In English prose, the words above come about once in so many characters. Code and tables thin them out. */
const CHARACTERS_PER_ENGLISH_WORD = 300;
/** Markup, code and names are in Latin letters, so a Chinese page may have few Han characters. */
const CHARACTERS_PER_HAN = 20;

function countOf(pattern: RegExp, text: string): number {
  return text.match(pattern)?.length ?? 0;
}

/** Nothing for any other language. */
export function languageOf(whole = ''): 'en' | 'zh' | undefined {
  const text = whole.slice(0, LONGEST_READ);
  const hanCount = countOf(HAN, text);
  if (hanCount * CHARACTERS_PER_HAN > text.length) return countOf(KANA, text) * 2 > hanCount ? undefined : 'zh';
  return countOf(ENGLISH_WORD, text) * CHARACTERS_PER_ENGLISH_WORD > text.length ? 'en' : undefined;
}
