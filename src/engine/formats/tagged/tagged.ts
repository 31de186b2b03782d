/** HTML, and the XML of DITA and DocBook. */
import { decodeHTML } from 'entities/decode';
import { type Format, readBy } from '../format';
import { markupBy, WEB_ADDRESS } from '../markup';
import { anyOf, groupsOf, optional, sequence } from '../patterns';
import { type Dialect, HTML, XML } from './dialects';
import { TaggedReader } from './reader';

const COMMENT = /<!--[^]*?(?:-->|$)/;
const CDATA_MARKER = /<!\[CDATA\[|\]\]>/;
/** Attributes, whose quoted values may hold `>`, and the closing bracket. */
const REST_OF_TAG = /(?:[^<>"']|"[^"]{0,5000}"|'[^']{0,5000}'){0,5000}>/;
const TAG = sequence(/<[/?]?[a-z]/, REST_OF_TAG);
const BREAK_OR_PICTURE = sequence(/<(?:br|img)\b/, REST_OF_TAG);
/** The section of a manual, which is printed in brackets after the page's name. */
const MANUAL_SECTION = /<manvolnum>/;
const SHOWN_AS_SPACE = `(?<space>${anyOf(BREAK_OR_PICTURE, MANUAL_SECTION, WEB_ADDRESS)})`;
const ENTITY = /(?<entity>&#?[\w.-]{1,80};)/;
const UNKNOWN_ENTITY = /^&.+;$/;

/** Most XML is data, which has none of these elements. */
const PROSE_NAME = /p|para|simpara|shortdesc|cmd|(?:con|task|ref|trouble)body|gloss[dD]ef|topic/;
const NAMESPACE_PREFIX = /[\w.-]{1,40}:/;
/** Word, slides and spreadsheets keep their paragraphs in `w:p`, `a:p` and the like, and are read from their files. */
const PREFIXED_PROSE_NAME = sequence(NAMESPACE_PREFIX, /(?!p[\s>])/, PROSE_NAME);
const PROSE_ELEMENT = new RegExp(sequence(/</, anyOf(PROSE_NAME, PREFIXED_PROSE_NAME), /[\s>]/));

/** A pattern for any of these elements, with its content. */
function wholeElement(names: readonly string[]): string {
  const restOfEmptyTag = /[^<>]{0,5000}\/>/;
  const upToEndTag = String.raw`[^]*?(?:</\k<element>\s*>|$)`;
  const name = sequence(optional(NAMESPACE_PREFIX), anyOf(...names));
  return sequence(String.raw`<(?<element>${name})(?=[\s/>])`, anyOf(restOfEmptyTag, upToEndTag));
}

function shownFor(match: RegExpExecArray): string {
  const { entity, space } = groupsOf(match);
  if (entity) return decodeHTML(entity).replace(UNKNOWN_ENTITY, ' ');
  return space ? ' ' : '';
}

function inlineSyntaxOf({ inlineNotProse, notes }: Dialect): Pick<Format, 'markup' | 'comments'> {
  const inline = new RegExp(
    anyOf(COMMENT, CDATA_MARKER, wholeElement([...inlineNotProse, ...notes]), SHOWN_AS_SPACE, TAG, ENTITY),
    'gi',
  );
  return {
    markup: (source) => markupBy(inline, source, shownFor),
    comments: new RegExp(`(?<comment>${COMMENT.source})`, 'g'),
  };
}

export const html: Format = {
  name: 'html',
  extensions: ['.html', '.htm', '.xhtml'],
  languageIds: ['html'],
  ...readBy((text) => new TaggedReader(text, HTML).read()),
  ...inlineSyntaxOf(HTML),
};

export const xml: Format = {
  name: 'xml',
  extensions: ['.xml', '.dita', '.dbk', '.docbook'],
  languageIds: ['xml'],
  ...readBy((text) => (PROSE_ELEMENT.test(text) ? new TaggedReader(text, XML).read() : { all: [], code: [] })),
  excerptBlocks: (text) => new TaggedReader(text, XML).read().all,
  ...inlineSyntaxOf(XML),
};
