/** HTML, and the XML of DITA and DocBook. */
import { decodeHTML } from 'entities/decode';
import { type Format, readBy } from '../format';
import { markupBy, WEB_ADDRESS } from '../markup';
import { anyOf, groupsOf, sequence } from '../patterns';
import { type Dialect, HTML, XML } from './dialects';
import { TaggedReader } from './reader';

const COMMENT = /<!--[^]*?(?:-->|$)/;
const CDATA_MARKER = /<!\[CDATA\[|\]\]>/;
/** Attributes, whose quoted values may hold `>`, and the closing bracket. */
const REST_OF_TAG = /(?:[^<>"']|"[^"]{0,5000}"|'[^']{0,5000}'){0,5000}>/;
const TAG = sequence(/<[/?]?[a-z]/, REST_OF_TAG);
const BREAK_OR_PICTURE = sequence(/<(?:br|img)\b/, REST_OF_TAG);
const SHOWN_AS_SPACE = `(?<space>${anyOf(BREAK_OR_PICTURE, WEB_ADDRESS)})`;
const ENTITY = /(?<entity>&#?\w{1,32};)/;
const UNKNOWN_ENTITY = /^&.+;$/;

/** Most XML is data, which has none of these elements. */
const PROSE_ELEMENT = /<(?:p|para|simpara|shortdesc|cmd|(?:con|task|ref|trouble)body|gloss[dD]ef|topic)[\s>]/;

/** A pattern for any of these elements, with its content. */
function wholeElement(names: ReadonlySet<string>): string {
  const restOfEmptyTag = /[^<>]{0,5000}\/>/;
  const upToEndTag = String.raw`[^]*?(?:</\k<element>>|$)`;
  return sequence(String.raw`<(?<element>${anyOf(...names)})\b`, anyOf(restOfEmptyTag, upToEndTag));
}

function shownFor(match: RegExpExecArray): string {
  const { entity, space } = groupsOf(match);
  if (entity) return decodeHTML(entity).replace(UNKNOWN_ENTITY, ' ');
  return space ? ' ' : '';
}

function inlineSyntaxOf({ inlineNotProse }: Dialect): Pick<Format, 'markup' | 'comments'> {
  const inline = new RegExp(
    anyOf(COMMENT, CDATA_MARKER, wholeElement(inlineNotProse), SHOWN_AS_SPACE, TAG, ENTITY),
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
