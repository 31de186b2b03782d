import type { Markup } from '../../text/markup';
import { shownForFormula } from '../latex/quantities';
import { joined, markupBy, WEB_ADDRESS } from '../markup';
import { anyOf, groupsOf } from '../patterns';
import { otherColumnsIn, withoutOtherColumns } from './other-columns';

/** It is prose, and is matched so that nothing in it is taken for markup. */
const INLINE_LITERAL = /(?<prose>``\S[^]{0,2000}?``)/;
const MATHS = /:math:`(?<maths>[^`]{0,2000})`/;
const LINK_TARGET = /(?:(?<!\s)\s+)?<(?<!`<)[^<>`]{1,2000}>(?=`)/;
/** These roles print their name before the number. */
const STANDARD = /:(?<standard>pep|rfc):(?=`\d)/;
const ROLE_NAME = /(?<![\w:]):[a-zA-Z][\w:.+-]{0,40}:(?=`)/;
const ROLE_NAME_AFTER_TEXT = /:(?<=`:)[a-z][\w.+-]{0,40}:(?!\w)/;
/** Sphinx shows only the last part of a name that has a tilde before it. */
const SHORTENED_PATH = /~(?<=`~)[^\s`<]{0,200}\.(?=\w)/;
const LINK_SUFFIX = /(?<=`)__?/;
const FOOTNOTE_REFERENCE = / ?\[[#*]?[\w.-]{0,40}\]_/;
const ESCAPE = /\\(?:(?<backslash>\\)|\s)?/;
const INLINE = new RegExp(
  anyOf(
    INLINE_LITERAL,
    MATHS,
    LINK_TARGET,
    STANDARD,
    ROLE_NAME,
    ROLE_NAME_AFTER_TEXT,
    SHORTENED_PATH,
    LINK_SUFFIX,
    FOOTNOTE_REFERENCE,
    ESCAPE,
    WEB_ADDRESS,
  ),
  'g',
);
/** All markup holds one of these. Many blocks have none, and are spared the long pattern. */
const SIGN_OF_MARKUP = /[`\\[|]|:\/\//;

function shownFor(match: RegExpExecArray): string | undefined {
  const { prose, maths, standard, backslash } = groupsOf(match);
  if (prose) return undefined;
  if (standard) return `${standard.toUpperCase()} `;
  return maths ? shownForFormula(maths) : (backslash ?? '');
}

export function inlineMarkup(source: string): Markup[] {
  if (!SIGN_OF_MARKUP.test(source)) return [];
  const otherColumns = otherColumnsIn(source).map((span) => ({ ...span, shown: ' ' }));
  if (otherColumns.length === 0) return markupBy(INLINE, source, shownFor);
  return joined([...otherColumns, ...markupBy(INLINE, withoutOtherColumns(source), shownFor)]);
}
