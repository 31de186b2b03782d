/** The inline syntax of Markdown and MDX. */
import { withoutOtherColumns } from '../formats/restructured-text/other-columns';
import { readMarkdown } from './markdown-reader';
import { type Atom, type InlineSyntax, symmetric } from './syntax';
import { mapAttributeAddresses } from './tags';

const MARKERS = { strong: '**', emphasis: '*', struck: '~~' };
/** An underscore inside a word is plain text. */
const RESERVED = /[\\`*[\]<]|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])/gu;
const CODE_SPAN = String.raw`(?<ticks>\x60+)[^]*?\k<ticks>`;
const ADDRESS = String.raw`(?<=\]\(\s*<)[^<>]*|(?<=\]\(\s*)(?!<)(?:[^\s()]|\([^\s()]*\))+`;
/** Code is matched so as to step over it. */
const CODE_OR_ADDRESS = new RegExp(`${CODE_SPAN}|${ADDRESS}`, 'g');

function escape(text: string): string {
  return text.replace(RESERVED, '\\$&');
}

function codeSpanOf(code: string): string {
  const longestRun = Math.max(0, ...(code.match(/`+/g) ?? []).map(({ length }) => length));
  const ticks = '`'.repeat(longestRun + 1);
  const padding = /^`|`$/.test(code) ? ' ' : '';
  return ticks + padding + code + padding + ticks;
}

export function markdownLink(text: string, address: string): string {
  const needsBrackets = /[\s()]/.test(address);
  return `[${escape(text)}](${needsBrackets ? `<${address}>` : address})`;
}

function write({ kind, shown, address = '' }: Atom): string | undefined {
  if (kind === 'code') return codeSpanOf(shown);
  if (kind === 'formula') return `$${shown}$`;
  if (kind === 'link') return markdownLink(shown, address);
  if (kind === 'picture') return `!${markdownLink(shown, address)}`;
  return kind === 'break' ? '<br />' : undefined;
}

export const markdownSyntax: InlineSyntax = {
  read: readMarkdown,
  hasQuoteMarkers: true,
  escape,
  write,
  markersOf: (style) => symmetric(MARKERS[style]),
  mapAddresses(source, map) {
    const mapped = source.replace(CODE_OR_ADDRESS, (found) => (found.startsWith('`') ? found : map(found)));
    return mapAttributeAddresses(mapped, map);
  },
};

export const mdxSyntax: InlineSyntax = {
  ...markdownSyntax,
  escape: (text) => escape(text).replace(/[{}]/g, '\\$&'),
};

/** In Quarto and R Markdown, `@` may start a citation, `$` a formula and `^` a superscript. */
export const pandocSyntax: InlineSyntax = {
  ...markdownSyntax,
  ownTextOf: withoutOtherColumns,
  escape: (text) => escape(text).replace(/(?<!\w)@|[$^]/g, '\\$&'),
};
