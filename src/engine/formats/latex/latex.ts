import { type Format, readBy } from '../format';
import { anyOf } from '../patterns';
import { inlineMarkup } from './inline-markup';
import { LatexReader } from './reader';

const LISTING = /\\begin\{(verbatim|lstlisting|minted)\}[^]*?\\end\{\1\}/;
const ESCAPED_PERCENT = /\\%/;
const COMMENT = /(?<comment>%.*)/;
const DOUBLE_QUOTE = /``|''/g;

export const latex: Format = {
  name: 'latex',
  extensions: ['.tex', '.ltx'],
  languageIds: ['latex', 'tex'],
  ...readBy((text) => new LatexReader(text).read()),
  markup: inlineMarkup,
  comments: new RegExp(anyOf(LISTING, ESCAPED_PERCENT, COMMENT), 'g'),
  tidy: (prose) => prose.replace(DOUBLE_QUOTE, '"'),
};
