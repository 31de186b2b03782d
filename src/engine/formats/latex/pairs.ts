import { anyNameIn, anyOf, groupsOf, sequence } from '../patterns';
import { COMMENT, INLINE_VERBATIM, NAME_END, WITH_ADDRESS } from './syntax';

const ESCAPE = /\\[^]/;
const BRACES = new RegExp(anyOf(WITH_ADDRESS, INLINE_VERBATIM, ESCAPE, COMMENT, /(?<open>\{)|(?<close>\})/), 'g');

/** These start as a condition does, and have no `\fi`. A command that takes its branches in braces has none either. */
const NOT_A_CONDITION = anyOf(/\\newif\s*\\if[a-zA-Z]*/, sequence(/\\/, anyNameIn('iff ifthenelse'), NAME_END));
const CONDITION = /(?<open>\\if[a-zA-Z@]*(?![a-zA-Z@{]))/;
const BRANCH_END = sequence(/\\(?:(?<close>fi)|(?<otherwise>else))/, NAME_END);
const CONDITIONS = new RegExp(anyOf(NOT_A_CONDITION, CONDITION, BRANCH_END, ESCAPE, COMMENT), 'g');

/** Finds where the groups and the conditions of a text end, however long or deeply nested they are. */
export class Pairs {
  readonly #text: string;
  /** The offsets of those that never end. Without this, each of them would search the rest of the text again. */
  #unclosed: Set<number> | undefined;

  constructor(text: string) {
    this.#text = text;
  }

  /** The offset after the brace that closes the one at `start`. Nothing if none opens there, or none closes it. */
  groupEnd(start: number): number | undefined {
    return this.#text[start] === '{' ? this.#endOf(BRACES, start) : undefined;
  }

  /** The offset after the `\else` or the `\fi` of the condition at `start`. */
  branchEnd(start: number): number | undefined {
    return this.#endOf(CONDITIONS, start);
  }

  #endOf(signs: RegExp, start: number): number | undefined {
    if (this.#unclosed?.has(start)) return undefined;
    const opened = [start];
    signs.lastIndex = start + 1;
    for (let sign = signs.exec(this.#text); sign; sign = signs.exec(this.#text)) {
      const { open, close, otherwise } = groupsOf(sign);
      if (open) opened.push(sign.index);
      if (close || (otherwise && opened.length === 1)) opened.pop();
      if (opened.length === 0) return signs.lastIndex;
    }
    this.#unclosed ??= new Set();
    for (const offset of opened) this.#unclosed.add(offset);
    return undefined;
  }
}
