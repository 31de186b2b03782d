import type { Markup } from '../../text/markup';
import { markupBy, WEB_ADDRESS } from '../markup';
import { anyNameIn, anyOf, groupsOf, optional, sequence } from '../patterns';
import { COMMENT, GROUP, INLINE_VERBATIM, NAME_END, OPTIONAL_STAR, OPTIONS } from './syntax';

/** The combining character for each accent command. */
const ACCENTS: Record<string, string> = {
  "'": '\u0301',
  '`': '\u0300',
  '^': '\u0302',
  '"': '\u0308',
  '~': '\u0303',
  '=': '\u0304',
  '.': '\u0307',
  c: '\u0327',
  v: '\u030c',
  u: '\u0306',
  H: '\u030b',
  r: '\u030a',
};

/** What a command shows. Any other shows nothing. */
const SYMBOLS = new Map(
  Object.entries({
    LaTeX: 'LaTeX',
    TeX: 'TeX',
    ss: 'ß',
    o: 'ø',
    ae: 'æ',
    oe: 'œ',
    aa: 'å',
    l: 'ł',
    ldots: '…',
    dots: '…',
    textless: '<',
    textgreater: '>',
    textbar: '|',
    textbackslash: '\\',
    textquotesingle: "'",
    textasciitilde: '~',
    textasciicircum: '^',
    textendash: '–',
    textemdash: '—',
    quad: ' ',
    newline: ' ',
    footnote: ' ',
  }),
);

const ACCENT_COMMAND = /\\(?<accent>['`^"~=.]|[cvuHr](?=[{ ]))/;
const ACCENTED_LETTER = sequence(ACCENT_COMMAND, /[{ ]?\\?(?<letter>[a-zA-Z])\}?/);

const CITATION_NAME = /[a-zA-Z]{0,8}cite[a-zA-Z]{0,8}/;
const REFERENCE_NAME = /[a-zA-Z]{0,5}ref/;
const OTHER_NAME_WITHOUT_PROSE = anyNameIn(`
  label url includegraphics input include index hspace vspace hypertarget color textcolor bibliography
  bibliographystyle hyperlink ensuremath`);
/** A command whose first argument is not prose, with that argument and any tie before it. */
const COMMAND_WITHOUT_PROSE = sequence(
  /~?\\/,
  anyOf(CITATION_NAME, REFERENCE_NAME, OTHER_NAME_WITHOUT_PROSE),
  NAME_END,
  OPTIONAL_STAR,
  OPTIONS,
  optional(GROUP),
);

const MATHS = /(?<maths>\$[^$]{1,2000}\$|\\\((?:[^\\]|\\[^()]){1,2000}\\\))/;
const COMMAND = /\\(?<name>[a-zA-Z@]+)\*?/;
const ESCAPE = /\\(?<escaped>[^])/;
const TIE = /(?<tie>~)/;
const BRACE = /[{}]/;
const INLINE = new RegExp(
  anyOf(
    INLINE_VERBATIM,
    sequence(COMMENT, /\s*/),
    ACCENTED_LETTER,
    COMMAND_WITHOUT_PROSE,
    MATHS,
    COMMAND,
    ESCAPE,
    TIE,
    BRACE,
    WEB_ADDRESS,
  ),
  'g',
);

const PRINTED_WHEN_ESCAPED = '%&$#_{}';
/** A hyphenation point and an italic correction. */
const INVISIBLE_WHEN_ESCAPED = '-/';

function shownForEscape(character: string): string {
  if (PRINTED_WHEN_ESCAPED.includes(character)) return character;
  return INVISIBLE_WHEN_ESCAPED.includes(character) ? '' : ' ';
}

function shownFor(match: RegExpExecArray): string {
  const { code, accent, letter, maths, name, escaped, tie } = groupsOf(match);
  if (accent && letter) return letter + ACCENTS[accent];
  if (name) return SYMBOLS.get(name) ?? '';
  if (escaped) return shownForEscape(escaped);
  if (maths || tie) return ' ';
  return code ?? '';
}

export function inlineMarkup(source: string): Markup[] {
  return markupBy(INLINE, source, shownFor);
}
