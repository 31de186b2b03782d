/** What LaTeX's own commands print, and those of common packages. The arguments of any other are prose. */
import { namesIn } from '../patterns';

/** The combining character for each accent command. */
export const ACCENTS: Record<string, string> = {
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

/** What a command shows. */
export const SYMBOLS = new Map(
  Object.entries({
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
    qquad: ' ',
    hfill: ' ',
    linebreak: ' ',
    space: ' ',
    xspace: ' ',
    slash: '/',
    textunderscore: '_',
    textdegree: '°',
    textpercent: '%',
    pounds: '£',
    euro: '€',
    S: '§',
    O: 'Ø',
    AA: 'Å',
    L: 'Ł',
    i: 'i',
    eg: 'e.g.',
    ie: 'i.e.',
    etal: 'et al.',
  }),
);

const CAPITALISED = /^[A-Z][a-zA-Z]+$/;
/** The capitalised commands that only set the page, or an algorithm. */
const LAYOUT_NAME = /^(?:Large|LARGE|Huge|Centering|Ragged|Float|Needspace|Kw|Set|State|End|Else|Dont)|Spacing$/;

/** Authors define a macro for a name that they often write, such as `\OpenCL`. It nearly always prints its own name. */
export function printsOwnName(name: string): boolean {
  return CAPITALISED.test(name) && !LAYOUT_NAME.test(name);
}

function withCount(count: number, names: string): [string, number][] {
  return namesIn(names).map((name) => [name, count]);
}

const HIDDEN_ARGUMENTS = new Map([
  ...withCount(0, 'hyperref footnotemark linebreak pagebreak makebox framebox'),
  ...withCount(
    1,
    `includegraphics includepdf input include subfile lstinputlisting index glsadd hspace vspace phantom hphantom
    vphantom hypertarget hyperlink color textcolor colorbox rowcolor cellcolor bibliography bibliographystyle
    addbibresource ensuremath parbox raisebox scalebox rotatebox pagestyle thispagestyle pagenumbering stepcounter
    cline cmidrule hypersetup tikzset lstset captionsetup sisetup graphicspath selectlanguage foreignlanguage
    mintinline zihao markright`,
  ),
  ...withCount(
    2,
    `multicolumn multirow resizebox fontsize setcounter addtocounter addtolength rule fcolorbox markboth nomenclature
    inputminted crefrange Crefrange newglossaryentry addtocontents`,
  ),
  ...withCount(3, 'addcontentsline definecolor newacronym'),
]);
const CITATION_OR_REFERENCE = /cite|^[a-z]{0,5}(?:ref|label)$/i;

/** Books define their own commands for the index, such as `\indexsee{term}{other}`. */
const INDEX_ENTRY = /^index./;
const MOST_INDEX_ARGUMENTS = 3;
/** These print the plural of an abbreviation or a term. */
export const PLURAL_COMMAND = /^(?:ac[slf]?p|glspl)$/i;

/** How many of a command's first arguments are not prose, besides its options. Nothing for an unknown command. */
export function hiddenArgumentsOf(name: string): number | undefined {
  if (INDEX_ENTRY.test(name)) return MOST_INDEX_ARGUMENTS;
  return HIDDEN_ARGUMENTS.get(name) ?? (CITATION_OR_REFERENCE.test(name) ? 1 : undefined);
}

/** The commands of siunitx, each with what it prints before each of its arguments. */
export const QUANTITY_COMMANDS = new Map(
  Object.entries({
    num: [''],
    ang: [''],
    si: [' '],
    unit: [' '],
    SI: ['', ' '],
    qty: ['', ' '],
    SIlist: ['', ' '],
    qtylist: ['', ' '],
    numrange: ['', ' to '],
    SIrange: ['', ' to ', ' '],
    qtyrange: ['', ' to ', ' '],
  }),
);
