/** Quotations that name their source. They are borrowed text, and are counted apart. */
import { NOTE_MARK } from '../formats/extracted';
import { anyOf, optional, sequence } from '../formats/patterns';
import type { Place } from '../index/document';
import { overlap, type Span } from '../text/span';

const YEAR = /(?:1[5-9]|20)\d\d[a-z]?/;
const AUTHORS = anyOf(/(?:see |cf\. |e\.g\.,? )?\p{Lu}[^()]{0,120}?(?<! in| since) /u, /[^()（）]{1,40}?[,，] ?/);
/** Such as [1], [2,5-7] or ①. */
const NUMBERED = /\\?[[［〔【]\s*\d{1,3}(?:\s*[-–~,，、]\s*\d{1,3})*\s*\\?[\]］〕】]|[①-⑳]/;
/** Such as (Smith, 2020, p. 4), （张伟，2020） or Smith (2020). */
const AUTHOR_AND_YEAR = sequence(/[(（]/, optional(AUTHORS), YEAR, /(?![\d年])[^()（）]{0,60}[)）]/);
/** Such as (Smith 23) or (ibid.). */
const AUTHOR_AND_PAGE =
  /\((?:[A-Z][\p{L}'’-]+(?: and [A-Z]\p{L}+| et al\.)? \d{1,4}(?:[-–]\d+)?|[Ii]bid\.[^()]{0,20})\)/u;
const LATEX_COMMAND = /\\(?:[a-zA-Z]*cite[a-zA-Z]*|footnote)\*?(?:\[[^\]]{0,60}\]){0,2}\{/;
/** Pandoc's and Typst's citations, and the footnotes of Markdown, reStructuredText, AsciiDoc and Typst. */
const LIGHT_MARKUP = /(?<![\w.])@[A-Za-z][\w:-]*|\[\^[^\]\s]{1,40}\]|\[[#\w-]{1,40}\]_|footnote:|#(?:cite|footnote)\b/;
const CITATION = anyOf(NUMBERED, AUTHOR_AND_YEAR, AUTHOR_AND_PAGE, LATEX_COMMAND, LIGHT_MARKUP, NOTE_MARK);
const CITATIONS = new RegExp(CITATION, 'gu');

const STOP = /[。！？]|[.!?](?=\W*(?:\s\W*[A-Z]|$))/;
const CLOSERS = /(?:["'”’」』^~\s]|<sup>){0,6}/;
/** A citation may follow the stop of its sentence. */
const SENTENCE_ENDS = new RegExp(sequence(STOP, CLOSERS, optional(CITATION)), 'gu');

const QUOTATIONS = new RegExp(
  anyOf(/“[^“”]+”/, /「[^「」]+」/, /『[^『』]+』/, /«[^«»]+»/, /"[^"]+"/, /``[^`]+?''/, /‘[^‘]+?’(?![a-z])/),
  'g',
);
const OPENS_BLOCK_QUOTATION =
  /(?:(?:^|\n)[ \t]*>|<blockquote>\s*(?:<p>)?|\\begin\{quot(?:e|ation)\}|#quote[^[\n]*\[)\s*$/;
const LATEX_QUOTATIONS = /\\enquote\{[^{}]+\}/g;
const LONGEST_OPENING = 80;

function spansOf(pattern: RegExp, text: string): Span[] {
  return Array.from(text.matchAll(pattern), ({ 0: match, index }) => ({ start: index, end: index + match.length }));
}

/** The source with each piece of markup overwritten by what it shows, so that a tag's quote marks are gone. */
function shownInPlace(block: Place): string {
  const source = block.document.source(block);
  let shown = '';
  for (const { start, end, shown: replacement } of block.document.format.markup(source)) {
    shown += source.slice(shown.length, start) + replacement.padEnd(end - start).slice(0, end - start);
  }
  return shown + source.slice(shown.length);
}

function sentencesOf(source: string): Span[] {
  const ends = [...spansOf(SENTENCE_ENDS, source).map(({ end }) => end), source.length];
  return ends.map((end, i) => ({ start: i > 0 ? ends[i - 1] : 0, end }));
}

function isBlockQuotation({ document, start }: Place): boolean {
  return OPENS_BLOCK_QUOTATION.test(document.text.slice(Math.max(start - LONGEST_OPENING, 0), start));
}

/** What stands in quote marks in a sentence that has a citation, or the whole of a block quotation that has one. */
export function citedQuotationsIn(block: Place): Span[] {
  const source = block.document.source(block);
  const citations = spansOf(CITATIONS, source);
  if (citations.length === 0) return [];
  if (isBlockQuotation(block)) return [block];
  const citing = sentencesOf(source).filter((sentence) => citations.some((citation) => overlap(citation, sentence)));
  return [...spansOf(QUOTATIONS, shownInPlace(block)), ...spansOf(LATEX_QUOTATIONS, source)]
    .filter((quotation) => citing.some((sentence) => overlap(quotation, sentence)))
    .map(({ start, end }) => ({ start: block.start + start, end: block.start + end }));
}
