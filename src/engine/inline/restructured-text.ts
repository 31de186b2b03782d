/** The inline syntax of reStructuredText, after the recognition rules of its specification. */
import { withoutOtherColumns } from '../formats/restructured-text/other-columns';
import { type Groups, literally, readerOf, type Rule } from './rules';
import { type Atom, type InlineSyntax, type SourceDocument, symmetric } from './syntax';

const OTHER_PUNCTUATION = String.raw`(?![\0-\x7f])\p{P}`;
/** Markup starts only at the start of a word, and ends only at the end of one. */
const START = String.raw`(?<=^|[\s\-:/'"<(\[{]|(?!\p{Pe})${OTHER_PUNCTUATION})`;
const END = String.raw`(?=$|[\s\-.,:;!?\\/'")\]}>]|(?!\p{Ps})${OTHER_PUNCTUATION})`;
const TICK = String.raw`\x60`;
const QUOTED = String.raw`${TICK}(?<text>[^\s${TICK}][^${TICK}]{0,2000})(?<=\S)${TICK}`;
const SIMPLE_NAME = String.raw`[\p{L}\p{N}]+(?:[-_.:+][\p{L}\p{N}]+)*`;
/** The text of a link or a role, and the address after it. */
const EMBEDDED_ADDRESS = /^(?<label>[^]*?)\s*<(?<address>[^<>]+)>$/;
const LINK_ADDRESS = /(?<=<)[^<>]*[^<>_](?=>`__?$)/;
const PAGE_ADDRESS = /(?<=^:(?:doc|download):`(?:[^<>]*<)?)[^<>`]+(?=>?`$)/;

/** Names are the same whatever their case and wrapping. */
function namePattern(name: string): string {
  return literally(name.trim()).replace(/\s+/g, String.raw`\s+`);
}

function definitionIn({ text }: SourceDocument, opening: string): string | undefined {
  const body = String.raw`(.*(?:\r?\n[ \t]+(?!\.\. )\S.*)*)`;
  return new RegExp(String.raw`^[ \t]*\.\. +${opening}${body}`, 'im').exec(text)?.[1].replace(/\s+/g, ' ').trim();
}

/** A link to a target, which a line of its own defines, or another link, or a title. */
function linkToName(shown: string, name: string, document: SourceDocument): Atom {
  const pattern = namePattern(name);
  const inOtherLink = new RegExp(String.raw`${TICK}${pattern}\s+<([^<>]+)>${TICK}_(?!_)`, 'i');
  const target = definitionIn(document, `_${TICK}?${pattern}${TICK}?:`) ?? inOtherLink.exec(document.text)?.[1];
  if (target && !target.endsWith('_')) return { kind: 'link', shown, address: target.replace(/\s/g, '') };
  const isTitle = new RegExp(String.raw`^${pattern}\s*\n[=~^"#*+-]{3}`, 'im').test(document.text);
  const isInDocument = isTitle || target !== undefined;
  return {
    kind: 'reference',
    shown,
    definition: isInDocument ? `${name.toLowerCase()} in ${document.path}` : undefined,
  };
}

/** Whether a document refers to a name outside the link that defines it. */
function isReferredTo(name: string, { text }: SourceDocument): boolean {
  const pattern = namePattern(name);
  return new RegExp(String.raw`${TICK}${pattern}${TICK}_(?!_)|(?<![\w${TICK}])${pattern}_(?!\w)`, 'i').test(text);
}

function linkOf({ text, suffix }: Groups, document: SourceDocument): Atom {
  const embedded = EMBEDDED_ADDRESS.exec(text)?.groups;
  if (!embedded) {
    // Anonymous links take their targets in turn, so one more or less would shift all the later ones.
    return suffix === '__' ? { kind: 'reference', shown: text, isFixed: true } : linkToName(text, text, document);
  }
  const address = embedded.address.replace(/\s/g, '');
  const shown = embedded.label || address;
  if (address.endsWith('_')) return linkToName(shown, embedded.address.slice(0, -1), document);
  return { kind: 'link', shown, address, isFixed: suffix === '_' && isReferredTo(shown, document) };
}

function roleOf({ role, text }: Groups): Atom {
  if (role === ':math:') return { kind: 'formula', shown: text };
  return { kind: 'other', shown: EMBEDDED_ADDRESS.exec(text)?.groups?.label ?? text };
}

function footnoteOf({ label }: Groups, document: SourceDocument): Atom {
  const isNumberedInTurn = label === '#' || label === '*';
  const definition = definitionIn(document, String.raw`\[${literally(label)}\]`);
  return { kind: 'reference', shown: '', definition, isNote: true, isFixed: isNumberedInTurn };
}

function substitutionOf({ name, suffix }: Groups, document: SourceDocument): Atom {
  const replacement = definitionIn(document, String.raw`\|${namePattern(name)}\|`);
  const link = suffix === '_' ? linkToName('', name, document) : undefined;
  const definition = replacement && `${replacement} ${link?.address ?? link?.definition ?? ''}`;
  return { kind: 'reference', shown: '', definition, isFixed: suffix === '__' };
}

function styledRule(marker: string, style: string): Rule {
  const inner = String.raw`[^\s*][^]{0,2000}?(?<=[^\s\\])`;
  return { pattern: `${START}(?<open>${marker})${inner}(?<close>${marker})${END}`, style: () => style };
}

const RULES: Rule[] = [
  { pattern: String.raw`\\(?<character>[^])`, shown: ({ character }) => character.trim() },
  // It announces a literal block, and shows as one colon.
  { pattern: String.raw`(?<=\S)::$`, shown: () => ':' },
  {
    pattern: String.raw`${START}${TICK}{2}(?<code>\S[^]{0,2000}?)(?<=\S)${TICK}{2}${END}`,
    atom: ({ code }) => ({ kind: 'code', shown: code }),
  },
  { pattern: String.raw`${START}(?<role>:[\w.+:-]{1,60}:)${QUOTED}${END}`, atom: roleOf },
  { pattern: `${START}${QUOTED}(?<suffix>__?)${END}`, atom: linkOf },
  { pattern: `${START}_${QUOTED}${END}`, atom: ({ text }) => ({ kind: 'other', shown: text, isFixed: true }) },
  { pattern: `${START}${QUOTED}${END}`, atom: ({ text }) => ({ kind: 'other', shown: text }) },
  { pattern: String.raw`${START}\[(?<label>[#*]?[\w.-]{0,60})\]_${END}`, atom: footnoteOf },
  { pattern: String.raw`${START}\|(?<name>[^\s|][^|]{0,200})(?<=\S)\|(?<suffix>_{0,2})${END}`, atom: substitutionOf },
  { pattern: `${START}(?<text>${SIMPLE_NAME})(?<suffix>__?)${END}`, atom: linkOf },
  styledRule(String.raw`\*\*`, 'strong'),
  styledRule(String.raw`\*`, 'emphasis'),
];

function escape(text: string): string {
  return text.replace(/[\\*`|]|_$/g, '\\$&');
}

function write({ kind, shown, address = '' }: Atom): string | undefined {
  if (kind === 'code') return `\`\`${shown}\`\``;
  if (kind === 'formula') return `:math:\`${shown}\``;
  // Two underscores keep the link from defining a name, which might be taken.
  return kind === 'link' ? `\`${shown} <${address}>\`__` : undefined;
}

const MARKERS = { strong: symmetric('**'), emphasis: symmetric('*'), struck: undefined };

export const restructuredTextSyntax: InlineSyntax = {
  // Its markup does not nest.
  read: readerOf(RULES, false),
  ownTextOf: withoutOtherColumns,
  markupSeparator: '\\ ',
  escape,
  write,
  markersOf: (style) => MARKERS[style],
  mapAddresses: (source, map) => source.replace(LINK_ADDRESS, map).replace(PAGE_ADDRESS, map),
};
