import { decodeHTMLStrict } from 'entities/decode';
import type { Markup } from '../../text/markup';
import { shownForFormula } from '../latex/quantities';
import { markupBy, WEB_ADDRESS } from '../markup';
import { anyOf, groupsOf, sequence } from '../patterns';

/** What stands between a macro's brackets. It may hold other macros. */
const MACRO_TEXT = /(?:[^[\]\\]|\\[^]|\[[^[\]]{0,2000}\]){0,5000}/;
export const FOOTNOTE = sequence(/footnote(?:ref)?:[\w-]{0,80}\[/, `(?<note>${MACRO_TEXT.source})`, /\]/);
/** A comment or a condition. The paragraph around it goes on. */
export const UNSEEN_LINE = /(?:\/\/(?!\/)|(?:ifn?def|ifeval|endif)::).*/;

const PASSTHROUGH = /`\+[^`]{1,2000}\+`|\+\+(?<!\w\+\+)[^\s+][^+]{0,2000}\+\+/;
const ESCAPED_MARKUP = /\\(?:\{|<<|&|[-=]>|\()/;
/** These are prose, and are matched so that nothing in them is taken for markup. */
const LITERAL = `(?<prose>${anyOf(PASSTHROUGH, ESCAPED_MARKUP)})`;

const MATHS = /(?:stem|latexmath|asciimath):\[(?<maths>(?:[^\]\\]|\\.){0,2000})\]/;
const MACRO_WITHOUT_PROSE = /(?:image|icon|indexterm|cite|citenp|anchor):[^\s[]{0,500}\[[^\]]{0,2000}\]/;
const ADDRESS_FROM_ATTRIBUTE = /\{[\w-]{1,80}\}/;
const MACRO_NAME = /(?:link|xref|mailto|kbd|btn|pass|indexterm2):/;
/** What stands before the text of a link or a macro. */
const MACRO_OPENING = anyOf(
  sequence(anyOf(/https?:\/\//, MACRO_NAME, ADDRESS_FROM_ATTRIBUTE), /[^\s[\]`]{0,2000}\[/),
  /menu:(?=[^\s[][^[]{0,80}\[)/,
);
const LINK_ATTRIBUTES = /(?:\^|, ?(?:window|role|opts|title|id)=[^\]]{0,200})(?=\])/;
const REFERENCE_ID = /<<[^\s,<>][^,<>]{0,200}/;
/** All of `<<id>>`, or what stands around the text of `<<id,text>>`. */
const CROSS_REFERENCE = anyOf(
  sequence(REFERENCE_ID, /,(?=[^]{0,500}?>>)|>>/),
  String.raw`>>(?<=${REFERENCE_ID.source},(?:(?!>>)[^]){0,500}>>)`,
);
const ANCHOR = /\[\[[\w:\u0080-\uffff][^\]]{0,200}\]\]/;
const ROLE_OR_ID = /\[[.#][\w.-]{1,80}\]|\[[\w -]{1,80}\](?=#)/;
const HIDDEN_INDEX_TERM = /\(\(\(.{0,200}?\)\)\)(?!\))/;
const GIT_MANUAL_LINK = /\blinkgit:/;
const ATTRIBUTE_REFERENCE = /\{(?<attribute>[\w-]{1,80})\}/;
const SUBSCRIPT = /~(?<subscript>\w{1,20})~/;
const ENTITY = /(?<entity>&#?\w{1,32};)/;
const REPLACED_SIGN = /(?<sign>[-=]>|<[-=]|\((?:C|R|TM)\))/;
const INLINE = new RegExp(
  anyOf(
    LITERAL,
    `(?<withoutSpace>${anyOf(FOOTNOTE, LINK_ATTRIBUTES)})`,
    sequence(/\n/, UNSEEN_LINE),
    MATHS,
    MACRO_WITHOUT_PROSE,
    MACRO_OPENING,
    CROSS_REFERENCE,
    ANCHOR,
    ROLE_OR_ID,
    HIDDEN_INDEX_TERM,
    GIT_MANUAL_LINK,
    ATTRIBUTE_REFERENCE,
    SUBSCRIPT,
    ENTITY,
    REPLACED_SIGN,
    WEB_ADDRESS,
  ),
  'g',
);
/** All markup holds one of these. Most blocks have none, and are spared the long pattern. */
const SIGN_OF_MARKUP = /[[{<>&~]|\([(CRT]|\/\/|linkgit:/;

const SIGNS = new Map(
  Object.entries({ '->': '→', '=>': '⇒', '<-': '←', '<=': '⇐', '(C)': '©', '(R)': '®', '(TM)': '™' }),
);
/** The attributes that every document has. The value of any other is not known here. */
const BUILT_IN_ATTRIBUTES = new Map(
  Object.entries({
    empty: '',
    zwsp: '',
    wj: '',
    cpp: 'C++',
    plus: '+',
    pp: '++',
    amp: '&',
    lt: '<',
    gt: '>',
    deg: '°',
  }),
);

function shownFor(match: RegExpExecArray): string | undefined {
  const { prose, withoutSpace, maths, subscript, entity, sign, attribute = '' } = groupsOf(match);
  if (prose) return undefined;
  if (withoutSpace) return '';
  if (maths) return shownForFormula(maths);
  if (subscript) return subscript;
  if (entity) return decodeHTMLStrict(entity);
  return sign ? SIGNS.get(sign) : (BUILT_IN_ATTRIBUTES.get(attribute) ?? ' ');
}

export function inlineMarkup(source: string): Markup[] {
  return SIGN_OF_MARKUP.test(source) ? markupBy(INLINE, source, shownFor) : [];
}
