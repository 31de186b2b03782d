import { type Format, readBy } from '../format';
import { markupBy, WEB_ADDRESS } from '../markup';
import { anyOf, sequence } from '../patterns';
import { RestructuredTextReader } from './reader';

/** It is prose, and is matched so that nothing in it is taken for markup. */
const INLINE_LITERAL = /(?<prose>``[^`]{1,2000}``)/;
const MATHS = /:math:`[^`]{0,2000}`/;
const LINK_TARGET = /\s?<[^<>`]{1,2000}>(?=`)/;
const ROLE_NAME = /(?<![\w:]):[a-z][\w:.+-]{0,40}:(?=`)/;
const LINK_SUFFIX = /(?<=`)__?/;
const FOOTNOTE_REFERENCE = / ?\[[#*]?[\w.-]{0,40}\]_/;
const ESCAPE = /\\ ?/;
const INLINE = new RegExp(
  anyOf(INLINE_LITERAL, MATHS, LINK_TARGET, ROLE_NAME, LINK_SUFFIX, FOOTNOTE_REFERENCE, ESCAPE, WEB_ADDRESS),
  'g',
);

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
  markup: (source) => markupBy(INLINE, source, ({ groups }) => (groups?.prose ? undefined : '')),
  comments: new RegExp(sequence(/^\ufeff?[ \t]*/, `${anyOf(LIST_MARKER, FOOTNOTE_LABEL)}*`, COMMENT), 'gm'),
  commentsMatchInCode: true,
  tidy: (prose) => prose.replace(MARKERS, ''),
};
