/** Finds the inline markup of Markdown with markdown-it's own rules, noting the offsets that its tokens lack. */
import MarkdownIt, { type Env, type StateInline, type Token } from 'markdown-it';
import {
  ATTRIBUTE_LIST,
  CITATION,
  EMOJI_NAME,
  FOOTNOTE_REFERENCE,
  FORMULA,
  INLINE_CHUNK,
  INLINE_NOTE,
  TEMPLATE,
  TEX_ARGUMENT,
  TEX_INDEX_TERM,
  TEX_WITHOUT_PROSE,
} from '../formats/markdown/inline-patterns';
import { ClosingTags, TEMPLATE_COMMENT } from '../formats/markdown/template-tags';
import { DATA_ADDRESS } from '../formats/markup';
import { anyOf, sequence } from '../formats/patterns';
import { withUnixLineEnds } from '../text/line-ends';
import type { Span } from '../text/span';
import { literally } from './rules';
import { type Atom, atomPiece, type CommonStyle, type Piece, type SourceDocument } from './syntax';
import { COMMENT, elementPieces, TAG } from './tags';

const parser = new MarkdownIt({ html: true });
parser.normalizeLink = (address): string => address;
parser.validateLink = (): boolean => true;
// It would join the tokens of emphasis markers, which stand for their offsets here.
parser.inline.ruler2.disable('fragments_join');

const TASK_BOX = String.raw`^\[[ xX]\](?= )`;
const MDX_COMMENT = String.raw`\{/\*[^]*?\*/\}`;
const MYST_ROLE = String.raw`\{[\w:-]+\}\x60[^\x60]+\x60`;
const WIKI_LINK = String.raw`!?\[\[[^[\]]+\]\](?![([])`;
/** What it shows is its first group. */
const PLAIN_WIKI_LINK = /^\[\[(?:[^|]*\|)?(.*)\]\]$/s;
const MDX_EXPRESSION = String.raw`\{(?:[^{}]|\{[^{}]*\})*\}`;
const TEX_COMMAND = sequence(/\\[a-zA-Z]+/, TEX_ARGUMENT);
/** Such as `[text]{.smallcaps}`. */
const SPAN_WITH_ATTRIBUTES = sequence(/\[[^[\]]*\]/, ATTRIBUTE_LIST);

function extensionsWith(unseen: (RegExp | string)[], otherAtoms: (RegExp | string)[]): RegExp {
  const alternatives = anyOf(
    `(?<unseen>${anyOf(COMMENT, MDX_COMMENT, TEMPLATE_COMMENT, TASK_BOX, ATTRIBUTE_LIST, ...unseen)})`,
    `(?<footnote>${FOOTNOTE_REFERENCE.source})`,
    `(?<formula>${FORMULA})`,
    `(?<tag>(?!<[\\w+.-]+://)${TAG})`,
    WIKI_LINK,
    EMOJI_NAME,
    DATA_ADDRESS,
    ...otherAtoms,
  );
  return new RegExp(alternatives, 'y');
}

/** What sites add to CommonMark. These are tried before its rules. */
const EXTENSIONS = extensionsWith([], [TEMPLATE, MYST_ROLE]);
const PANDOC_EXTENSIONS = extensionsWith(
  [TEX_INDEX_TERM],
  [
    TEMPLATE,
    INLINE_CHUNK,
    `(?<note>${anyOf(INLINE_NOTE, CITATION)})`,
    TEX_WITHOUT_PROSE,
    TEX_COMMAND,
    SPAN_WITH_ATTRIBUTES,
  ],
);
const EXTENSIONS_BY_FORMAT: Partial<Record<string, RegExp>> = {
  mdx: extensionsWith([], [MDX_EXPRESSION]),
  quarto: PANDOC_EXTENSIONS,
  rmarkdown: PANDOC_EXTENSIONS,
};
/** Tried after them: a link whose label the document does not define. Some sites define labels for every page. */
const UNDEFINED_LINK = /(?<![\w\]])!?\[(?<text>[^[\]]+)\]\[[^[\]]*\]/y;

const STYLES: Record<string, CommonStyle | undefined> = { strong: 'strong', em: 'emphasis', s: 'struck' };

const referencesByDocument = new WeakMap<SourceDocument, Env['references']>();

function referencesOf(document: SourceDocument): Env['references'] {
  if (!referencesByDocument.has(document)) {
    const environment: Env = {};
    if (document.text.includes(']:')) parser.block.parse(withUnixLineEnds(document.text), parser, environment, []);
    referencesByDocument.set(document, environment.references);
  }
  return referencesByDocument.get(document);
}

function footnoteOf(label: string, { text }: SourceDocument): Atom {
  const definition = new RegExp(`^ {0,3}${literally(label)}:(.*)`, 'm').exec(text)?.[1].trim();
  return { kind: 'reference', shown: '', definition, isNote: true };
}

/** The text of a link, from the tokens inside it. */
function shownOf(tokens: readonly Token[]): string {
  const shownBy = ({ type, content }: Token): string => {
    if (type === 'html_inline') return '';
    return type.endsWith('break') ? ' ' : content;
  };
  return tokens.map(shownBy).join('');
}

/** The title of a link or a picture, and the kinds of markup in its text. */
function detailOf(tokens: readonly Token[]): string {
  const tags = tokens.filter(({ type }) => !type.endsWith('break')).map(({ tag }) => tag);
  return tags.join('') + String(tokens[0].attrGet('title') ?? '');
}

class MarkdownReader {
  readonly #state: StateInline;
  readonly #closingTags: ClosingTags;
  readonly #pieces: Piece[] = [];
  readonly #tags: Span[] = [];
  /** Where each token stands that may turn out to be a marker of emphasis. */
  readonly #markerOffsets = new Map<Token, number>();
  /** The tokens inside each link. Its text is known only once its markers are paired. */
  readonly #linkContents = new Map<Atom, Token[]>();

  constructor(
    readonly source: string,
    readonly document: SourceDocument,
  ) {
    this.#closingTags = new ClosingTags(document.text);
    const references = source.includes('[') ? referencesOf(document) : undefined;
    // The parser knows LF alone. These replacements keep every offset.
    const unixSource = source.replaceAll('\r\n', '\n ').replaceAll('\r', '\n');
    this.#state = new parser.inline.State(unixSource, parser, { references }, []);
  }

  read(): Piece[] {
    const state = this.#state;
    while (state.pos < state.posMax) {
      // A token for whatever came last keeps apart the markers on its two sides, which would count as one run.
      state.pushPending();
      const isRead = this.#readExtension() || this.#readCommonMark() || this.#readUndefinedLink();
      if (!isRead) state.pos++;
    }
    for (const pairMarkers of parser.inline.ruler2.getRules('')) pairMarkers(state);
    for (const [link, tokens] of this.#linkContents) {
      link.shown = shownOf(tokens);
      link.detail = detailOf(tokens);
    }
    return [...this.#pieces, ...this.#styledPieces(), ...elementPieces(this.#tags, this.source, this.document)];
  }

  /** Steps over a match of a sticky pattern, if there is one here. */
  #take(pattern: RegExp): (Span & { text: string; groups: Record<string, string | undefined> }) | undefined {
    const state = this.#state;
    pattern.lastIndex = state.pos;
    const match = pattern.exec(state.src);
    if (!match) return undefined;
    state.pos = pattern.lastIndex;
    return { start: match.index, end: state.pos, text: match[0], groups: match.groups ?? {} };
  }

  #readExtension(): boolean {
    const found = this.#take(EXTENSIONS_BY_FORMAT[this.document.format.name] ?? EXTENSIONS);
    if (!found) return false;
    const { start, end, text, groups } = found;
    if (groups.tag) this.#tags.push({ start, end });
    else if (groups.unseen) this.#pieces.push({ start, end, type: 'unseen' });
    else if (groups.footnote) this.#addAtom(found, footnoteOf(text, this.document));
    else if (groups.formula) this.#addAtom(found, { kind: 'formula', shown: text.replace(/^\$+|\$+$/g, '') });
    else if (groups.note) this.#addAtom(found, { kind: 'other', shown: '', isNote: /^[[^]/.test(text) });
    else this.#addAtom(found, this.#otherAtomOf(text));
    return true;
  }

  /** One tag of a pair is neither added nor removed, or its partner would be left alone. */
  #otherAtomOf(source: string): Atom {
    const shown = PLAIN_WIKI_LINK.exec(source)?.[1] ?? '';
    return { kind: 'other', shown, isFixed: source.startsWith('{') && this.#closingTags.isPaired(source) };
  }

  #readUndefinedLink(): boolean {
    const found = this.#take(UNDEFINED_LINK);
    if (found) this.#addAtom(found, { kind: 'reference', shown: found.groups.text ?? '' });
    return found !== undefined;
  }

  #readCommonMark(): boolean {
    const state = this.#state;
    const start = state.pos;
    const knownTokens = state.tokens.length;
    if (!parser.inline.ruler.getRules('').some((rule) => rule(state, false))) return false;
    const tokens = state.tokens.slice(knownTokens);
    if (tokens.length > 0) this.#addTokens({ start, end: state.pos }, tokens);
    return true;
  }

  #addTokens(span: Span, tokens: Token[]): void {
    const [first] = tokens;
    switch (first.type) {
      case 'text':
        this.#noteMarkers(span.start, tokens);
        break;
      case 'text_special':
        this.#pieces.push({ ...span, type: 'escape', shown: first.content });
        break;
      case 'softbreak':
      case 'hardbreak':
        this.#addLineEnd(span, first);
        break;
      case 'code_inline':
        // A table needs the bar escaped even in code, and shows it plain.
        this.#addAtom(span, { kind: 'code', shown: first.content.replaceAll('\\|', '|') });
        break;
      case 'image':
        this.#addAtom(span, {
          kind: 'picture',
          shown: first.content,
          address: String(first.attrGet('src')),
          detail: detailOf(tokens),
        });
        break;
      case 'link_open': {
        const link: Atom = { kind: 'link', shown: '', address: String(first.attrGet('href')) };
        this.#linkContents.set(link, tokens);
        this.#addAtom(span, link);
        break;
      }
      default:
        this.#addAtom(span, { kind: 'other', shown: '' });
    }
  }

  #addAtom(span: Span, atom: Atom): void {
    this.#pieces.push(atomPiece(span, atom));
  }

  /** A backslash or two spaces before the end of a line make a break that a reader sees. */
  #addLineEnd({ start, end }: Span, token: Token): void {
    let spacesStart = start;
    while (this.source[spacesStart - 1] === ' ') spacesStart--;
    if (token.type === 'hardbreak') this.#addAtom({ start, end }, { kind: 'break', shown: '' });
    else if (start - spacesStart >= 2) this.#addAtom({ start: spacesStart, end }, { kind: 'break', shown: '' });
  }

  #noteMarkers(start: number, tokens: readonly Token[]): void {
    let offset = start;
    for (const token of tokens) {
      this.#markerOffsets.set(token, offset);
      offset += token.content.length;
    }
  }

  #styledPieces(): Piece[] {
    const pieces: Piece[] = [];
    const innerStarts: number[] = [];
    for (const [token, offset] of this.#markerOffsets) {
      const style = STYLES[token.tag];
      if (style === undefined) continue;
      // Of the two asterisks of strong text, the inner one has the token. Two tildes are one token.
      const tokenLength = style === 'struck' ? 2 : 1;
      if (token.nesting > 0) {
        innerStarts.push(offset + tokenLength);
        continue;
      }
      const inner = { start: innerStarts.pop() ?? offset, end: offset };
      const markerLength = token.markup.length;
      pieces.push({ start: inner.start - markerLength, end: inner.end + markerLength, type: 'styled', style, inner });
    }
    return pieces;
  }
}

export function readMarkdown(source: string, document: SourceDocument): Piece[] {
  return new MarkdownReader(source, document).read();
}
