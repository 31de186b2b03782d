import { decodeHTMLStrict } from 'entities/decode';
import { type Format, readBy } from '../format';
import { markupBy, WEB_ADDRESS } from '../markup';
import { anyOf } from '../patterns';
import { AsciidocReader } from './reader';

const MACRO_WITHOUT_PROSE =
  /(?:stem|latexmath|asciimath|image|icon|indexterm|cite|anchor):[^\s[]{0,500}\[[^\]]{0,2000}\]/;
/** What stands before the text of a link or a macro. */
const MACRO_OPENING = /(?:https?:\/\/|(?:link|xref|mailto|footnote|kbd|btn|menu|pass):)[^\s[]{0,2000}\[/;
/** All of `<<id>>`, or what stands around the text of `<<id,text>>`. */
const CROSS_REFERENCE = /<<[^,<>]{1,200}(?:,|>>)|>>/;
const ANCHOR = /\[\[[^\]]{0,200}\]\]/;
const ROLE_OR_ID = /\[[.#][\w.-]{1,80}\]/;
const HIDDEN_INDEX_TERM = /\(\(\([^()]{0,200}\)\)\)/;
const GIT_MANUAL_LINK = /\blinkgit:/;
const ATTRIBUTE_REFERENCE = /\{[\w-]{1,80}\}/;
const ENTITY = /(?<entity>&#?\w{1,32};)/;
const INLINE = new RegExp(
  anyOf(
    MACRO_WITHOUT_PROSE,
    MACRO_OPENING,
    CROSS_REFERENCE,
    ANCHOR,
    ROLE_OR_ID,
    HIDDEN_INDEX_TERM,
    GIT_MANUAL_LINK,
    ATTRIBUTE_REFERENCE,
    ENTITY,
    WEB_ADDRESS,
  ),
  'g',
);

const LITERAL_BLOCK = /^([-.])\1{3,}\r?$[^]*?^\1{4,}\r?$/;
const LINE_COMMENT = /^(?<comment>\/\/.*)/;

const CODE_MARKER = /`\+?|\+`/;
const BOLD_MARKER = /\*{1,2}(?=\S)|(?<=\S)\*{1,2}/;
const ITALIC_MARKER = /\b_|_\b/;
/** The bracket that closed a macro whose opening is gone. */
const MACRO_CLOSING = /\](?<!\[[^[\]]{0,500}\])/;
const MARKERS = new RegExp(anyOf(CODE_MARKER, BOLD_MARKER, ITALIC_MARKER, MACRO_CLOSING), 'g');

function shownFor({ groups }: RegExpExecArray): string {
  return groups?.entity ? decodeHTMLStrict(groups.entity) : ' ';
}

export const asciidoc: Format = {
  name: 'asciidoc',
  extensions: ['.adoc', '.asciidoc'],
  languageIds: ['asciidoc'],
  ...readBy((text) => new AsciidocReader(text).read()),
  markup: (source) => markupBy(INLINE, source, shownFor),
  comments: new RegExp(anyOf(LITERAL_BLOCK, LINE_COMMENT), 'gm'),
  tidy: (prose) => prose.replace(MARKERS, ''),
};
