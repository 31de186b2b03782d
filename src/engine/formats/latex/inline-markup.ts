import type { Markup } from '../../text/markup';
import { WEB_ADDRESS } from '../markup';
import { anyOf, groupsOf, sequence } from '../patterns';
import { isRunningText } from '../running-text';
import { ACCENTS, hiddenArgumentsOf, PLURAL_COMMAND, printsOwnName, QUANTITY_COMMANDS, SYMBOLS } from './commands';
import { Pairs } from './pairs';
import { printedQuantity, shownForFormula } from './quantities';
import { COMMENT, FALSE_CONDITION, INLINE_VERBATIM, NOTE_COMMAND, OPTIONS, WITH_ADDRESS } from './syntax';

const ACCENT_COMMAND = /\\(?<accent>['`^"~=.]|[cvuHr](?=[{ ]))/;
const ACCENTED_LETTER = sequence(ACCENT_COMMAND, /[{ ]?\\?(?<letter>[a-zA-Z])\}?/);
const MATHS = /\$(?<maths>(?:[^$\\]|\\[^]){1,2000})\$|\\\((?<longMaths>(?:[^\\]|\\[^()]){1,2000})\\\)/;
const COMMAND = /\\(?<name>[a-zA-Z@]+)\*?/;
const LINE_BREAK = /\\\\\*?(?:\[[^\]]{1,20}\])?/;
const TIE = /~/;
const BETWEEN_ARGUMENTS = /\}\{/;
const ESCAPE = /\\(?<escaped>[^])/;
const DASH = /(?<dash>---?)/;
const BRACE = /[{}]/;
const INLINE = new RegExp(
  anyOf(
    INLINE_VERBATIM,
    WITH_ADDRESS,
    sequence(COMMENT, /\s*/),
    ACCENTED_LETTER,
    `(?<note>${NOTE_COMMAND})`,
    `(?<falseCondition>${FALSE_CONDITION})`,
    MATHS,
    COMMAND,
    `(?<space>${anyOf(LINE_BREAK, TIE, BETWEEN_ARGUMENTS)})`,
    ESCAPE,
    DASH,
    BRACE,
    WEB_ADDRESS,
  ),
  'g',
);
const OPTIONS_HERE = new RegExp(OPTIONS, 'y');

const PRINTED_WHEN_ESCAPED = '%&$#_{}';
/** A hyphenation point and an italic correction. */
const INVISIBLE_WHEN_ESCAPED = '-/';

function shownForEscape(character: string): string {
  if (PRINTED_WHEN_ESCAPED.includes(character)) return character;
  return INVISIBLE_WHEN_ESCAPED.includes(character) ? '' : ' ';
}

/** Finds the markup in the source of one block. */
class MarkupReader {
  readonly #source: string;
  readonly #pairs: Pairs;
  /** Where the markup that is being read ends, so far. */
  #end = 0;

  constructor(source: string) {
    this.#source = source;
    this.#pairs = new Pairs(source);
  }

  read(): Markup[] {
    const markup: Markup[] = [];
    for (let match = this.#next(); match; match = this.#next()) {
      this.#end = INLINE.lastIndex;
      const shown = this.#readRest(match);
      markup.push({ start: match.index, end: this.#end, shown });
    }
    return markup;
  }

  #next(): RegExpExecArray | null {
    INLINE.lastIndex = this.#end;
    return INLINE.exec(this.#source);
  }

  /** Moves past whatever belongs to the match, and returns what a reader sees of it all. */
  #readRest(match: RegExpExecArray): string {
    const { code, accent, letter, maths, longMaths, name, escaped, dash, space, note, falseCondition } =
      groupsOf(match);
    if (name) return this.#readCommand(name);
    if (accent && letter) return letter + ACCENTS[accent];
    if (escaped) return shownForEscape(escaped);
    if (dash) return dash === '--' ? '–' : '—';
    const formula = maths ?? longMaths;
    if (formula) return shownForFormula(formula);
    if (note) this.#readArgument();
    if (falseCondition) this.#end = this.#pairs.branchEnd(match.index) ?? this.#end;
    return space ? ' ' : (code ?? '');
  }

  #readCommand(name: string): string {
    const joiners = QUANTITY_COMMANDS.get(name);
    if (joiners) return joiners.map((joiner) => joiner + printedQuantity(this.#readArgument())).join('');
    if (PLURAL_COMMAND.test(name)) return `${this.#readArgument()}s`;
    const hiddenCount = hiddenArgumentsOf(name);
    if (hiddenCount === undefined) return SYMBOLS.get(name) ?? this.#readUnknownCommand(name);
    this.#skipOptions();
    for (let i = 0; i < hiddenCount; i++) this.#readArgument();
    return SYMBOLS.get(name) ?? '';
  }

  /** Its arguments stay as prose, but for options that are only settings. */
  #readUnknownCommand(name: string): string {
    const options = this.#optionsHere();
    if (options.includes('=') && !isRunningText(options)) this.#end += options.length;
    const hasArgument = options !== '' || (this.#source[this.#end] === '{' && this.#source[this.#end + 1] !== '}');
    return !hasArgument && printsOwnName(name) ? name : '';
  }

  /** Moves past any options and the argument after them, and returns what is in its braces. */
  #readArgument(): string {
    this.#skipOptions();
    const start = this.#end;
    this.#end = this.#pairs.groupEnd(start) ?? start;
    return this.#end > start ? this.#source.slice(start + 1, this.#end - 1) : '';
  }

  #skipOptions(): void {
    this.#end += this.#optionsHere().length;
  }

  #optionsHere(): string {
    if (this.#source[this.#end] !== '[') return '';
    OPTIONS_HERE.lastIndex = this.#end;
    return OPTIONS_HERE.exec(this.#source)?.[0] ?? '';
  }
}

export function inlineMarkup(source: string): Markup[] {
  return new MarkupReader(source).read();
}
