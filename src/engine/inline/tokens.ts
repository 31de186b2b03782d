/** The source of a block as tokens: words, signs and atoms, each with its styles and with what stands before it. */
import { blanked } from '../text/markup';
import type { Span } from '../text/span';
import type { Atom, Markers, Piece, SourceDocument } from './syntax';
import { syntaxOf } from './syntaxes';

/** One stretch of styled text. The tokens in it share the object. */
export interface Mark extends Markers {
  style: string;
}

/** What stands between two tokens, apart from the markers of styles. */
export interface Separator {
  source: string;
  /** Whether a reader sees a space. A line break beside Chinese may or may not show as one. */
  spacing: 'none' | 'space' | 'either';
  hasLineBreak: boolean;
  /** Whether it holds a comment or an anchor. */
  hasUnseen: boolean;
}

export interface Token extends Span {
  /** What a reader sees. */
  shown: string;
  atom: Atom | undefined;
  /** Outermost first. */
  marks: readonly Mark[];
}

export interface TokenisedSource {
  source: string;
  document: SourceDocument;
  tokens: Token[];
  /** The separator before each token, and then the one after the last. */
  separators: Separator[];
}

const UNSPACED = String.raw`[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\u3001-\u303f\uff01-\uff65]`;
const LETTERS = String.raw`(?:(?!${UNSPACED})[\p{L}\p{N}\p{M}_])+`;
const WEB_ADDRESS = String.raw`https?://[!#-'*-;=?-Z^_a-z~]*[\w/]`;
const LEADING_DASHES = String.raw`(?<![a-zA-Z\d])[\-−]{1,2}`;
const JOINER = String.raw`[\-.'’]|(?<=\d)[,:](?=\d)`;
const EMOJI = String.raw`\p{Extended_Pictographic}(?:\ufe0f|\p{Emoji_Modifier}|\u200d\p{Extended_Pictographic})*`;
/** `--force`, 1.9.2 and "don't" are one word each, so that no merge joins halves of them. */
const WORD = `(?:${LEADING_DASHES})?${LETTERS}(?:(?:${JOINER})${LETTERS})*`;
const TEXT_TOKEN = new RegExp([WEB_ADDRESS, WORD, EMOJI, String.raw`\S\p{M}*`].join('|'), 'gu');
const UNSPACED_CHARACTER = new RegExp(UNSPACED, 'u');
const QUOTE_MARKERS = /(?<=[\r\n])[ \t>]+/g;

export function isUnspaced(text: string): boolean {
  return UNSPACED_CHARACTER.test(text);
}

/** A piece, or one marker of a styled one. */
type Boundary = Exclude<Piece, { type: 'styled' }> | (Span & { type: 'open' | 'close'; mark: Mark });

function boundariesOf(pieces: readonly Piece[], source: string): Boundary[] {
  const boundaries = pieces.flatMap((piece): Boundary[] => {
    if (piece.type !== 'styled') return [piece];
    const { start, end, inner, style } = piece;
    const mark = { style, open: source.slice(start, inner.start), close: source.slice(inner.end, end) };
    return [
      { start, end: inner.start, type: 'open', mark },
      { start: inner.end, end, type: 'close', mark },
    ];
  });
  return boundaries.sort((a, b) => a.start - b.start || b.end - a.end);
}

class Tokeniser {
  readonly #tokens: Token[] = [];
  readonly #separators: Separator[] = [];
  #marks: readonly Mark[] = [];
  #separator = { source: '', isSpaced: false, hasUnseen: false };
  /** The text since the last markup as a reader sees it, and where each of its characters stands in the source. */
  #text = '';
  #characterSpans: Span[] = [];
  /** Where the source that is in no token or separator yet begins. */
  #done = 0;

  constructor(
    readonly source: string,
    readonly document: SourceDocument,
  ) {}

  run(): TokenisedSource {
    const { source, document } = this;
    const syntax = syntaxOf(document.format);
    const unquoted = syntax.hasQuoteMarkers ? blanked(source, QUOTE_MARKERS) : source;
    let at = 0;
    for (const boundary of boundariesOf(syntax.read(unquoted, document), source)) {
      if (boundary.start < at) continue;
      this.#addPlainText(unquoted, { start: at, end: boundary.start });
      this.#addBoundary(boundary);
      at = boundary.end;
    }
    this.#addPlainText(unquoted, { start: at, end: source.length });
    this.#cutText(source.length);
    this.#endSeparator('');
    return { source, document, tokens: this.#tokens, separators: this.#separators };
  }

  #addPlainText(unquoted: string, { start, end }: Span): void {
    this.#text += unquoted.slice(start, end);
    for (let at = start; at < end; at++) this.#characterSpans.push({ start: at, end: at + 1 });
  }

  #addBoundary(boundary: Boundary): void {
    if (boundary.type === 'escape' && boundary.shown) {
      this.#text += boundary.shown;
      for (let i = 0; i < boundary.shown.length; i++) this.#characterSpans.push(boundary);
      return;
    }
    this.#cutText(boundary.start);
    if (boundary.type === 'atom') this.#addToken(boundary, boundary.atom.shown, boundary.atom);
    else if (boundary.type === 'open') this.#marks = [...this.#marks, boundary.mark];
    else if (boundary.type === 'close') this.#marks = this.#marks.filter((mark) => mark !== boundary.mark);
    else this.#separator.source += this.source.slice(boundary.start, boundary.end);
    if (boundary.type === 'unseen') this.#separator.hasUnseen = true;
    this.#done = boundary.end;
  }

  /** Cuts the text that has gathered, which ends at `end`, into tokens. */
  #cutText(end: number): void {
    for (const { 0: shown, index } of this.#text.matchAll(TEXT_TOKEN)) {
      const span = {
        start: this.#characterSpans[index].start,
        end: this.#characterSpans[index + shown.length - 1].end,
      };
      // An entity may stand for two signs, and is one token all the same.
      if (span.start < this.#done) continue;
      this.#addSpaceUpTo(span.start);
      this.#addToken(span, shown, undefined);
    }
    this.#addSpaceUpTo(end);
    this.#text = '';
    this.#characterSpans = [];
  }

  #addSpaceUpTo(end: number): void {
    if (end <= this.#done) return;
    this.#separator.source += this.source.slice(this.#done, end);
    this.#separator.isSpaced = true;
    this.#done = end;
  }

  #addToken({ start, end }: Span, shown: string, atom: Atom | undefined): void {
    this.#endSeparator(shown);
    this.#tokens.push({ start, end, shown, atom, marks: this.#marks });
    this.#done = end;
  }

  #endSeparator(shownAfter: string): void {
    const { source, isSpaced, hasUnseen } = this.#separator;
    const hasLineBreak = /[\r\n]/.test(source);
    const neighbours = (this.#tokens.at(-1)?.shown.slice(-1) ?? '') + shownAfter.slice(0, 1);
    const plainSpacing = isSpaced ? 'space' : 'none';
    const spacing = hasLineBreak && isUnspaced(neighbours) ? 'either' : plainSpacing;
    this.#separators.push({ source, spacing, hasLineBreak, hasUnseen });
    this.#separator = { source: '', isSpaced: false, hasUnseen: false };
  }
}

/** Reads source in the format of a document, whose definitions hold for it. It need not stand in that document. */
export function tokenise(source: string, document: SourceDocument): TokenisedSource {
  const ownText = syntaxOf(document.format).ownTextOf?.(source) ?? source;
  return new Tokeniser(ownText, document).run();
}

export function sourceOfToken({ source }: TokenisedSource, { start, end }: Span): string {
  return source.slice(start, end);
}
