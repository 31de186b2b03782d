import { BlockList } from '../block-list';
import type { Block, BodyKind } from '../format';
import { anyNameIn, anyOf, groupsOf, optional, sequence } from '../patterns';
import { isRunningText } from '../running-text';
import { Pairs } from './pairs';
import {
  COMMENT,
  FALSE_CONDITION,
  GROUP,
  INLINE_VERBATIM,
  NAME_END,
  NOTE_COMMAND,
  OPTIONAL_STAR,
  OPTIONS,
  WITH_ADDRESS,
} from './syntax';

const DIRECTIVE_COMMENT = /%[% \t]*duplens-[^\r\n]*/;
const ESCAPED_SIGN = /\\[%&$]/;
const INLINE_MATHS = /\$(?:[^$%\\\r\n]|\\.){1,2000}\$/;
/** These are matched so that nothing in them is taken for the end of a block. */
const WITHIN_BLOCK = `(?<withinBlock>${anyOf(INLINE_VERBATIM, WITH_ADDRESS, ESCAPED_SIGN, COMMENT, INLINE_MATHS)})`;

/** A group that starts with a change of font is text, not an argument. */
const NOT_STYLED_TEXT = /(?!\{\\(?:em|it|bf|sl|sf|small|itshape|bfseries|kaishu|songti)(?![a-z]))/;
const ARGUMENTS = sequence(`(?:${sequence(OPTIONS, NOT_STYLED_TEXT, GROUP)})*`, OPTIONS);
const TAKES_NO_ARGUMENTS = /(?<=\{(?:quote|quotation|abstract|center)\})/;
const BEGIN = sequence(/\\begin ?\{(?<begin>[^{}]{1,60})\}/, anyOf(TAKES_NO_ARGUMENTS, `(?<settings>${ARGUMENTS})`));
const GROUPS = new RegExp(GROUP, 'g');
const END = /\\end ?\{(?<end>[^{}]{1,60})\}/;

const TITLE_COMMAND = /\\(?<command>part|chapter|(?:sub)*section|(?:sub)?paragraph|title|caption)/;
const TITLE = sequence(TITLE_COMMAND, OPTIONAL_STAR, OPTIONS, / ?/, `(?<title>${GROUP})`);
const COMMANDS_BY_LEVEL = [
  'title',
  'part',
  'chapter',
  'section',
  'subsection',
  'subsubsection',
  'paragraph',
  'subparagraph',
];

const CELL_BREAK = /(?<cellBreak>&|\\\\|\\tabularnewline)/;
const DISPLAY_MATHS = /(?<maths>\\\[|\$\$)/;
const BREAK_NAME = anyNameIn(
  'par tightlist maketitle newpage clearpage toprule midrule bottomrule hline endhead endfirsthead',
);
const BREAK_COMMAND = sequence(/\\/, anyOf(sequence('item', OPTIONS), BREAK_NAME), NAME_END);

const DEFINITION_NAME = anyNameIn(
  'newcommand renewcommand providecommand newenvironment renewenvironment def usepackage documentclass setlength',
);
const DEFINED_MACRO = /\\[a-zA-Z@]+[#\d]*/;
const DEFINITION = sequence(
  /\\/,
  DEFINITION_NAME,
  NAME_END,
  OPTIONAL_STAR,
  optional(DEFINED_MACRO),
  `(?:${sequence(OPTIONS, GROUP)})+`,
);
const EMPTY_LINE = /(?:\r\n|\r(?!\n)|\n)[ \t]*(?=[\r\n])/;

const TOKEN = new RegExp(
  anyOf(
    DIRECTIVE_COMMENT,
    WITHIN_BLOCK,
    BEGIN,
    END,
    TITLE,
    `(?<note>${NOTE_COMMAND})`,
    `(?<falseCondition>${FALSE_CONDITION})`,
    CELL_BREAK,
    DISPLAY_MATHS,
    BREAK_COMMAND,
    DEFINITION,
    EMPTY_LINE,
  ),
  'g',
);

const ENVIRONMENT_WITHOUT_PROSE = new RegExp(
  sequence(
    /^/,
    anyNameIn(`
      verbatim Verbatim lstlisting minted alltt comment Shaded Highlighting equation align alignat flalign gather
      multline eqnarray displaymath math tikzpicture picture algorithmic thebibliography CSLReferences filecontents
      [BL]Verbatim spverbatim [a-z]+code IEEEeqnarray dmath mathpar[a-z]* prooftree tikzcd circuitikz pspicture
      forest CCSXML`),
    OPTIONAL_STAR,
    /$/,
  ),
);
const CODE_ENVIRONMENT = /^(?:(?:[BL]?V|v|spv)erbatim|lstlisting|minted|alltt|[a-z]+code)\*?$/;
const TABLE = /^(?:tabular[xy*]?|longtable|xltabular|supertabular|tabu|(?:long)?tblr)$/;
const LIST = /^(?:itemize|enumerate|description)\*?$/;

const HOLDS_EMPTY_LINE = new RegExp(EMPTY_LINE);
const NOTE_COMMANDS = new RegExp(NOTE_COMMAND, 'g');
const MATHS_END = /\$\$|\\\]|(?<emptyLine>\n[ \t\r]*\n)/g;
const DOCUMENT_BEGIN = /^[ \t]*\\begin\{document\}/m;
/** Some classes take the abstract in the preamble. */
const BODY_BEGIN = /^[ \t]*\\(?:begin\{(?:document|[a-z]*abstract\*?)\}|[a-z]*abstract\{)/m;

function levelOf(command: string): number {
  const index = COMMANDS_BY_LEVEL.indexOf(command);
  // A document may define sections below \subsubsection.
  return (index < 0 ? COMMANDS_BY_LEVEL.indexOf('paragraph') : index) + 1;
}

/** Finds the blocks of a LaTeX document: the stretches between the tokens that end one. */
export class LatexReader {
  readonly #text: string;
  readonly #isNested: boolean;
  readonly #blocks: BlockList;
  readonly #pairs: Pairs;
  /** Where the search for the next token starts. */
  #at: number;
  #blockStart: number;
  /** Whether the open block may still hold nothing but comments. */
  #isBlockEmpty = true;
  #openTables = 0;
  /** One for each open list or table, outermost first. */
  readonly #kinds: BodyKind[] = [];

  /** `isNested` is for the text of a note or a title. */
  constructor(text: string, isNested = false) {
    this.#text = text;
    this.#isNested = isNested;
    this.#blocks = new BlockList(text);
    this.#pairs = new Pairs(text);
    this.#at = DOCUMENT_BEGIN.test(text) ? text.search(BODY_BEGIN) : 0;
    this.#blockStart = this.#at;
  }

  read(): BlockList {
    let token = this.#next(TOKEN);
    for (; token && token.groups?.end !== 'document'; token = this.#next(TOKEN)) this.#take(token);
    this.#endBlock(token?.index ?? this.#text.length);
    return this.#blocks.sorted();
  }

  #take(token: RegExpExecArray): void {
    const { withinBlock, cellBreak, note, falseCondition } = groupsOf(token);
    if (note) {
      this.#readNote();
    } else if (falseCondition) {
      this.#skipFalseBranch(token.index);
    } else if (withinBlock || (cellBreak && this.#openTables === 0)) {
      this.#passOver(token.index, token[0].startsWith('%'));
    } else {
      this.#endBlock(token.index);
      this.#readStructure(token);
      this.#startBlock();
    }
  }

  /** Moves past the next match of a global pattern, or else to the end of the text. */
  #next(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = this.#at;
    const match = pattern.exec(this.#text);
    this.#at = match ? pattern.lastIndex : this.#text.length;
    return match;
  }

  /** What is hidden above a paragraph, such as a comment, is not a part of it. */
  #passOver(start: number, isHidden: boolean): void {
    this.#isBlockEmpty &&= isHidden && !this.#text.slice(this.#blockStart, start).trim();
    if (this.#isBlockEmpty) this.#blockStart = this.#at;
  }

  /** The note's paragraphs are blocks of their own, inside the block that holds the note. */
  #readNote(): void {
    this.#isBlockEmpty = false;
    const end = this.#pairs.groupEnd(this.#at);
    if (end === undefined) return;
    const start = this.#at + 1;
    if (!this.#isNested) this.#blocks.addShifted(this.#blocksBetween(start, end - 1), start);
    this.#at = end;
  }

  #blocksBetween(start: number, end: number): Block[] {
    return new LatexReader(this.#text.slice(start, end), true).read().all;
  }

  /** A branch with several paragraphs stands between two blocks. A shorter one may be a part of a sentence. */
  #skipFalseBranch(start: number): void {
    const end = this.#pairs.branchEnd(start);
    if (end === undefined) return;
    this.#at = end;
    if (!HOLDS_EMPTY_LINE.test(this.#text.slice(start, end))) {
      this.#passOver(start, true);
      return;
    }
    this.#endBlock(start);
    this.#startBlock();
  }

  #startBlock(): void {
    this.#blockStart = this.#at;
    this.#isBlockEmpty = true;
  }

  #endBlock(end: number): void {
    this.#blocks.add(this.#blockStart, end, this.#kinds.at(-1) ?? 'paragraph');
  }

  #readStructure(token: RegExpExecArray): void {
    const { begin, settings = '', end, command, title, maths } = groupsOf(token);
    if (begin) this.#enter(begin, settings);
    else if (end) this.#leave(end);
    else if (command && title) this.#addTitle(command, title);
    else if (maths) this.#skipMaths(maths === '$$' ? '$$' : '\\]');
  }

  #enter(environment: string, settings: string): void {
    if (ENVIRONMENT_WITHOUT_PROSE.test(environment)) {
      this.#skipEnvironment(environment);
    } else if (TABLE.test(environment)) {
      this.#openTables++;
      this.#kinds.push('tableCell');
    } else if (LIST.test(environment)) {
      this.#kinds.push('listItem');
    } else {
      this.#addProseIn(settings);
    }
  }

  /** `settings` are an environment's arguments, which have just been read. One that is a sentence is printed. */
  #addProseIn(settings: string): void {
    for (const { 0: group, index } of settings.matchAll(GROUPS)) {
      const start = this.#at - settings.length + index;
      if (isRunningText(group)) this.#blocks.add(start + 1, start + group.length - 1, 'paragraph');
    }
  }

  #leave(environment: string): void {
    const isTable = TABLE.test(environment);
    if (isTable && this.#openTables > 0) this.#openTables--;
    if (isTable || LIST.test(environment)) this.#kinds.pop();
  }

  /** `group` is the title in its braces, which has just been read. */
  #addTitle(command: string, group: string): void {
    const start = this.#at - group.length + 1;
    const end = this.#at - 1;
    if (command === 'caption') this.#blocks.add(start, end, 'paragraph');
    else this.#blocks.addHeading(start, end, levelOf(command));
    if (!this.#isNested) this.#readNotesBetween(start, end);
  }

  #readNotesBetween(start: number, end: number): void {
    const after = this.#at;
    for (const { 0: command, index } of this.#text.slice(start, end).matchAll(NOTE_COMMANDS)) {
      this.#at = start + index + command.length;
      this.#readNote();
    }
    this.#at = after;
  }

  #skipEnvironment(environment: string): void {
    const closing = `\\end{${environment}}`;
    const found = this.#text.indexOf(closing, this.#at);
    if (CODE_ENVIRONMENT.test(environment)) this.#blocks.addCode(this.#at, found < 0 ? this.#text.length : found);
    this.#at = found < 0 ? this.#text.length : found + closing.length;
  }

  /** Maths holds no empty line, so a formula that is never closed hides only the rest of its paragraph. */
  #skipMaths(closing: string): void {
    let end = this.#next(MATHS_END);
    while (end && end[0] !== closing && !end.groups?.emptyLine) end = this.#next(MATHS_END);
  }
}
