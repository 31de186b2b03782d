import { type Format, readBy } from '../format';
import { anyOf } from '../patterns';
import { inlineMarkup } from './inline-markup';
import { AsciidocReader } from './reader';

const LITERAL_BLOCK = /^([-.])\1{3,}\r?$[^]*?^\1{4,}\r?$/;
const LINE_COMMENT = /^(?<comment>\/\/.*)/;

const CODE_MARKER = /`\+?|\+`/;
const BOLD_MARKER = /\*{1,2}(?=\S)|(?<=\S)\*{1,2}/;
const ITALIC_MARKER = /\b_|_\b/;
/** The bracket that closed a macro whose opening is gone. */
const MACRO_CLOSING = /\](?<!\[[^[\]]{0,500}\])/;
const MARKERS = new RegExp(anyOf(CODE_MARKER, BOLD_MARKER, ITALIC_MARKER, MACRO_CLOSING), 'g');

export const asciidoc: Format = {
  name: 'asciidoc',
  extensions: ['.adoc', '.asciidoc'],
  languageIds: ['asciidoc'],
  ...readBy((text) => new AsciidocReader(text).read()),
  markup: inlineMarkup,
  comments: new RegExp(anyOf(LITERAL_BLOCK, LINE_COMMENT), 'gm'),
  tidy: (prose) => prose.replace(MARKERS, ''),
};
