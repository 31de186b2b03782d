/** The inline syntax of AsciiDoc. */
import { decodeHTMLStrict } from 'entities/decode';
import { FOOTNOTE, UNSEEN_LINE } from '../formats/asciidoc/inline-markup';
import { type Groups, literally, readerOf, type Rule } from './rules';
import { type Atom, type InlineSyntax, type SourceDocument, symmetric } from './syntax';

/** A single marker works only around whole words. */
const WORD_START = String.raw`(?<![\p{L}\p{N}_;:}])`;
const WORD_END = String.raw`(?![\p{L}\p{N}_])`;
const BRACKETS = String.raw`\[(?<text>(?:[^\]\\]|\\.){0,2000})\]`;
const TARGET = String.raw`[^\s\[\]]{0,2000}`;
const ANCHOR = String.raw`\[\[[^\]]{1,200}\]\]|anchor:${TARGET}\[[^\]]*\]`;
const INDEX_TERM = String.raw`\(\(\([^()]{1,200}\)\)\)|indexterm:\[[^\]]{1,200}\]`;
/** These are written right after a word, which is no part of their name. */
const JOINED_MACRO = '(?:footnote|footnoteref|indexterm|anchor):';
const TICK = String.raw`\x60`;
/** Antora's addresses do not count from the file, and neither do those of pictures. So only these are rebased. */
const RELATIVE_ADDRESS = /(?<=^link:)[^\s[{]+(?=\[)|(?<=^xref:)\.[^\s[]+(?=\[)/;
const ATTRIBUTE = /\{([\w-]+)\}/g;

/** The values that a document gives to the attributes in some source, if it defines any. */
function attributesIn(source: string, { text }: SourceDocument): string | undefined {
  const values = Array.from(
    source.matchAll(ATTRIBUTE),
    ([, name]) => new RegExp(`^:${name}:(.*)`, 'm').exec(text)?.[1],
  );
  return values.some((value) => value !== undefined) ? values.join('\n') : undefined;
}

function crossReferenceOf({ whole, target, text }: Groups, document: SourceDocument): Atom {
  if (/\.adoc|#/.test(target)) return { kind: 'other', shown: text, definition: attributesIn(whole, document) };
  const anchor = new RegExp(String.raw`\[[\[#]${literally(target)}[\],.]`);
  const definition = anchor.test(document.text) ? `${target} in ${document.path}` : undefined;
  return { kind: 'reference', shown: text.trim(), definition };
}

function linkOf({ whole, target, text }: Groups, document: SourceDocument): Atom {
  const shown = text || target;
  if (!target.includes('{')) return { kind: 'link', shown, address: target };
  return { kind: 'other', shown, definition: attributesIn(whole, document) };
}

function styledRules(marker: string, style: string): Rule[] {
  const inner = String.raw`(?=\S)[^]{1,2000}?(?<=\S)`;
  return [
    { pattern: `(?<open>${marker}{2})[^]{1,2000}?(?<close>${marker}{2})`, style: () => style },
    { pattern: `${WORD_START}(?<open>${marker})${inner}(?<close>${marker})${WORD_END}`, style: () => style },
  ];
}

function codeOf({ code }: Groups): Atom {
  return { kind: 'code', shown: code.replace(/^\+([^]*)\+$/, '$1') };
}

const RULES: Rule[] = [
  { pattern: `${ANCHOR}|${INDEX_TERM}`, isUnseen: true },
  { pattern: String.raw`(?<=\n)${UNSEEN_LINE.source}\r?\n`, isUnseen: true },
  {
    pattern: FOOTNOTE,
    atom: ({ whole, note }, document) => {
      return { kind: 'other', shown: note, definition: attributesIn(whole, document), isNote: true };
    },
  },
  { pattern: String.raw`\\(?<character>[*_#{${TICK}])`, shown: ({ character }) => character },
  { pattern: String.raw`&#?\w{1,32};`, shown: ({ whole }) => decodeHTMLStrict(whole) },
  { pattern: String.raw` \+\r?\n[ \t]*`, atom: () => ({ kind: 'break', shown: '' }) },
  { pattern: `${TICK}{2}(?<code>[^]{1,2000}?)${TICK}{2}`, atom: codeOf },
  { pattern: String.raw`${WORD_START}${TICK}(?<code>[^\s${TICK}][^${TICK}]{0,2000})${TICK}${WORD_END}`, atom: codeOf },
  { pattern: `(?:stem|latexmath):${BRACKETS}`, atom: ({ text }) => ({ kind: 'formula', shown: text }) },
  { pattern: `(?:link:|(?=https?://|mailto:|\\{))(?<target>${TARGET})${BRACKETS}`, atom: linkOf },
  { pattern: `xref:(?<target>${TARGET})${BRACKETS}`, atom: crossReferenceOf },
  { pattern: '<<(?<target>[^,<>]{1,200}),?(?<text>[^<>]{0,500})>>', atom: crossReferenceOf },
  {
    pattern: `${WORD_START}(?![a-z]+${JOINED_MACRO})[a-z]{2,20}:${TARGET}${BRACKETS}`,
    atom: ({ whole, text }, document) => ({
      kind: 'other',
      shown: text,
      definition: attributesIn(whole, document),
      isNote: whole.startsWith('cite'),
    }),
  },
  {
    pattern: String.raw`\{[\w\-]{1,80}\}`,
    atom: ({ whole }, document) => ({ kind: 'reference', shown: '', definition: attributesIn(whole, document) }),
  },
  {
    pattern: String.raw`(?<open>\[\.?line-through\]#)[^#]{1,2000}(?<close>#)`,
    style: () => 'struck',
  },
  {
    // A passthrough, a superscript, a subscript, or highlighted text with its role.
    pattern: String.raw`\+{2,3}[^]{1,2000}?\+{2,3}|\^\S+?\^|~\S+?~|${WORD_START}(?:\[[.\w\-]+\])?#\S[^#]{0,500}#`,
    atom: () => ({ kind: 'other', shown: '' }),
  },
  ...styledRules(String.raw`\*`, 'strong'),
  ...styledRules('_', 'emphasis'),
];

function write({ kind, shown, address = '' }: Atom): string | undefined {
  if (kind === 'code') return `\`\`+${shown}+\`\``;
  if (kind === 'formula') return `latexmath:[${shown}]`;
  return kind === 'link' ? `link:${address}[${shown}]` : undefined;
}

/** Doubled markers work inside a word too, as Chinese needs. */
const MARKERS = {
  strong: symmetric('**'),
  emphasis: symmetric('__'),
  struck: { open: '[.line-through]#', close: '#' },
};

export const asciidocSyntax: InlineSyntax = {
  read: readerOf(RULES),
  // A backslash is shown unless what follows it really is markup, so markup that forms by chance is refused instead.
  escape: (text) => text,
  write,
  markersOf: (style) => MARKERS[style],
  mapAddresses: (source, map) => source.replace(RELATIVE_ADDRESS, map),
};
