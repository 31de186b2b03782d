import { type Format, readBy } from '../format';
import { anyOf, sequence } from '../patterns';
import { inlineMarkup } from './inline-markup';
import { RestructuredTextReader } from './reader';

const BACKTICKS = /`+/;
const EMPHASIS_MARKER = /\*{1,2}(?=\S)|(?<=\S)\*{1,2}/;
/** A reader sees one of the two colons that announce a literal block. */
const SECOND_COLON = /(?<=:):$/;
const MARKERS = new RegExp(anyOf(BACKTICKS, EMPHASIS_MARKER, SECOND_COLON), 'g');

/** A comment may be the first thing in a list item or a footnote. */
const LIST_MARKER = /(?:[-*+•]|\(?(?:\d{1,3}|#|[a-zA-Z])[.)]) +/;
const FOOTNOTE_LABEL = /\.\. +\[[^\]\s]{1,80}\] +/;
const COMMENT = /(?<comment>\.\. +duplens-.*)/;

export const restructuredText: Format = {
  name: 'rst',
  extensions: ['.rst', '.rest', '.rst.txt'],
  languageIds: ['restructuredtext'],
  ...readBy((text) => new RestructuredTextReader(text).read()),
  markup: inlineMarkup,
  comments: new RegExp(sequence(/^\ufeff?[ \t]*/, `${anyOf(LIST_MARKER, FOOTNOTE_LABEL)}*`, COMMENT), 'gm'),
  commentsMatchInCode: true,
  tidy: (prose) => prose.replace(MARKERS, ''),
};
