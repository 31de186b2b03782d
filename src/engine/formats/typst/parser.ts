/** Finds the nodes of Typst's markup. Of code it finds only the end, the strings and the content blocks. */
import { anyNameIn, anyOf, groupsOf, sequence } from '../patterns';
import type { Content, Expression, MarkupNode, Sign, Verbatim } from './nodes';

/** Past this, a `#` is plain text, so that no document overflows the stack. */
const DEEPEST_NESTING = 40;

const NAME = /[\p{L}_][\p{L}\p{N}_-]*/u;
const SPACED_LETTER = /(?![\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}])[\p{L}\p{N}]/u;
const COMMENT = /(?<comment>\/\/.*|\/\*)/;
const STRING = /(?<string>"(?:[^"\\]|\\[^]){0,20000}")/;
const RAW = /(?<raw>`+)/;
const MATHS = /(?<maths>\$)/;
const HASH = /(?<hash>#)(?=[\p{L}\p{N}_([{"])/u;
const BRACKET = /(?<open>\[)|(?<close>\])/;
export const ADDRESS = /https?:\/\/(?:[\w!#$%&*+,\-./:;=?@~']|\([^\s()]{0,200}\)){0,2000}(?<![!,.:;?'])/;

const SIGNS: Record<Exclude<Sign['type'], 'comment'>, RegExp | string> = {
  lineBreak: /[\r\n]\s*/,
  address: ADDRESS,
  label: /<[\p{L}\p{N}_][\p{L}\p{N}_.:-]{0,200}>/u,
  reference: /@[\p{L}\p{N}_.:-]{0,200}[\p{L}\p{N}_-](?:\[[^[\]]{0,200}\])?/u,
  escape: /\\(?:u\{[\da-fA-F]{1,6}\}|\S)?|~|---?|-\?/,
  // Inside a word, such a sign is plain text.
  delimiter: `[*_](?!(?<=${SPACED_LETTER.source}.)${SPACED_LETTER.source})`,
};
const SIGN_TYPES = Object.keys(SIGNS) as (keyof typeof SIGNS)[];
const NAMED_SIGNS = SIGN_TYPES.map((type) => `(?<${type}>${sequence(SIGNS[type])})`);

const IN_MARKUP = new RegExp(anyOf(...NAMED_SIGNS, COMMENT, RAW, MATHS, HASH, BRACKET), 'gu');
const IN_MATHS = new RegExp(anyOf(/\\[^]/, COMMENT, STRING, MATHS, HASH), 'gu');
const IN_CODE = new RegExp(anyOf(COMMENT, STRING, RAW, MATHS, /[()[\]{};\r\n]/), 'gu');
const IN_COMMENT = /\/\*|\*\//g;

const NAME_HERE = new RegExp(NAME, 'uy');
const FIELD_OR_NUMBER_HERE = new RegExp(anyOf(sequence(/\./, NAME), /(?<=#)\d+(?:\.\d+)?[a-z%]*/), 'uy');
const ELSE_HERE = /[ \t]*else\b/y;
const SPACES_HERE = /[ \t]*/y;
const RAW_LANGUAGE = /^[\w+-]*/;
const FENCE_LENGTH = 3;
const STATEMENT = new RegExp(`^${anyNameIn('set show let import include')}$`);
const CONTROL_FLOW = new RegExp(`^${anyNameIn('if for while')}$`);

export function isStatement({ name }: Expression): boolean {
  return STATEMENT.test(name);
}

/** Where some code ends: at the end of its line, after its first block, or after the one group that it starts with. */
type CodeEnd = 'line' | 'block' | 'group';

class Parser {
  readonly #text: string;
  #at = 0;
  #depth = 0;

  constructor(text: string) {
    this.#text = text;
  }

  /** Reads up to the end of the text, or else past the bracket that closes the content block. */
  readMarkup(isInBrackets: boolean): Content {
    const content: Content = { start: this.#at, end: this.#text.length, nodes: [] };
    let openBrackets = 0;
    for (let match = this.#next(IN_MARKUP); match; match = this.#next(IN_MARKUP)) {
      const { open, close } = groupsOf(match);
      if (close && isInBrackets && openBrackets === 0) return { ...content, end: match.index };
      if (open) openBrackets++;
      if (close) openBrackets--;
      const node = this.#readNode(match);
      if (node) content.nodes.push(node);
    }
    return content;
  }

  /** Moves past the next match of a global pattern, or else to the end of the text. */
  #next(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = this.#at;
    const match = pattern.exec(this.#text);
    this.#at = match ? pattern.lastIndex : this.#text.length;
    return match;
  }

  /** Moves past what a sticky pattern matches here, and returns it. */
  #take(pattern: RegExp): string {
    pattern.lastIndex = this.#at;
    const taken = pattern.exec(this.#text)?.[0] ?? '';
    this.#at += taken.length;
    return taken;
  }

  /** Reads the rest of the node that a match starts, if it starts one. */
  #readNode(match: RegExpExecArray): MarkupNode | undefined {
    const start = match.index;
    const groups = groupsOf(match);
    if (groups.raw) return this.#readRaw(start, groups.raw);
    if (groups.maths) return this.#readMaths(start);
    if (groups.hash) return this.#depth < DEEPEST_NESTING ? this.#readExpression(start) : undefined;
    if (groups.comment === '/*') this.#skipBlockComment();
    const type = groups.comment ? 'comment' : SIGN_TYPES.find((name) => groups[name]);
    return type && { type, start, end: this.#at };
  }

  #skipBlockComment(): void {
    let openComments = 1;
    while (openComments > 0 && this.#at < this.#text.length) {
      openComments += this.#next(IN_COMMENT)?.[0] === '/*' ? 1 : -1;
    }
  }

  #readRaw(start: number, ticks: string): Verbatim {
    const isEmpty = ticks.length === 2;
    const closing = isEmpty ? this.#at : this.#text.indexOf(ticks, this.#at);
    const inner = { start: this.#at, end: closing < 0 ? this.#text.length : closing };
    if (!isEmpty) this.#at = Math.min(inner.end + ticks.length, this.#text.length);
    const source = this.#text.slice(inner.start, inner.end);
    const isFenced = ticks.length >= FENCE_LENGTH;
    if (isFenced) inner.start += RAW_LANGUAGE.exec(source)?.[0].length ?? 0;
    return { type: 'raw', start, end: this.#at, inner, isBlock: isFenced && /[\r\n]/.test(source) };
  }

  /** A formula is set apart if it has white space at both ends. */
  #readMaths(start: number): Verbatim {
    let match = this.#next(IN_MATHS);
    for (; match && !match.groups?.maths; match = this.#next(IN_MATHS)) this.#readNode(match);
    const inner = { start: start + 1, end: match?.index ?? this.#text.length };
    const isBlock = /^\s\s$/.test(this.#text.charAt(inner.start) + this.#text.charAt(inner.end - 1));
    return { type: 'maths', start, end: this.#at, inner, isBlock };
  }

  #readExpression(start: number): Expression {
    this.#depth++;
    let name = this.#take(NAME_HERE);
    if (name === 'context') {
      this.#take(SPACES_HERE);
      name = this.#take(NAME_HERE);
    }
    const expression: Expression = { type: 'expression', start, end: start, name, contents: [], strings: [] };
    if (isStatement(expression)) this.#readCode(expression, 'line');
    else if (CONTROL_FLOW.test(name)) this.#readBranches(expression);
    else this.#readCalls(expression);
    if (this.#text[this.#at] === ';') this.#at++;
    expression.end = this.#at;
    this.#depth--;
    return expression;
  }

  #readBranches(expression: Expression): void {
    do this.#readCode(expression, 'block');
    while (this.#take(ELSE_HERE));
  }

  /** Fields, arguments and content blocks belong to the expression for as long as they touch it. */
  #readCalls(expression: Expression): void {
    const startsWithValue = expression.name === '' && /[{"]/.test(this.#text.charAt(this.#at));
    if (startsWithValue) this.#readCode(expression, 'group');
    for (let before = -1; before < this.#at;) {
      before = this.#at;
      if (/[([]/.test(this.#text.charAt(this.#at))) this.#readCode(expression, 'group');
      else this.#take(FIELD_OR_NUMBER_HERE);
    }
  }

  #readCode(expression: Expression, codeEnd: CodeEnd): void {
    let openGroups = 0;
    for (let match = this.#next(IN_CODE); match; match = this.#next(IN_CODE)) {
      const [token] = match;
      if (openGroups === 0 && /^[)\]};\r\n]/.test(token)) {
        this.#at = match.index;
        return;
      }
      if (token === '(' || token === '{') openGroups++;
      else if (token === ')' || token === '}') openGroups--;
      else this.#readInCode(match, expression);
      const hasEndedBlock = token === '[' || token === '}';
      if (openGroups === 0 && (codeEnd === 'group' || (codeEnd === 'block' && hasEndedBlock))) return;
    }
  }

  #readInCode(match: RegExpExecArray, { contents, strings }: Expression): void {
    if (match[0] === '[') contents.push(this.readMarkup(true));
    else if (match.groups?.string) strings.push({ start: match.index + 1, end: this.#at - 1 });
    else this.#readNode(match);
  }
}

export function parseTypst(text: string): Content {
  return new Parser(text).readMarkup(false);
}
