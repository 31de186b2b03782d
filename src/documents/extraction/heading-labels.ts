/** What the words of a line say about whether it is a heading. */
import { type TitleKind, titleKindOf } from '../../engine/formats/matter/titles';
import { anyNameIn, anyOf, sequence } from '../../engine/formats/patterns';

const CHINESE_NUMBER = /[一二三四五六七八九十]{1,3}/;
const ORDINAL = sequence(/^第\s*/, anyOf(CHINESE_NUMBER, /\d{1,2}/), /\s*/);
const CHAPTER = new RegExp(anyOf(sequence(ORDINAL, /章/), /^chapter\s+(?:\d{1,2}|[ivx]{1,5})\b/), 'i');
/** Such as "2.1" or "2.1.3", but not the start of "2.5%" or "2020.10". */
const DECIMAL = /^[1-9]\d?(?:[.．]\s?\d{1,2}){1,4}(?![\d%])/;
const PLAIN_NUMBER = /^[1-9]\d?(?:[.．、]|\s|(?=\p{sc=Han}))(?!\d)/u;
/** Labels that stand at no fixed level, in the order in which they are nested. */
const OPEN_LABELS = [
  new RegExp(sequence(ORDINAL, /部分|篇|节/)),
  new RegExp(anyOf(sequence(/^/, CHINESE_NUMBER, /[、.．\s]/), /^[IVX]{1,4}\.\s/)),
  new RegExp(sequence(/^[(（]/, CHINESE_NUMBER, /[)）]/)),
  PLAIN_NUMBER,
];

/** These are matched without white space, since a short Chinese title is often spread out. */
const APPENDIX_OR_AFTERWORD = /^(?:后记|附录[a-z\d一二三四五]?)$/i;
/** Other titles that end in "声明" are as likely to be those of a contract or a manual. */
const DECLARATION = /^(?:.{0,14}(?:原创性|独创性|诚信|授权)(?:声明|说明|承诺书?|书)|(?:郑重)?声明|declaration)$/i;
/** The title of a chapter that often has no number, and may be that of a section too. */
const UNNUMBERED_CHAPTER = new RegExp(
  `^${anyNameIn('绪论 引言 前言 结论 结语 结束语 总结 introduction conclusions?')}$`,
  'i',
);

const LONGEST_TITLE = 100;
/** A Han character says as much as this many letters. */
const LETTERS_IN_HAN = 2.5;
const HAN = /\p{sc=Han}/gu;
const SENTENCE_PUNCTUATION = /[。；;]|[，,]$|\p{L}{2}\.$/u;
const CAPTION = /^(?:续?[图表]|fig(?:ure|\.)?|table)\s*\d/i;
/** A line of a table of contents ends in a page number, after a tab or a row of dots. */
const CONTENTS_ENTRY = /(?:\t|[-.…·—_] ?[-.…·—_])\s*(?:\d{1,3}|[ivx]{1,5})$|[.…·]{6}/i;
const FORM_FIELD = /：\s*\S|^\S+: |\d{4}\s*年\s*\d+\s*月/;
const CLAUSE = /^[\d.]+\s*\p{Ll}|，/u;
const WORD = /\p{sc=Han}|\p{L}{3}/u;
/** A type code such as [J], or a year after a comma, a full stop or a bracket. */
const REFERENCE_SIGN = /\[[A-Z/]{1,5}\]|[,，.(] ?(?:19|20)\d\d(?![\d年])/;
const FORMULA_SIGN = /[=\p{Co}]/u;

function kindOfTitle(text: string): TitleKind | undefined {
  const line = text.replace(/\s+/g, ' ').trim();
  return titleKindOf(line, { start: 0, end: line.length, kind: 'paragraph' });
}

function withoutSpaces(text: string): string {
  return text.replace(/\s+/g, '');
}

/** Whether a text is short, and is no sentence, caption or entry in a table of contents. */
export function readsLikeTitle(text: string): boolean {
  const line = text.replace(/[^\S\t]+/g, ' ').trim();
  const hanCount = line.match(HAN)?.length ?? 0;
  if (line.length + hanCount * (LETTERS_IN_HAN - 1) > LONGEST_TITLE) return false;
  if (!WORD.test(line) || FORMULA_SIGN.test(line) || REFERENCE_SIGN.test(line)) return false;
  return !SENTENCE_PUNCTUATION.test(line) && !isNeverTitle(line);
}

/** Authors give the style of a heading to captions, sentences and entries of the contents, for its looks. */
export function isNeverTitle(text: string): boolean {
  return text.endsWith('。') || isCaption(text) || isContentsEntry(text);
}

export function isCaption(text: string): boolean {
  return CAPTION.test(text);
}

export function isContentsEntry(text: string): boolean {
  return CONTENTS_ENTRY.test(text.slice(-LONGEST_TITLE));
}

export function readsLikeProse(text: string): boolean {
  return (text.length > LONGEST_TITLE || SENTENCE_PUNCTUATION.test(text)) && !isContentsEntry(text);
}

/** Such as "2.5 times as much", or a clause of a contract. */
export function continuesSentence(text: string): boolean {
  return CLAUSE.test(text);
}

/** Such as "Supervisor: Li Ming" or a date, on a cover. */
export function isFormField(text: string): boolean {
  return FORM_FIELD.test(text);
}

/** Whether it names one of the parts that stand before or after the chapters of a thesis. */
export function isPartTitle(text: string): boolean {
  const kind = kindOfTitle(text);
  if (kind !== undefined && kind !== 'declaration') return true;
  return [APPENDIX_OR_AFTERWORD, DECLARATION].some((title) => title.test(withoutSpaces(text)));
}

export function isReferencesTitle(text: string): boolean {
  return kindOfTitle(text) === 'references';
}

export function isUnnumberedChapter(text: string): boolean {
  return UNNUMBERED_CHAPTER.test(withoutSpaces(text));
}

/** The level that a label such as "第二章" or "2.1" stands for in any document. */
export function levelOfLabel(text: string): number | undefined {
  if (CHAPTER.test(text)) return 1;
  return DECIMAL.exec(text)?.[0].split(/[.．]/).length;
}

/** For a label such as "二、" or "2.": the lower its rank, the further out it stands. */
export function rankOfLabel(text: string): number | undefined {
  const rank = OPEN_LABELS.findIndex((label) => label.test(text));
  return rank >= 0 ? rank : undefined;
}

/** Such as "Chapter 2", with the title on the next line. */
export function isBareChapterLabel(text: string): boolean {
  return CHAPTER.exec(text)?.[0] === text;
}

export function hasLabel(text: string): boolean {
  return (levelOfLabel(text) ?? rankOfLabel(text)) !== undefined;
}

/** Whether the first is labelled as "2" is, and the second as "2.1". */
export function opensChapter(text: string, next: string): boolean {
  const number = PLAIN_NUMBER.exec(text)?.[0];
  return number !== undefined && DECIMAL.exec(next)?.[0] === `${parseInt(number)}.1`;
}
