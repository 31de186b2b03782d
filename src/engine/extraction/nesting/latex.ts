import { anyOf, groupsOf } from '../../formats/patterns';
import type { Nesting } from './nesting';

const VERBATIM_START = /\\begin\{(?<verbatim>[vV]erbatim\*?|lstlisting|minted|comment)\}/;
const INLINE_VERBATIM = /\\verb\*?(?<bar>[^a-zA-Z]).*?\k<bar>/;
const BEGINNING = /\\begin\s*\{(?<begun>[^}]*)\}/;
const ENDING = /\\end\s*\{[^}]*\}/;
/** The last three are a conditional, an escaped character and a comment. */
const TOKEN = new RegExp(
  anyOf(VERBATIM_START, INLINE_VERBATIM, BEGINNING, ENDING, /[{}]/, /\\(?:iffalse|iftrue|fi)\b/, /\\./, /%.*/),
  'g',
);
const OPENER = /^(?:\{|\\iffalse|\\iftrue)$/;
const CLOSER = /^(?:\}$|\\end)/;

/** Follows the environments, braces and conditionals that are open, line by line. */
export class OpenGroups {
  /** An environment has its name here, and any other group its opening token. */
  readonly names: string[] = [];
  hasClosedTooMany = false;
  #verbatimEnd: string | undefined;

  read(line: string): void {
    if (this.#verbatimEnd && !line.includes(this.#verbatimEnd)) return;
    const rest = this.#verbatimEnd ? line.slice(line.indexOf(this.#verbatimEnd)) : line;
    this.#verbatimEnd = undefined;
    for (const match of rest.matchAll(TOKEN)) {
      const [token] = match;
      const { verbatim, begun } = groupsOf(match);
      const name = verbatim ?? begun;
      if (name !== undefined || OPENER.test(token)) this.names.push(name ?? token);
      else if (CLOSER.test(token) || (token === '\\fi' && this.names.at(-1)?.startsWith('\\if'))) this.#close();
      if (verbatim && !rest.includes(`\\end{${verbatim}}`)) {
        this.#verbatimEnd = `\\end{${verbatim}}`;
        return;
      }
    }
  }

  #close(): void {
    const closed = this.names.pop();
    if (closed === undefined) this.hasClosedTooMany = true;
  }
}

export function groupsAfter(lines: readonly string[]): OpenGroups {
  const groups = new OpenGroups();
  for (const line of lines) groups.read(line);
  return groups;
}

function linesInGroups(lines: readonly string[]): boolean[] {
  const groups = new OpenGroups();
  return lines.map((line) => {
    const isEnclosed = groups.names.some((name) => name !== 'document');
    groups.read(line);
    return isEnclosed;
  });
}

export const latexNesting: Nesting = { enclosedLines: linesInGroups, startsItem: () => false };
