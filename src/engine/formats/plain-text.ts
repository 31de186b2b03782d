import type { Span } from '../text/span';
import { addBlock, type Block, type Format } from './format';
import { markupBy, URL_PATTERN } from './lines';

interface Line extends Span {
  text: string;
  /** In columns: a wide character takes two. */
  width: number;
  /** Whether a blank line, a rule or the end of the file comes next. */
  closes: boolean;
}

const SENTENCE_END = /[.!?:;。！？：；…]["'”’)）」』]*$/;
const RULE = /^([-=_*~#+])\1{2,}$/;
const LIST_MARKER = /^\s*(?:[-*+•·]\s+|\d{1,3}[.)]\s+|\d{1,3}、|[(（]\d{1,3}[)）]\s*)/;
const WIDE = /[\u2e80-\ud7af\uff00-\uff60]/g;
const MARKUP = new RegExp(`^[ \\t]*>[ \\t>]*|${URL_PATTERN}`, 'gm');
/** Plain text has no comments, so a line that holds nothing but a directive counts as one. */
const COMMENTS = /^(?<comment>[^\w\r\n]*duplens-[a-z-]+[^\w\r\n]*)$/gm;
/** No editor wraps outside these widths. */
const NARROWEST_WRAP = 20;
const WIDEST_WRAP = 200;
const FEWEST_LISTED = 3;

function linesOf(text: string): Line[] {
  const lines: Line[] = [];
  for (const { 1: source, index } of text.matchAll(/([^\r\n]*)(?:\r\n?|\n|$)/g)) {
    const trimmed = source.trim();
    if (trimmed && !/^[>\s]+$/.test(trimmed) && !RULE.test(trimmed) && trimmed.search(COMMENTS) < 0) {
      const line = source.trimEnd();
      const width = line.length > WIDEST_WRAP ? line.length : line.replace(WIDE, '  ').length;
      lines.push({ start: index, end: index + line.length, text: line, width, closes: false });
    } else if (lines.length > 0) lines[lines.length - 1].closes = true;
  }
  return lines;
}

function endsSentence(line: Line): boolean {
  return SENTENCE_END.test(line.text.slice(-8));
}

function totalWidth(lines: Line[]): number {
  return lines.reduce((sum, line) => sum + line.width, 0);
}

/**
 * The column at which the file is hard-wrapped, or 0 if it has a paragraph a line.
 * Wrapping shows as lines of much the same width that stop in mid-sentence.
 */
function wrapColumn(lines: Line[]): number {
  const continued = lines.filter((line) => !line.closes && line.width <= WIDEST_WRAP);
  const widths = continued.map((line) => line.width).sort((a, b) => a - b);
  const column = widths[Math.floor(widths.length * 0.9)];
  const wrapped = continued.filter((line) => line.width >= column * 0.7 && !endsSentence(line));
  const unbroken = lines.filter((line) => !line.closes);
  return column >= NARROWEST_WRAP && totalWidth(wrapped) >= totalWidth(unbroken) * 0.4 && !isList(lines) ? column : 0;
}

/** Posts or questions, one on each line, often have no stop. But then no line has one, or each starts with a capital. */
function isList(lines: Line[]): boolean {
  const later = lines.filter((_, i) => i > 0 && !lines[i - 1].closes && !endsSentence(lines[i - 1]));
  if (later.length < FEWEST_LISTED) return false;
  return (
    later.filter(({ text }) => /^\p{Lu}[\p{Ll} ']/u.test(text)).length >= later.length * 0.9 ||
    !lines.some(({ text }) => /[.!?](?: |$)|[。！？．]/.test(text))
  );
}

function blocks(text: string): Block[] {
  const lines = linesOf(text);
  const column = wrapColumn(lines);
  const hasBlankLines = lines.some((line, i) => line.closes && i < lines.length - 1);
  const found: Block[] = [];
  let first = 0;
  lines.forEach((line, i) => {
    if (column > 0 && !line.closes && line.width <= WIDEST_WRAP) {
      const next = lines[i + 1].text;
      const short = line.width < column * 0.7;
      const opensItem = LIST_MARKER.test(next) && (short || endsSentence(line) || LIST_MARKER.test(lines[first].text));
      const endsEarly = short && !hasBlankLines && endsSentence(line);
      if (!opensItem && !endsEarly && !next.startsWith('\u3000')) return;
    }
    const marker = LIST_MARKER.exec(lines[first].text)?.[0] ?? '';
    addBlock(found, text, lines[first].start + marker.length, line.end);
    first = i + 1;
  });
  return found;
}

export const plainText: Format = {
  name: 'text',
  extensions: ['.txt', '.text'],
  languageIds: ['plaintext'],
  blocks,
  markup: (source) => markupBy(MARKUP, source, () => ' '),
  comments: COMMENTS,
};
