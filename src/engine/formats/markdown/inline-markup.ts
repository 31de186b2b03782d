import type { Markup } from '../../text/markup';
import { markupBy, WEB_ADDRESS } from '../markup';
import { anyOf, sequence } from '../patterns';
import { HTML_COMMENT, REST_OF_TAG } from './html-block';
import { decodeEntity } from './parser';

/** These two are prose. They are matched so that nothing in them is taken for markup. */
const ESCAPE = /\\[^\r\n]/;
const CODE_SPAN = /``.{1,2000}?``|`[^`]+`/;

const LINK_TARGET = /\]\((?:[^()]|\([^()]*\)){0,2000}\)/;
const LINK_LABEL = /\]\[[^[\]]*\]/;
const FOOTNOTE_REFERENCE = /\[\^[^[\]\s]+\]/;
const TASK_BOX = /^\[[ xX]\] /;
const MDX_COMMENT = /\{\/\*[^]*?(?:\*\/\}|$)/;
const AUTOLINK = /<[a-zA-Z][\w+.-]*[:@][^\s<>]*>/;
const TAG = sequence(/<\/?[a-zA-Z][\w.-]*/, REST_OF_TAG);
const TEMPLATE_EXPRESSION = /\{\{[^{}]*\}\}|\{%[^{}]*%\}/;
const ATTRIBUTE_LIST = /\{[#:.][^{}]*\}/;
const DISPLAY_MATHS = /\$\$[^$]+\$\$/;
/** Prices are not maths: "$5 or $6" has a space before, or a digit after, its second sign. */
const INLINE_MATHS = /\$[^\s$`](?:[^$`]{0,300}[^\s$`\\])?\$(?!\d)/;
const LATER_QUOTE_MARKERS = /[\r\n][ \t]*>[ \t>]*/;
const ENTITY = /&#?\w{1,32};/;

/** Emphasis and brackets are not listed: they are punctuation, which normalisation drops. */
const INLINE = new RegExp(
  anyOf(
    ESCAPE,
    CODE_SPAN,
    LINK_TARGET,
    LINK_LABEL,
    FOOTNOTE_REFERENCE,
    TASK_BOX,
    WEB_ADDRESS,
    HTML_COMMENT,
    MDX_COMMENT,
    AUTOLINK,
    TAG,
    TEMPLATE_EXPRESSION,
    ATTRIBUTE_LIST,
    DISPLAY_MATHS,
    INLINE_MATHS,
    LATER_QUOTE_MARKERS,
    ENTITY,
  ),
  'g',
);

/** The first character tells the matches apart. Named groups would cost an object for each. */
function shownFor(match: RegExpExecArray): string | undefined {
  const source = match[0];
  switch (source[0]) {
    case '`':
    case '\\':
      return undefined;
    case '&':
      return decodeEntity(source);
    case ']':
      return '';
    default:
      return ' ';
  }
}

export function inlineMarkup(source: string): Markup[] {
  return markupBy(INLINE, source, shownFor);
}

/** Asterisks before a digit are a multiplication. */
const OPENING_MARKER = /(?<marker>\*{1,3}(?=\D)|~~|`{1,2}|\b_{1,2})/;
const MARKED_TEXT = /(?=\S)(?<text>.{1,500}?)(?<=\S)/;
const EMPHASIS = new RegExp(sequence(OPENING_MARKER, MARKED_TEXT, String.raw`\k<marker>`), 'g');
/** The bracket that opened a link whose target is gone. */
const LINK_OPENING = /!?\[(?![^[\]]{0,500}\])/g;

export function withoutEmphasis(prose: string): string {
  return prose.replace(EMPHASIS, '$<text>').replace(LINK_OPENING, '');
}
