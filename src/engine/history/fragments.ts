/**
 * Cuts source text into the pieces whose edits are followed. It knows no format, since it must cut a few lines out of
 * a diff just as it cuts the whole document, and must be far quicker than a parser.
 */
import { mix } from '../math/hash';
import { anyOf } from '../text/patterns';
import type { Span } from '../text/span';

/** A paragraph, a list item, a table row, some lines of code, or a sentence of one of those. */
export interface Fragment extends Span {
  /** Of all its characters but white space, backticks and the markers that start its lines. */
  hash: number;
  /** Empty if it has only one. A table cell ends a sentence too. */
  sentences: Fragment[];
}

const NO_SENTENCES: Fragment[] = [];

const TAB = 0x09;
const LINE_FEED = 0x0a;
const CARRIAGE_RETURN = 0x0d;
const SPACE = 0x20;
const LESS_THAN = 0x3c;
const GREATER_THAN = 0x3e;
const BACKSLASH = 0x5c;
const BACKTICK = 0x60;
const BAR = 0x7c;
const LAST_ASCII = 0x7f;
const BYTE_ORDER_MARK = 0xfeff;
const FULL_WIDTH_OFFSET = 0xfee0;
const HASH_BASE = 0x01000193;

const OPENING_OF_BLOCK = anyOf('```', '~~~', ':::', String.raw`\\(?:begin|end)\{`);
const WHOLE_SCAFFOLD = anyOf(String.raw`\.\. [\w:-]+::`, '[-=~^*_+|: ]{3,}', String.raw`<[^<>\r\n]*>`);
/** A fence, a rule, an underline, a directive, or a tag alone: a line that parts fragments and is none. */
const SCAFFOLD_LINE = new RegExp(anyOf(OPENING_OF_BLOCK, `${WHOLE_SCAFFOLD}[ \\t]*(?=[\\r\\n]|$)`), 'y');
const LIST_MARKER = /(?:[-*+•]|\d{1,3}[.)]|\\item)[ \t]+/y;
const HEADING_MARKER = /#{1,6}[ \t]+/y;
const BLOCK_TAG =
  /<\/?(?:p|li|[uod]l|t[dhr]|d[td]|div|h\d|(?:sim)?para|listitem|entry|shortdesc|cmd|note)(?:\s[^<>]*)?>/y;
/** After a full stop in letters: closing marks, and then the end of the word. */
const AFTER_STOP = /[*_"'’”)]*(?=\s|$|<\/)/y;
const AFTER_WIDE_STOP = /[*_’”）」]*/y;

function isWideStop(code: number): boolean {
  // 。, ！ and ？
  return code === 0x3002 || code === 0xff01 || code === 0xff1f;
}

function isStop(code: number): boolean {
  // ., ! and ?
  return code === 0x2e || code === 0x21 || code === 0x3f;
}

/** A full-width comma, colon or bracket as its ASCII form. */
function narrowed(code: number): number {
  return code >= 0xff01 && code <= 0xff5e ? code - FULL_WIDTH_OFFSET : code;
}

/** Whether a character is none of those that start a marker. It spares most lines the patterns. */
function startsProse(code: number): boolean {
  const lowerCase = code | 0x20;
  return (lowerCase >= 0x61 && lowerCase <= 0x7a) || code > 0x3000;
}

class Cutter {
  readonly fragments: Fragment[] = [];
  #sentences: Fragment[] = [];
  /** The open sentence. It has no start until it has a character. */
  #start = -1;
  #end = 0;
  #hash = 0;

  constructor(readonly text: string) {}

  cut(): Fragment[] {
    const { text } = this;
    let lineStart = text.charCodeAt(0) === BYTE_ORDER_MARK ? 1 : 0;
    while (lineStart < text.length) lineStart = this.#readLine(lineStart);
    this.#endFragment();
    return this.fragments;
  }

  /** Where a sticky pattern's match at an offset ends, or -1. */
  #endOf(pattern: RegExp, at: number): number {
    pattern.lastIndex = at;
    return pattern.test(this.text) ? pattern.lastIndex : -1;
  }

  /** Returns where the next line starts. */
  #readLine(lineStart: number): number {
    const { text } = this;
    let start = lineStart;
    let first = text.charCodeAt(start);
    while (first === SPACE || first === TAB || first === GREATER_THAN) first = text.charCodeAt(++start);
    if (startsProse(first)) return this.#readWords(start, false);

    const isEmpty = first === LINE_FEED || first === CARRIAGE_RETURN || start >= text.length;
    if (isEmpty || this.#endOf(SCAFFOLD_LINE, start) >= 0) {
      this.#endFragment();
      return this.#startOfNextLine(start);
    }
    const itemStart = this.#endOf(LIST_MARKER, start);
    const headingStart = this.#endOf(HEADING_MARKER, start);
    const isWholeLine = first === BAR || headingStart >= 0;
    if (isWholeLine || itemStart >= 0) this.#endFragment();
    const next = this.#readWords(Math.max(start, itemStart, headingStart), first === BAR);
    if (isWholeLine) this.#endFragment(first === BAR ? start : undefined);
    return next;
  }

  #startOfNextLine(from: number): number {
    const { text } = this;
    let at = from;
    while (at < text.length && text.charCodeAt(at) !== LINE_FEED && text.charCodeAt(at) !== CARRIAGE_RETURN) at++;
    return text.startsWith('\r\n', at) ? at + 2 : at + 1;
  }

  /** Adds the rest of a line to the open sentence, ending it where it stops. Returns where the next line starts. */
  #readWords(from: number, isRow: boolean): number {
    const { text } = this;
    for (let at = from; at < text.length; at++) {
      const code = text.charCodeAt(at);
      if (code <= SPACE) {
        if (code === LINE_FEED || code === CARRIAGE_RETURN) return this.#startOfNextLine(at);
        continue;
      }
      if (code === BAR && isRow && text.charCodeAt(at - 1) !== BACKSLASH) {
        this.#endSentence();
        continue;
      }
      const tagEnd = code === LESS_THAN && !isRow ? this.#endOf(BLOCK_TAG, at) : -1;
      if (tagEnd >= 0) {
        this.#endFragment();
        at = tagEnd - 1;
        continue;
      }
      if (this.#start < 0) this.#start = at;
      if (code !== BACKTICK) this.#hash = (Math.imul(this.#hash, HASH_BASE) + narrowed(code)) | 0;
      this.#end = at + 1;
      if (code > LAST_ASCII ? isWideStop(code) : isStop(code)) at = this.#readStop(at);
    }
    return text.length;
  }

  /** Ends the sentence if a stop does. Returns the offset of the last character that it has taken. */
  #readStop(at: number): number {
    const end = this.#endOf(this.text.charCodeAt(at) > LAST_ASCII ? AFTER_WIDE_STOP : AFTER_STOP, at + 1);
    if (end < 0) return at;
    this.#end = end;
    this.#endSentence();
    return end - 1;
  }

  #endSentence(): void {
    if (this.#start < 0) return;
    this.#sentences.push({ start: this.#start, end: this.#end, hash: mix(this.#hash), sentences: NO_SENTENCES });
    this.#start = -1;
    this.#hash = 0;
  }

  /** A row starts at its first bar, which tells it from a paragraph. */
  #endFragment(rowStart?: number): void {
    this.#endSentence();
    const sentences = this.#sentences;
    if (sentences.length === 0) return;
    this.#sentences = [];
    if (sentences.length === 1) {
      this.fragments.push(sentences[0]);
      return;
    }
    const hash = sentences.reduce((sum, sentence) => mix(sum + sentence.hash), 0);
    const { end } = sentences[sentences.length - 1];
    this.fragments.push({ start: rowStart ?? sentences[0].start, end, hash, sentences });
  }
}

/** In order. Their sentences are inside them, and not in the list. */
export function fragmentsOf(text: string): Fragment[] {
  return new Cutter(text).cut();
}

const RUN_OF_WORDS = /[\p{L}\p{N} ]+/gu;
const LONGEST_CLUE = 12;
/** What may stand between two characters of a fragment without counting in its hash. */
const UNHASHED = '[\\0- >`]*';

function inEitherWidth(character: string): string {
  const narrow = narrowed(character.charCodeAt(0));
  return narrow > LAST_ASCII ? character : `[${String.fromCharCode(narrow, narrow + FULL_WIDTH_OFFSET)}]`;
}

/** A pattern that is found in any text which has this fragment, and in few others. That is far quicker than cutting. */
export function clueTo(source: string): string {
  const runs = source.match(RUN_OF_WORDS) ?? [];
  const longest = runs.sort((a, b) => b.length - a.length).at(0) ?? '';
  return Array.from(longest.replaceAll(' ', ''), inEitherWidth).slice(0, LONGEST_CLUE).join(UNHASHED);
}

export function isRow(fragment: Fragment, text: string): boolean {
  return fragment.sentences.length > 0 && text.charCodeAt(fragment.start) === BAR;
}

/** Eight words take at least this many characters: a word is two Han, or a letter and a space. */
const SHORTEST_FOLLOWED = 15;

export function isLongEnough({ start, end }: Fragment): boolean {
  return end - start >= SHORTEST_FOLLOWED;
}

/** Some fragments and their sentences, less those that are too short to be followed. */
export function withSentences(fragments: readonly Fragment[]): Fragment[] {
  const all: Fragment[] = [];
  for (const fragment of fragments) {
    if (isLongEnough(fragment)) all.push(fragment);
    for (const sentence of fragment.sentences) if (isLongEnough(sentence)) all.push(sentence);
  }
  return all;
}
