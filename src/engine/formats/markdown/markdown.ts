import { type Format, readBy } from '../format';
import { anyOf, sequence } from '../patterns';
import { inlineMarkup, withoutEmphasis } from './inline-markup';
import { parseBlocks } from './parser';

/** In a pattern over many lines, `$` is the end of any of them. */
const END_OF_TEXT = /(?![^])/;
const ANY_TEXT = /[^]*?/;
const OPENING_FENCE = /^[ \t>]*(?<fence>`{3,}|~{3,})[^`\n]*$/;
const CLOSING_FENCE = String.raw`^[ \t>]*\k<fence>`;
const FENCED_CODE = sequence(OPENING_FENCE, ANY_TEXT, anyOf(CLOSING_FENCE, END_OF_TEXT));
const CODE_SPAN = /`[^`\n]+`/;
const HTML_COMMENT = sequence(/<!--/, ANY_TEXT, anyOf(/-->/, END_OF_TEXT));
const MDX_COMMENT = sequence(/\{\/\*/, ANY_TEXT, anyOf(/\*\/\}/, END_OF_TEXT));
const COMMENTS = new RegExp(anyOf(FENCED_CODE, CODE_SPAN, `(?<comment>${anyOf(HTML_COMMENT, MDX_COMMENT)})`), 'gm');

export const markdown: Format = {
  name: 'markdown',
  extensions: ['.md', '.markdown', '.mdown', '.mkd'],
  languageIds: ['markdown'],
  ...readBy((text) => parseBlocks(text, 'markdown')),
  markup: inlineMarkup,
  comments: COMMENTS,
  tidy: withoutEmphasis,
};

export const mdx: Format = {
  ...markdown,
  name: 'mdx',
  extensions: ['.mdx'],
  languageIds: ['mdx'],
  ...readBy((text) => parseBlocks(text, 'mdx')),
};

export const MARKDOWN_FORMATS: readonly Format[] = [markdown, mdx];
