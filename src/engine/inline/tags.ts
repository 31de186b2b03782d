/** Inline elements, as they stand in HTML and XML, and in Markdown. */
import { decodeHTML } from 'entities/decode';
import { RUBY_ANNOTATION } from '../formats/markdown/inline-patterns';
import type { Span } from '../text/span';
import { type Atom, atomPiece, type CommonStyle, type Piece, type SourceDocument } from './syntax';

const EXPRESSION = String.raw`\{(?:[^{}]|\{[^{}]*\})*\}`;
const ATTRIBUTES = String.raw`(?:[\s/](?:[^<>"'{}]|"[^"]*"|'[^']*'|${EXPRESSION}){0,5000})?`;
export const TAG = String.raw`</?[a-zA-Z][\w.:-]*${ATTRIBUTES}>`;
export const COMMENT = String.raw`<!--[^]*?-->`;
const UNSHOWN = new RegExp(`${RUBY_ANNOTATION.source}|${TAG}`, 'g');

const ADDRESS_NAME = String.raw`\s(?:xlink:href|href|src|url|fileref)=`;
const ADDRESS = new RegExp(String.raw`(?<=${ADDRESS_NAME}")[^"]*(?=")|(?<=${ADDRESS_NAME}')[^']*(?=')`, 'g');
/** Others may link to an element that has one of these. */
const ANCHOR_NAME = /\s(?:xml:id|id|name)=/;

const STYLES = new Map<string, CommonStyle>([
  ['b', 'strong'],
  ['strong', 'strong'],
  ['i', 'emphasis'],
  ['em', 'emphasis'],
  ['emphasis', 'emphasis'],
  ['s', 'struck'],
  ['del', 'struck'],
  ['strike', 'struck'],
]);
/** Elements that only change the look of their text. Any other says what its text is, and so stays whole with it. */
const OWN_STYLES = new Set(['span', 'font', 'u', 'ins', 'mark', 'small', 'big', 'ph', 'phrase', 'nobr']);
const CODE = new Set(['code', 'tt', 'codeph', 'literal']);
const PICTURES = new Set(['img', 'image']);
const INDEX_TERMS = new Set(['indexterm', 'madcap:keyword']);
const NOTES = new Set(['fn', 'footnote', 'footnoteref', 'citation']);
/** How the generators of HTML mark a link to a footnote. */
const NOTE_LINK = /\s(?:class|role|epub:type)=["'][^"']*(?:footnote-?ref|noteref)/i;

interface Tag extends Span {
  source: string;
  name: string;
}

export function mapAttributeAddresses(source: string, map: (address: string) => string): string {
  return source.replace(ADDRESS, (address) => map(address));
}

function addressIn(tag: Tag): string | undefined {
  const address = tag.source.match(ADDRESS)?.[0];
  return address === undefined ? undefined : decodeHTML(address);
}

/** In MDX, a component works only where it is imported, unless the site gives it to every page. */
function importOf({ name }: Tag, { text }: SourceDocument): string | undefined {
  if (!/^[A-Z]\w*$/.test(name)) return undefined;
  return new RegExp(String.raw`^import [^\n]*\b${name}\b.* from (.*)`, 'm').exec(text)?.[1];
}

function isNote(tag: Tag, content: string): boolean {
  const name = tag.name.toLowerCase();
  return NOTES.has(name) || NOTE_LINK.test(tag.source) || (name === 'sup' && /<a\s/i.test(content));
}

function atomOf(tag: Tag, content: string, document: SourceDocument): Atom {
  const name = tag.name.toLowerCase();
  const shown = decodeHTML(content.replace(UNSHOWN, ''));
  const address = addressIn(tag);
  if (name === 'br') return { kind: 'break', shown: '' };
  if (CODE.has(name)) return { kind: 'code', shown };
  const definition = importOf(tag, document);
  if (address === undefined) return { kind: 'other', shown, definition };
  const detail = mapAttributeAddresses(tag.source + content, () => '');
  if (!PICTURES.has(name)) return { kind: 'link', shown, address, detail, definition };
  const description = decodeHTML(/\salt="([^"]*)"/.exec(tag.source)?.[1] ?? '');
  return { kind: 'picture', shown: description, address, detail, definition };
}

/** `close` is missing for an element that is empty, or whose other tag is in another block. */
function pieceOf(open: Tag, close: Tag | undefined, source: string, document: SourceDocument): Piece {
  const whole = { start: open.start, end: (close ?? open).end };
  const inner = { start: open.end, end: close?.start ?? open.end };
  const content = source.slice(inner.start, inner.end);
  const isAnchor = ANCHOR_NAME.test(open.source) && addressIn(open) === undefined;
  const name = open.name.toLowerCase();
  const isIndexTerm = INDEX_TERMS.has(name) && (close !== undefined || open.source.endsWith('/>'));
  if (isIndexTerm || (isAnchor && !content.trim())) return { ...whole, type: 'unseen' };

  const style = STYLES.get(name) ?? (OWN_STYLES.has(name) ? open.source : undefined);
  if (style !== undefined && !isAnchor && content.trim()) return { ...whole, type: 'styled', style, inner };
  const isHalf = !close && (open.source.startsWith('</') || style !== undefined);
  const isFixed = isAnchor || isHalf || (name === 'a' && ANCHOR_NAME.test(open.source));
  return atomPiece(whole, { ...atomOf(open, content, document), isFixed, isNote: isNote(open, content) });
}

/** Pairs the tags at some spans of a source, which are in order, and gives a piece for each element. */
export function elementPieces(spans: readonly Span[], source: string, document: SourceDocument): Piece[] {
  const pieces: Piece[] = [];
  const open: Tag[] = [];
  for (const span of spans) {
    const tagSource = source.slice(span.start, span.end);
    const tag = { ...span, source: tagSource, name: /[\w.:-]+/.exec(tagSource)?.[0] ?? '' };
    const isClosing = tagSource.startsWith('</');
    const partner = isClosing ? open.findLastIndex(({ name }) => name.toLowerCase() === tag.name.toLowerCase()) : -1;
    if (partner >= 0) pieces.push(pieceOf(open.splice(partner, 1)[0], tag, source, document));
    else if (isClosing || tagSource.endsWith('/>')) pieces.push(pieceOf(tag, undefined, source, document));
    else open.push(tag);
  }
  return [...pieces, ...open.map((tag) => pieceOf(tag, undefined, source, document))];
}
