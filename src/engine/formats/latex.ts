import { addBlock, type Block, type Format } from './format';
import { markupBy, URL_PATTERN } from './lines';

/** An argument, with groups nested up to `depth` deep in it. */
function group(depth: number): string {
  return `\\{(?:[^{}\\\\]|\\\\[^]${depth > 0 ? `|${group(depth - 1)}` : ''}){0,2000}\\}`;
}

const GROUP = group(3);
const OPTIONS = '(?:\\[[^\\]]{0,500}\\])*';
/** A group that starts with a change of font is text, not an argument. */
const STYLED = '\\{\\\\(?:em|it|bf|sl|sf|small|itshape|bfseries|kaishu|songti)(?![a-z])';
const VERB = '\\\\(?:verb\\*?|lstinline)(?<bar>[^\\w\\s{[])(?<code>.{0,2000}?)\\k<bar>';

const NOT_PROSE =
  /^(?:[vV]erbatim|lstlisting|minted|alltt|comment|Shaded|Highlighting|equation|align|alignat|flalign|gather|multline|eqnarray|displaymath|math|tikzpicture|picture|algorithm|algorithmic|thebibliography|CSLReferences|filecontents)\*?$/;
const TABLE = /^(?:tabular[xy*]?|longtable|tabu|tblr)$/;

/** What parts paragraphs. Escapes, comments, verbatim text and inline maths are matched so that nothing in them does. */
const STRUCTURE = new RegExp(
  [
    '%[% \\t]*duplens-[^\\r\\n]*',
    `(?<passed>${VERB}|\\\\[%&$]|%[^\\r\\n]*|\\$(?:[^$%\\\\\\r\\n]|\\\\.){1,2000}\\$)`,
    `\\\\begin\\{(?<begin>[^{}]{1,60})\\}(?:(?<=\\{(?:quote|quotation|abstract|center)\\})|(?:${OPTIONS}(?!${STYLED})${GROUP})*${OPTIONS})`,
    '\\\\end\\{(?<end>[^{}]{1,60})\\}',
    `\\\\(?<command>part|chapter|(?:sub)*section|(?:sub)?paragraph|title|caption)\\*?${OPTIONS}(?<title>${GROUP})`,
    '(?<cell>&|\\\\\\\\|\\\\tabularnewline)',
    '(?<maths>\\\\\\[|\\$\\$)',
    `\\\\(?:item${OPTIONS}|par|tightlist|maketitle|newpage|clearpage|(?:top|mid|bottom)rule|hline|end(?:first)?head)(?![a-zA-Z])`,
    `\\\\(?:(?:re)?newcommand|providecommand|(?:re)?newenvironment|def|usepackage|documentclass|setlength)(?![a-zA-Z])\\*?(?:\\\\[a-zA-Z@]+[#\\d]*)?(?:${OPTIONS}${GROUP})+`,
    '(?:\\r\\n|\\r(?!\\n)|\\n)[ \\t]*(?=[\\r\\n])',
  ].join('|'),
  'g',
);

const MATHS_END = /\$\$|\\\]|\n[ \t\r]*\n/g;
/** Some classes take the abstract in the preamble. */
const BODY = /^[ \t]*\\(?:begin\{(?:document|[a-z]*abstract\*?)\}|[a-z]*abstract\{)/m;

function blocks(text: string): Block[] {
  const found: Block[] = [];
  let from = /^[ \t]*\\begin\{document\}/m.test(text) ? text.search(BODY) : 0;
  let [tables, isEmpty] = [0, true];
  const skipPast = (closing: string): void => {
    const at = text.indexOf(closing, STRUCTURE.lastIndex);
    STRUCTURE.lastIndex = at < 0 ? text.length : at + closing.length;
  };
  // Maths holds no empty line, so a sign that is never closed costs one paragraph.
  const skipMaths = (closing: string): void => {
    MATHS_END.lastIndex = STRUCTURE.lastIndex;
    let end = MATHS_END.exec(text);
    while (end?.[0].trim() && end[0] !== closing) end = MATHS_END.exec(text);
    STRUCTURE.lastIndex = end ? MATHS_END.lastIndex : text.length;
  };
  STRUCTURE.lastIndex = from;
  for (let token; (token = STRUCTURE.exec(text));) {
    const { passed, begin, end, command, title = '', cell, maths } = token.groups as Record<string, string | undefined>;
    if (passed ?? (cell && tables === 0)) {
      // A comment above a paragraph is not a part of it.
      isEmpty &&= token[0].startsWith('%') && !text.slice(from, token.index).trim();
      if (isEmpty) from = STRUCTURE.lastIndex;
      continue;
    }
    addBlock(found, text, from, token.index);
    if (command)
      addBlock(found, text, STRUCTURE.lastIndex - title.length + 1, STRUCTURE.lastIndex - 1, command !== 'caption');
    if (maths) skipMaths(maths === '$$' ? maths : '\\]');
    if (begin && NOT_PROSE.test(begin)) skipPast(`\\end{${begin}}`);
    if (end === 'document') return found;
    if (TABLE.test(begin ?? end ?? '')) tables = Math.max(tables + (begin ? 1 : -1), 0);
    [from, isEmpty] = [STRUCTURE.lastIndex, true];
  }
  addBlock(found, text, from, text.length);
  return found;
}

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

const INLINE = new RegExp(
  [
    VERB,
    '%[^\\r\\n]*\\s*',
    '\\\\(?<accent>[\'`^"~=.]|[cvuHr](?=[{ ]))[{ ]?\\\\?(?<letter>[a-zA-Z])\\}?',
    // Commands whose first argument is no prose
    `~?\\\\(?:[a-zA-Z]{0,8}cite[a-zA-Z]{0,8}|[a-zA-Z]{0,5}ref|label|url|includegraphics|input|include|index|[hv]space|hypertarget|(?:text)?color|bibliography(?:style)?|hyperlink|ensuremath)(?![a-zA-Z])\\*?${OPTIONS}(?:${GROUP})?`,
    '(?<maths>\\$[^$]{1,2000}\\$|\\\\\\((?:[^\\\\]|\\\\[^()]){1,2000}\\\\\\))',
    '\\\\(?<name>[a-zA-Z@]+)\\*?',
    '\\\\(?<escaped>[^])',
    '(?<space>~)|[{}]',
    URL_PATTERN,
  ].join('|'),
  'g',
);

function shownFor({ groups = {} }: RegExpExecArray): string {
  const { code, accent, letter = '', maths, name, escaped, space } = groups as Record<string, string | undefined>;
  if (accent) return letter + ACCENTS[accent];
  if (name) return SYMBOLS.get(name) ?? '';
  if (escaped) return /[%&$#_{}]/.test(escaped) ? escaped : /[-/]/.test(escaped) ? '' : ' ';
  return code ?? ((maths ?? space) ? ' ' : '');
}

export const latex: Format = {
  name: 'latex',
  extensions: ['.tex', '.ltx'],
  languageIds: ['latex', 'tex'],
  blocks,
  markup: (source) => markupBy(INLINE, source, shownFor),
  comments: /\\begin\{(verbatim|lstlisting|minted)\}[^]*?\\end\{\1\}|\\%|(?<comment>%.*)/g,
  escape: (prose) => prose.replace(/[&%#_]/g, '\\$&'),
  tidy: (prose) => prose.replace(/``|''/g, '"'),
};
