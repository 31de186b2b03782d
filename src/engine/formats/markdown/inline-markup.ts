import type { Markup } from '../../text/markup';
import { DATA_ADDRESS, joined, markupBy, WEB_ADDRESS } from '../markup';
import { anyNameIn, anyOf, sequence } from '../patterns';
import { otherColumnsIn, withoutOtherColumns } from '../restructured-text/other-columns';
import { HTML_COMMENT, REST_OF_TAG } from './html-block';
import {
  ATTRIBUTE_LIST,
  CITATION,
  EMOJI_NAME,
  FOOTNOTE_REFERENCE,
  FORMULA,
  INLINE_CHUNK,
  INLINE_NOTE,
  RUBY_ANNOTATION,
  TEMPLATE,
  TEX_WITHOUT_PROSE,
} from './inline-patterns';
import { decodeEntity } from './parser';
import { TEMPLATE_COMMENT } from './template-tags';

/** These two are prose. They are matched so that nothing in them is taken for markup. */
const ESCAPE = /\\[^\r\n]/;
const CODE_SPAN = /`[^`]+`|```[^]{1,2000}?```|``[^]{1,2000}?``(?!`)/;

const ADDRESS = /\([^()]*(?:\([^()]*\)[^()]*){0,50}\)/;
const LABEL = /\[[^[\]]*\]/;
const LINK_TARGET = sequence(/\]/, anyOf(ADDRESS, LABEL));
/** A link that is its own label, as in "[Babel]'s", does not end its word. */
const LINK_END_IN_WORD = /\](?=['’]?s\b)/;
const PICTURE = sequence(/!\[[^[\]]*/, LINK_TARGET);
/** A picture's description is shown only as the caption of a picture that is alone in its paragraph. */
const PICTURE_IN_TEXT = anyOf(`(?<!^)${PICTURE}`, String.raw`${PICTURE}(?!(?:\{[^{}]*\})?$)`);

/** A wiki link shows what follows its bar, or else the name of its page. */
const WIKI_LINK_START = /(?<!\w)\[\[(?=[^[\]]+\]\](?![([]))(?:[^[\]|]*\|)?/;
const WIKI_LINK_END = /\]\](?<=(?<!\w)\[\[[^[\]]+\]\])(?![([])/;
const WIKI_EMBEDDING = /!\[\[[^[\]]+\]\]/;

const TASK_BOX = /^\[[ xX]\] /;
const MDX_COMMENT = /\{\/\*[^]*?(?:\*\/\}|$)/;
const MYST_ROLE_NAME = /\{[a-z][\w:-]*\}(?=`)/;
const AUTOLINK = /<[a-zA-Z][\w+.-]*[:@][^\s<>]*>/;
const TAG = sequence(/<\/?[a-zA-Z][\w.-]*/, REST_OF_TAG);
const LATER_QUOTE_MARKERS = /[\r\n][ \t]*>[ \t>]*/;
const ENTITY = /&#?\w{1,32};/;

/** Emphasis and brackets are not listed: they are punctuation, which normalisation drops. */
const COMMON_MARKUP = anyOf(
  ESCAPE,
  CODE_SPAN,
  WIKI_EMBEDDING,
  PICTURE_IN_TEXT,
  LINK_TARGET,
  LINK_END_IN_WORD,
  FOOTNOTE_REFERENCE,
  TASK_BOX,
  WIKI_LINK_START,
  WIKI_LINK_END,
  WEB_ADDRESS,
  DATA_ADDRESS,
  HTML_COMMENT,
  MDX_COMMENT,
  AUTOLINK,
  RUBY_ANNOTATION,
  TAG,
  TEMPLATE_COMMENT,
  TEMPLATE,
  ATTRIBUTE_LIST,
  MYST_ROLE_NAME,
  EMOJI_NAME,
  FORMULA,
  LATER_QUOTE_MARKERS,
  ENTITY,
);
const INLINE = new RegExp(COMMON_MARKUP, 'g');

/** Any other command of TeX may print its argument. */
const TEX_COMMAND_NAME = /\\[a-zA-Z]+(?=\{)/;
const ONLY_IN_PANDOC = anyOf(INLINE_CHUNK, INLINE_NOTE, CITATION, TEX_WITHOUT_PROSE, TEX_COMMAND_NAME);
const PANDOC_INLINE = new RegExp(anyOf(`(${ONLY_IN_PANDOC})`, COMMON_MARKUP), 'g');

/** These may stand inside a word. Any other tag parts words, as in `2<sup>8</sup>` and `<br>`. */
const NAME_INSIDE_WORD = anyNameIn('a abbr b strong i em u mark span font small code ruby rb rp rt');
const TAG_INSIDE_WORD = new RegExp(String.raw`^</?${NAME_INSIDE_WORD}[\s>]`, 'i');

const END_AND_START_TAGS = /<\/\w+><\w/y;

/** Two elements side by side are two words, such as alternatives of which a site shows one. */
function isInsideWord({ 0: tag, index, input }: RegExpExecArray): boolean {
  END_AND_START_TAGS.lastIndex = index;
  return TAG_INSIDE_WORD.test(tag) && !END_AND_START_TAGS.test(input);
}

/** MkDocs names the language of a code span as in `#!css red`. */
const LANGUAGE_OF_CODE = /(?<=^`+)#![a-z]+ /;
const MARKUP_IN_CODE = new RegExp(anyOf(LANGUAGE_OF_CODE, LATER_QUOTE_MARKERS), 'g');

function shownForCode(source: string): string | undefined {
  const mayHoldMarkup = source.includes('\n') || source.includes('#!');
  const shown = mayHoldMarkup ? source.replace(MARKUP_IN_CODE, (found) => (found.startsWith('#') ? '' : ' ')) : source;
  return shown === source ? undefined : shown;
}

/** The first character tells the matches apart. Named groups would cost an object for each. */
function shownFor(match: RegExpExecArray): string | undefined {
  const source = match[0];
  switch (source[0]) {
    case '`':
      return shownForCode(source);
    case '\\':
      return undefined;
    case '&':
      return decodeEntity(source);
    case '<':
      return isInsideWord(match) ? '' : ' ';
    case '[':
      return source.startsWith('[[') ? '' : ' ';
    case ']':
      return '';
    default:
      return ' ';
  }
}

export function inlineMarkup(source: string): Markup[] {
  return markupBy(INLINE, source, shownFor);
}

export function pandocMarkup(source: string): Markup[] {
  const otherColumns = otherColumnsIn(source).map((span) => ({ ...span, shown: ' ' }));
  const markup = markupBy(PANDOC_INLINE, withoutOtherColumns(source), (match) => (match[1] ? ' ' : shownFor(match)));
  return otherColumns.length === 0 ? markup : joined([...otherColumns, ...markup]);
}

/** Asterisks before a digit are a multiplication. */
const OPENING_MARKER = /(?<marker>\*{1,3}(?=\D)|~~|`{1,2}|\b_{1,2})/;
const MARKED_TEXT = /(?=\S)(?<text>.{1,500}?)(?<=\S)/;
const EMPHASIS = new RegExp(sequence(OPENING_MARKER, MARKED_TEXT, String.raw`\k<marker>`), 'g');
/** The bracket that opened a link whose target is gone. */
const LINK_OPENING = /!?\[(?![^[\]]{0,500}\]|\[[^[\]]{0,500}\]\])/g;

export function withoutEmphasis(prose: string): string {
  return prose.replace(EMPHASIS, '$<text>').replace(LINK_OPENING, '');
}
