/** The inline syntax of Typst. Its labels and citations belong to the whole project, not to one file. */
import { isNote } from '../formats/typst/functions';
import { type Content, type Expression, type MarkupNode, shownForEscape } from '../formats/typst/nodes';
import { parseTypst } from '../formats/typst/parser';
import { proseOf } from '../formats/format';
import { typst } from '../formats/typst/typst';
import type { Span } from '../text/span';
import { literally } from './rules';
import { type Atom, atomPiece, type InlineSyntax, type Piece, type SourceDocument, symmetric } from './syntax';

const STYLES = new Map(
  Object.entries({ '*': 'strong', _: 'emphasis', '#strong[': 'strong', '#emph[': 'emphasis', '#strike[': 'struck' }),
);
/** Functions that only change the look of their text. */
const OWN_STYLE = /^(?:text|underline|highlight|smallcaps)$/;
const PLAIN_LINK = /^#link\("(?<address>[^"\\]*)"\)(?:\[|$)/;
const SPECIAL_CHARACTER = /[\\#*`$@<[\]~]|\b_|_\b/g;
const WEB_ADDRESS = /^https?:\/\//;

/** A name that a file defines or imports for itself works only where it is defined alike. */
function definitionOf(name: string, { text }: SourceDocument): string | undefined {
  if (name === '') return undefined;
  const wholeName = String.raw`(?<![\w-])${literally(name)}(?![\w-])`;
  return new RegExp(`#let ${wholeName}.*|#import .*:.*${wholeName}`).exec(text)?.[0];
}

class PieceReader {
  constructor(
    readonly source: string,
    readonly document: SourceDocument,
  ) {}

  piecesOf({ nodes }: Content): Piece[] {
    const delimiters = nodes.filter(({ type }) => type === 'delimiter');
    return [...nodes.flatMap((node) => this.#piecesOfNode(node)), ...this.#styledPieces(delimiters)];
  }

  #sourceOf({ start, end }: Span): string {
    return this.source.slice(start, end);
  }

  /** A delimiter whose partner is in another block has to stay. */
  #styledPieces(delimiters: readonly Span[]): Piece[] {
    const pieces: Piece[] = [];
    const open = new Map<string, Span>();
    for (const delimiter of delimiters) {
      const sign = this.#sourceOf(delimiter);
      const partner = open.get(sign);
      if (!partner) {
        open.set(sign, delimiter);
        continue;
      }
      open.delete(sign);
      const inner = { start: partner.end, end: delimiter.start };
      pieces.push({ start: partner.start, end: delimiter.end, type: 'styled', style: STYLES.get(sign) ?? sign, inner });
    }
    const unpaired = [...open.values()].map((span) => atomPiece(span, { kind: 'other', shown: '', isFixed: true }));
    return [...pieces, ...unpaired];
  }

  #piecesOfNode(node: MarkupNode): Piece[] {
    const { start, end } = node;
    const source = this.#sourceOf(node);
    switch (node.type) {
      case 'expression':
        return this.#piecesOfExpression(node);
      case 'comment':
      case 'label':
        return [{ start, end, type: 'unseen' }];
      case 'escape':
        if (source === '\\') return [atomPiece(node, { kind: 'break', shown: '' })];
        return [{ start, end, type: 'escape', shown: shownForEscape(source) }];
      case 'raw':
        return [atomPiece(node, { kind: 'code', shown: this.#sourceOf(node.inner) })];
      case 'maths':
        // It is not written as the formulas of other formats are.
        return [atomPiece(node, { kind: 'other', shown: '' })];
      case 'reference':
        // A label such as `fig:plan` names a part of the sentence. Any other is taken for a citation.
        return [atomPiece(node, { kind: 'other', shown: '', isNote: !source.includes(':') })];
      default:
        return [];
    }
  }

  #piecesOfExpression(expression: Expression): Piece[] {
    const { start, end, name, contents } = expression;
    const content = contents.length === 1 && contents[0].end === end - 1 ? contents[0] : undefined;
    const opening = this.source.slice(start, content?.start ?? end);
    const style = STYLES.get(opening) ?? (OWN_STYLE.test(name) ? opening : undefined);
    if (content && style !== undefined && this.#sourceOf(content).trim() !== '') {
      const inner = { start: content.start, end: content.end };
      return [{ start, end, type: 'styled', style, inner }, ...this.piecesOf(content)];
    }
    return [atomPiece(expression, this.#atomOf(expression))];
  }

  #atomOf(expression: Expression): Atom {
    const source = this.#sourceOf(expression);
    const shown = proseOf(source, typst);
    const address = PLAIN_LINK.exec(source)?.groups?.address;
    if (address !== undefined) return { kind: 'link', shown: shown || address, address };
    const definition = definitionOf(expression.name, this.document);
    return { kind: 'other', shown, definition, isNote: isNote(expression) || expression.name === 'cite' };
  }
}

function escape(text: string): string {
  return WEB_ADDRESS.test(text) ? text : text.replace(SPECIAL_CHARACTER, '\\$&');
}

function write({ kind, shown, address = '' }: Atom): string | undefined {
  if (kind === 'code') return `\`${shown}\``;
  return kind === 'link' ? `#link("${address}")[${escape(shown)}]` : undefined;
}

const MARKERS = { strong: symmetric('*'), emphasis: symmetric('_'), struck: { open: '#strike[', close: ']' } };

export const typstSyntax: InlineSyntax = {
  read: (source, document) => new PieceReader(source, document).piecesOf(parseTypst(source)),
  escape,
  write,
  markersOf: (style) => MARKERS[style],
  mapAddresses: (source) => source,
};
