/** The inline syntax of HTML, DITA and DocBook. */
import { decodeHTML } from 'entities/decode';
import type { Span } from '../text/span';
import { literally } from './rules';
import type { Atom, CommonStyle, InlineSyntax, Piece, SourceDocument } from './syntax';
import { COMMENT, elementPieces, mapAttributeAddresses, TAG } from './tags';

const UNSEEN = String.raw`${COMMENT}|<\?[^]*?\?>`;
const CHARACTER_DATA = String.raw`<!\[CDATA\[[^]*?\]\]>`;
const MARKUP = new RegExp(String.raw`(?<unseen>${UNSEEN})|(?<tag>${TAG})|&#?[\w.-]{1,80};|${CHARACTER_DATA}`, 'g');
const PREFIXED_NAME = /(<\/?)[\w.-]+:([\w.-]+)/g;

/** How one vocabulary of elements writes what every format has. Its arguments are escaped already. */
interface Vocabulary {
  styles: Partial<Record<CommonStyle, string>>;
  code: string;
  link: (text: string, address: string) => string;
  picture?: (text: string, address: string) => string;
}

const HTML: Vocabulary = {
  styles: { strong: 'strong', emphasis: 'em', struck: 'del' },
  code: 'code',
  link: (text, address) => `<a href="${address}">${text}</a>`,
  picture: (text, address) => `<img src="${address}" alt="${text.replaceAll('"', '&quot;')}">`,
};

const DITA: Vocabulary = {
  styles: { strong: 'b', emphasis: 'i' },
  code: 'codeph',
  link: (text, address) => `<xref href="${address}" format="html" scope="external">${text}</xref>`,
};

const DOCBOOK_4: Vocabulary = {
  styles: { emphasis: 'emphasis' },
  code: 'literal',
  link: (text, address) => `<ulink url="${address}">${text}</ulink>`,
};

const DOCBOOK_5: Vocabulary = { ...DOCBOOK_4, link: (text, address) => `<link xlink:href="${address}">${text}</link>` };

/** Other XML is taken for DITA. */
export function isDocBook({ text }: SourceDocument): boolean {
  return /<(?:\w+:)?(?:sim)?para[\s>]/.test(text);
}

function vocabularyOf(document: SourceDocument): Vocabulary {
  if (document.format.name === 'html') return HTML;
  if (!isDocBook(document)) return DITA;
  return document.text.includes('xmlns:xlink') ? DOCBOOK_5 : DOCBOOK_4;
}

function escape(text: string): string {
  return text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
}

/** An entity that is not HTML's must be declared by the document. */
function entityPiece(span: Span, entity: string, { text }: SourceDocument): Piece {
  const shown = decodeHTML(entity);
  if (shown !== entity) return { ...span, type: 'escape', shown };
  const definition = new RegExp(String.raw`<!ENTITY\s+${literally(entity.slice(1, -1))}\s([^>]*)`).exec(text)?.[1];
  return { ...span, type: 'atom', atom: { kind: 'reference', shown: '', definition } };
}

/** `<d:footnote>` is a footnote too. Spaces after the name keep all offsets as they are. */
function withoutPrefixes(source: string): string {
  return source.replace(PREFIXED_NAME, (whole, bracket: string, name: string) => (bracket + name).padEnd(whole.length));
}

function read(source: string, document: SourceDocument): Piece[] {
  const pieces: Piece[] = [];
  const tags: Span[] = [];
  for (const { 0: found, index, groups } of source.matchAll(MARKUP)) {
    const span = { start: index, end: index + found.length };
    if (groups?.tag) tags.push(span);
    else if (groups?.unseen) pieces.push({ ...span, type: 'unseen' });
    else if (found.startsWith('&')) pieces.push(entityPiece(span, found, document));
    else pieces.push({ ...span, type: 'atom', atom: { kind: 'other', shown: '' } });
  }
  const elements = document.format.name === 'xml' ? withoutPrefixes(source) : source;
  return [...pieces, ...elementPieces(tags, elements, document)];
}

function write({ kind, shown, address = '' }: Atom, document: SourceDocument): string | undefined {
  const vocabulary = vocabularyOf(document);
  const attribute = escape(address).replaceAll('"', '&quot;');
  if (kind === 'code') return `<${vocabulary.code}>${escape(shown)}</${vocabulary.code}>`;
  if (kind === 'link') return vocabulary.link(escape(shown), attribute);
  if (kind === 'picture') return vocabulary.picture?.(escape(shown), attribute);
  return kind === 'break' && vocabulary === HTML ? '<br>' : undefined;
}

export const taggedSyntax: InlineSyntax = {
  read,
  escape,
  write,
  markersOf(style, document) {
    const name = vocabularyOf(document).styles[style];
    return name === undefined ? undefined : { open: `<${name}>`, close: `</${name}>` };
  },
  mapAddresses: mapAttributeAddresses,
};
