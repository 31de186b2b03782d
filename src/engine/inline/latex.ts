/** The inline syntax of LaTeX. Its labels, citations and paths belong to the whole project, not to one file. */
import { FALSE_CONDITION, NOTE_COMMAND } from '../formats/latex/syntax';
import { type Groups, literally, readerOf, type Rule } from './rules';
import type { Atom, InlineSyntax, SourceDocument } from './syntax';

/** What stands between braces, with groups nested up to `depth` deep in it. */
function groupContent(depth: number): string {
  const nested = depth > 0 ? String.raw`|\{${groupContent(depth - 1)}\}` : '';
  return String.raw`(?:[^{}\\]|\\[^]${nested}){0,5000}`;
}

const CONTENT = groupContent(3);
const ARGUMENTS = String.raw`(?:\[[^\]]{0,500}\]|\{${CONTENT}\})*`;
const FONT_SWITCH = 'em|it|bf|sl|sf|small|itshape|bfseries|kaishu|songti|heiti';

/** These print a name or a year as a part of the sentence. */
const CITATION_IN_WORDS = /cite(?:t|author|year|title)|textcite/;

const NOTE = new RegExp(`^${NOTE_COMMAND}`);

const STYLES: Record<string, string | undefined> = {
  textbf: 'strong',
  emph: 'emphasis',
  textit: 'emphasis',
  sout: 'struck',
};

const SPELT_OUT: Record<string, string | undefined> = {
  '\\': String.raw`\textbackslash{}`,
  '~': String.raw`\textasciitilde{}`,
  '^': String.raw`\textasciicircum{}`,
  '<': String.raw`\textless{}`,
  '>': String.raw`\textgreater{}`,
};
const CHARACTERS = new Map(Object.entries(SPELT_OUT).map(([character, command = '']) => [command, character]));

function unescape(text: string): string {
  return text.replace(
    /\\text[a-z]+\{\}|\\([&%$#_{}])/g,
    (found, plain?: string) => plain ?? CHARACTERS.get(found) ?? found,
  );
}

function escape(text: string): string {
  return text.replace(/[&%$#_{}\\~^<>]/g, (character) => SPELT_OUT[character] ?? `\\${character}`);
}

/** A command that a file defines for itself works only where it is defined alike. */
function commandOf({ whole, name }: Groups, { text }: SourceDocument): Atom {
  const defined = new RegExp(String.raw`\\(?:(?:re)?newcommand\*?|def)\{?${literally(name)}(?![a-zA-Z])(.*)`);
  const isNote = NOTE.test(whole) || (/cite|footnote/.test(name) && !CITATION_IN_WORDS.test(name));
  return { kind: 'other', shown: '', definition: defined.exec(text)?.[1], isNote };
}

const RULES: Rule[] = [
  // Each end of a branch that is printed stays in its place, since the two only work together.
  { pattern: String.raw`${FALSE_CONDITION}[^]*?(?:\\else|\\fi|$)(?![a-zA-Z])|\\fi(?![a-zA-Z])`, isUnseen: true },
  { pattern: String.raw`%[^\r\n]*\s*|\\(?:label|index)\{${CONTENT}\}`, isUnseen: true },
  {
    pattern: String.raw`\\[&%$#_{}]|${[...CHARACTERS.keys()].map(literally).join('|')}`,
    shown: ({ whole }) => unescape(whole),
  },
  { pattern: String.raw`~|\\[ ,]`, shown: () => ' ' },
  {
    pattern: String.raw`\\(?:verb\*?|lstinline)(?<bar>[^\w\s{\[])(?<code>.{0,2000}?)\k<bar>`,
    atom: ({ code }) => ({ kind: 'code', shown: code }),
  },
  {
    pattern: String.raw`\\texttt\{(?<code>${CONTENT})\}`,
    atom: ({ code }) => ({ kind: 'code', shown: unescape(code) }),
  },
  {
    pattern: String.raw`\\(?:href|url)\{(?<address>[^{}]*)\}(?:\{(?<text>${CONTENT})\})?`,
    atom: ({ address, text }) => ({ kind: 'link', shown: unescape(text || address), address: unescape(address) }),
  },
  {
    pattern: String.raw`\$(?<short>(?:[^$\\]|\\[^]){1,2000})\$|\\\((?<long>[^]{1,2000}?)\\\)`,
    atom: ({ short, long }) => ({ kind: 'formula', shown: short || long }),
  },
  {
    pattern: String.raw`(?<open>\\(?<name>textbf|textit|emph|sout|textsc|textsl|underline)\{)${CONTENT}(?<close>\})`,
    style: ({ name, open }) => STYLES[name] ?? open,
  },
  { pattern: String.raw`(?<open>\{\\(?:${FONT_SWITCH}) )${CONTENT}(?<close>\})`, style: ({ open }) => open },
  { pattern: String.raw`(?<name>\\[a-zA-Z@]+)\*?${ARGUMENTS}`, atom: commandOf },
  // An accent with its letter, or a bare group.
  { pattern: String.raw`\\[^](?:\{\w\})?|\{${CONTENT}\}`, atom: () => ({ kind: 'other', shown: '' }) },
];

function write({ kind, shown, address = '' }: Atom): string | undefined {
  if (kind === 'code') return String.raw`\texttt{${escape(shown)}}`;
  if (kind === 'formula') return `$${shown}$`;
  return kind === 'link' ? String.raw`\href{${address.replace(/[%#]/g, '\\$&')}}{${escape(shown)}}` : undefined;
}

/** Striking text out needs a package, which the target may not load. */
const MARKERS = {
  strong: { open: String.raw`\textbf{`, close: '}' },
  emphasis: { open: String.raw`\emph{`, close: '}' },
  struck: undefined,
};

export const latexSyntax: InlineSyntax = {
  read: readerOf(RULES),
  escape,
  write,
  markersOf: (style) => MARKERS[style],
  mapAddresses: (source) => source,
};
