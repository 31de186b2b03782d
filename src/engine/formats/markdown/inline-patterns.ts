/** What sites add to the inline syntax of CommonMark. Reading drops these, and an edit keeps each of them whole. */
import { anyNameIn, anyOf, sequence } from '../patterns';
import { TEMPLATE_TAG } from './template-tags';

export const FOOTNOTE_REFERENCE = /\[\^[^[\]\s]+\]/;

const DISPLAY_MATHS = /\$\$[^$]+\$\$/;
/** Prices are not maths: "$5 or $6" has a space before, or a digit after, its second sign. */
const INLINE_MATHS = /\$[^\s$`](?:[^$`]{0,1000}[^\s$`\\])?\$(?!\d)/;
export const FORMULA = anyOf(DISPLAY_MATHS, INLINE_MATHS);

const TEMPLATE_EXPRESSION = /\{\{\{[^{}]*\}\}\}|\{\{[^{}]*\}\}/;
export const TEMPLATE = anyOf(TEMPLATE_TAG, TEMPLATE_EXPRESSION);

const ID_OR_CLASSES = /\{(?:[#:.]|\s+[#.][a-zA-Z])/;
/** `{width=300}` is markup only after other markup, or on a line of its own. */
const KEYS_AND_VALUES = /\{(?<=[)\]`*_\n]\{) ?[\w-]+ ?=/;
/** A quoted value may hold braces. */
const REST_OF_ATTRIBUTES = /[^{}]*\}|[^{}"]*(?:"[^"]*"[^{}"]*){1,20}\}/;
export const ATTRIBUTE_LIST = sequence(anyOf(ID_OR_CLASSES, KEYS_AND_VALUES), REST_OF_ATTRIBUTES);

/** Such as `:warning:` or `:material-check:`. */
export const EMOJI_NAME = /:(?<![^\s[(>*]:)[a-z][a-z\d_-]{1,60}:(?![\w:`/])/;

/** The reading that is printed above Han characters, or the brackets around it. Its end tag may be left out. */
export const RUBY_ANNOTATION = /<r[pt](?:\s[^<>]*)?>[^<]*(?:<\/r[pt]>)?/;

/** Code whose value is shown in its place, or text that is meant for one kind of output. */
export const INLINE_CHUNK = /`(?:r|\{[a-z]+\})\s[^`]+`|`\{\{<[^`{}]+>\}\}`|`[^`]+`\{=\w+\}/;

/** A footnote that is written where its mark stands. */
export const INLINE_NOTE = /\^\[(?:[^[\]]|\[(?:[^[\]]|\[[^[\]]*\]){0,500}\]){0,5000}\]/;

const CITATION_KEY = /@(?<![\w@/]@)\w+(?:[:.#+/-]\w+)*/;
const CITATIONS_IN_BRACKETS = sequence(/\[[^[\]@]{0,40}/, CITATION_KEY, /[^[\]]{0,300}\](?![({[])/);
const BOOKDOWN_REFERENCE = /\\@ref\([^()]*\)/;
/** Cross-references are written in the same way. */
export const CITATION = anyOf(CITATIONS_IN_BRACKETS, CITATION_KEY, BOOKDOWN_REFERENCE);

export const TEX_ARGUMENT = /\{(?:[^{}]|\{(?:[^{}]|\{[^{}]*\}){0,500}\}){0,500}\}/;
export const TEX_INDEX_TERM = sequence(/\\index[a-z]*/, TEX_ARGUMENT);
const TEX_NAME_WITHOUT_PROSE = anyNameIn('label ref eqref pageref cite citep citet vspace hspace begin end');
const TEX_BREAK = /\\(?:newpage|clearpage|pagebreak|noindent)\b/;
const TEX_MATHS_NAME = /\{(?:equation|align|gather|multline|eqnarray)\*?\}/;
const TEX_MATHS = sequence(/\\begin/, TEX_MATHS_NAME, /[^]{0,2000}?\\end/, TEX_MATHS_NAME);
export const TEX_WITHOUT_PROSE = anyOf(
  TEX_MATHS,
  TEX_INDEX_TERM,
  sequence(/\\/, TEX_NAME_WITHOUT_PROSE, TEX_ARGUMENT),
  TEX_BREAK,
);
