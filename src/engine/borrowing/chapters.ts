/** The chapters of a document. Real theses use heading levels loosely, so a run of numbers counts for more. */
import type { Heading } from '../formats/format';
import type { Part } from '../formats/layout';
import { titleKindOf } from '../formats/matter/titles';
import { type Document, oncePerDocument } from '../index/document';
import { lengthOf, type Span } from '../text/span';

/** It runs from its title to the next chapter's. */
export interface Chapter extends Span {
  /** Missing for text that stands under no chapter's title. */
  title: Span | undefined;
}

/** Such as "第一章" or "Chapter 1". A sentence that speaks of a chapter goes on in lower case, or has a stop. */
const NAMED_NUMBER =
  /^[*_]*(?:第\s*([\d一二三四五六七八九十]+)\s*章|C(?:hapter|HAPTER)\s+(\w+)\b(?!\s+[a-z]))[^。，]*(?<!\.)$/;
/** Such as "1 绪论", "2. Methods" or "三、", and not "2.1". */
const BARE_NUMBER = /^[*_]*(?:(\d{1,2})(?:[\s.、]+(?![\d\s.])|\p{sc=Han})|([一二三四五六七八九十]+)、)/u;
const KEYWORDS = /^[*_【[\s]*(?:[关關]\s*[键鍵]\s*[词詞字]|key\s?words?\b)/i;
const LONGEST_TITLE = 80;
const FEWEST_NUMBERED = 2;

function isHeading(part: Part): part is Heading {
  return part.kind === 'heading';
}

function outermostLevelOf(parts: readonly Part[]): number {
  return parts.filter(isHeading).reduce((least, { level }) => Math.min(least, level), Infinity);
}

/** The parts that start with a number. One that repeats the number before it is the header of a page. */
function numberedAmong(parts: readonly Part[], pattern: RegExp, document: Document): Part[] {
  const numbered: Part[] = [];
  let lastNumber: string | undefined;
  for (const part of parts) {
    const match = lengthOf(part) <= LONGEST_TITLE ? pattern.exec(document.source(part)) : null;
    const number = match?.slice(1).join('');
    if (number === undefined || number === lastNumber) continue;
    numbered.push(part);
    lastNumber = number;
  }
  return numbered;
}

/** Numbered headings are chapters unless a heading between them stands further out. */
function barelyNumbered(headings: readonly Heading[], document: Document): Part[] {
  const level = outermostLevelOf(numberedAmong(headings, BARE_NUMBER, document));
  const atLevel = headings.filter((heading) => heading.level === level);
  const numbered = numberedAmong(atLevel, BARE_NUMBER, document);
  const lastStart = numbered.at(-1)?.start ?? 0;
  const between = headings.filter(({ start }) => start > (numbered.at(0)?.start ?? 0) && start < lastStart);
  return outermostLevelOf(between) < level ? [] : numbered;
}

function numberedChapters(parts: readonly Part[], document: Document): Part[] | undefined {
  const headings = parts.filter(isHeading);
  const headingsAndLines = parts.filter(({ kind }) => kind === 'heading' || kind === 'paragraph');
  const candidates = [
    numberedAmong(headings, NAMED_NUMBER, document),
    barelyNumbered(headings, document),
    numberedAmong(headingsAndLines, NAMED_NUMBER, document),
  ];
  return candidates.find(({ length }) => length >= FEWEST_NUMBERED);
}

/** With the abstracts before them, and the conclusion and the appendices after them. */
function withUnnumbered(numbered: readonly Part[], headings: readonly Heading[], { text }: Document): Part[] {
  const firstStart = numbered[0].start;
  const lastStart = numbered[numbered.length - 1].start;
  const level = numbered.some(isHeading) ? outermostLevelOf(numbered) : 1;
  return [
    ...headings.filter((heading) => heading.start < firstStart && titleKindOf(text, heading) === 'abstract'),
    ...numbered,
    ...headings.filter((heading) => heading.start > lastStart && heading.level <= level),
  ];
}

/** Down to the outermost level that has two headings or more. A level with one holds the title of the whole work. */
function outermostRepeated(headings: readonly Heading[]): Heading[] {
  const ascending = headings.map(({ level }) => level).sort((a, b) => a - b);
  const level = ascending.find((each, i) => ascending[i + 1] === each) ?? ascending.at(0) ?? 0;
  return headings.filter((heading) => heading.level <= level);
}

/** A part that is left out heads no text, and an abstract ends with its keywords. What follows those has no title. */
function chaptersUnder(title: Part, end: number, parts: readonly Part[], document: Document): Chapter[] {
  const { start } = title;
  const kind = isHeading(title) ? titleKindOf(document.text, title) : undefined;
  if (kind === undefined) return [{ title, start, end }];
  if (kind !== 'abstract') return [{ title: undefined, start, end }];
  const keywords = parts.find((part) => part.start > start && part.end <= end && KEYWORDS.test(document.source(part)));
  const abstractEnd = keywords?.end ?? end;
  return [
    { title, start, end: abstractEnd },
    { title: undefined, start: abstractEnd, end },
  ];
}

/** Together they are the whole document. */
export const chaptersOf = oncePerDocument((document): readonly Chapter[] => {
  const parts = document.layout.parts();
  const headings = parts.filter(isHeading);
  const numbered = numberedChapters(parts, document);
  const titles = numbered ? withUnnumbered(numbered, headings, document) : outermostRepeated(headings);
  const endBefore = (title: number): number => titles.at(title)?.start ?? document.text.length;
  const chapters = titles.flatMap((title, i) => chaptersUnder(title, endBefore(i + 1), parts, document));
  return [{ title: undefined, start: 0, end: endBefore(0) }, ...chapters];
});
