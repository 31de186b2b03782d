import { type Format, readBy, type Reading } from '../format';
import { anyOf, sequence } from '../patterns';
import { inlineMarkup, pandocMarkup, withoutEmphasis } from './inline-markup';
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
  extensions: ['.md', '.markdown', '.mdown', '.mkd', '.mdc', '.cursorrules'],
  languageIds: ['markdown', 'mdc'],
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

const NOTE_START = '^[';

/** A note that is written inside a paragraph is markup to that paragraph, and a block of its own. */
function readPandoc(text: string): Reading {
  const blocks = parseBlocks(text, 'pandoc');
  const holders = blocks.all.filter(({ start, end }) => text.slice(start, end).includes(NOTE_START));
  for (const holder of holders) {
    const source = text.slice(holder.start, holder.end);
    const notes = pandocMarkup(source).filter(({ start }) => source.startsWith(NOTE_START, start));
    for (const { start, end } of notes) {
      blocks.add(holder.start + start + NOTE_START.length, holder.start + end - 1, 'paragraph');
    }
  }
  return blocks.sorted();
}

export const quarto: Format = {
  ...markdown,
  name: 'quarto',
  extensions: ['.qmd'],
  languageIds: ['quarto'],
  ...readBy(readPandoc),
  markup: pandocMarkup,
};

export const rMarkdown: Format = {
  ...quarto,
  name: 'rmarkdown',
  extensions: ['.rmd', '.rmarkdown'],
  languageIds: ['rmd'],
};

export const MARKDOWN_FORMATS: readonly Format[] = [markdown, mdx, quarto, rMarkdown];
