import MarkdownIt from 'markdown-it';
import type { Block, Format } from '../format';
import { addExtensionRules } from './extension-rules';
import { inlineMarkup, withoutEmphasis } from './inline-markup';
import { MOST_NESTING, oneLineParagraph } from './one-line-paragraph';
import { proseStateOf } from './prose-state';

const parser = new MarkdownIt({ html: true, maxNesting: MOST_NESTING * 2 });
parser.normalizeLink = (url): string => url;
addExtensionRules(parser);
parser.block.ruler.before('table', 'one_line_paragraph', oneLineParagraph);
const ProseState = proseStateOf(parser);

const FRONT_MATTER = /^\ufeff?(?:---[ \t]*\n(?![ \t]*\n)[^]*?^(?:---|\.\.\.)|\+\+\+[ \t]*\n[^]*?^\+\+\+)[ \t]*$/my;

const COMMENTS =
  /^[ \t>]*(`{3,}|~{3,})[^`\n]*$[^]*?(?:^[ \t>]*\1|(?![^]))|`[^`\n]+`|(?<comment><!--[^]*?(?:-->|(?![^]))|\{\/\*[^]*?(?:\*\/\}|(?![^])))/gm;

function blocksOf(text: string, isMdx: boolean): Block[] {
  // The parser knows LF alone. These replacements keep every offset.
  const source = text.includes('\r') ? text.replaceAll('\r\n', ' \n').replaceAll('\r', '\n') : text;
  FRONT_MATTER.lastIndex = 0;
  const bodyStart = FRONT_MATTER.test(source) ? FRONT_MATTER.lastIndex : Number(source.startsWith('\ufeff'));
  const state = new ProseState(source, bodyStart, isMdx);
  parser.block.tokenize(state, 0, state.lineMax);
  return state.blocks;
}

function markup(source: string): ReturnType<Format['markup']> {
  return inlineMarkup(source, parser.utils.unescapeAll);
}

export const markdown: Format = {
  name: 'markdown',
  extensions: ['.md', '.markdown', '.mdown', '.mkd'],
  languageIds: ['markdown'],
  blocks: (text) => blocksOf(text, false),
  markup,
  comments: COMMENTS,
  tidy: withoutEmphasis,
};

export const mdx: Format = {
  name: 'mdx',
  extensions: ['.mdx'],
  languageIds: ['mdx'],
  blocks: (text) => blocksOf(text, true),
  markup,
  comments: COMMENTS,
  tidy: withoutEmphasis,
};
