import type { Span } from '../../text/span';
import type { Block, BodyKind } from '../format';
import { LineReader, type SourceLine } from '../line-reader';
import { anyOf, sequence } from '../patterns';
import { isRunningText } from '../running-text';
import { kindOfDirective } from './directives';
import { gridCellsOf, simpleCellsOf } from './drawn-tables';
import { withoutOtherColumns } from './other-columns';

/** A line of one punctuation mark: the underline or overline of a title, or a transition. */
const ADORNMENT = /^([!-/:-@[-`{-~])\1{2,}$/;

const GRID_BORDER = /^\+[-=][-=+]*\+$/;
const GRID_LINE = /^[+|]/;
const SIMPLE_BORDER = /^=+(?: +=+)+$/;
/** A cell in quotes may hold commas and line breaks. */
const CSV_CELL = /"(?<quoted>(?:[^"]|""){0,20000})"|[^,\s][^,\r\n]*/g;
const LINE_BREAK = /[\r\n]/;
const WHITE_SPACE = /\s+/g;

const BULLET = /[-*+•]/;
const ORDINAL = /\d{1,3}|#|[a-zA-Z]|[ivx]{2,5}|[IVX]{2,5}/;
const NUMBER = anyOf(sequence(/\(?/, ORDINAL, /\)/), sequence(ORDINAL, /\./));
const STARTS_WITH_NUMBER = new RegExp(sequence(/^/, NUMBER, / |$/));
const FIELD_NAME = /:[^:`\s][^:]{0,80}:/;
/** As in `-f FILE, --file=FILE`, with two spaces before its description. */
const OPTIONS = /--?\w[\w-]*(?:[ =][\w<>-]+)?(?:, --?\w[\w-]*(?:[ =][\w<>-]+)?){0,5} (?= )/;
const ITEM_MARKER = new RegExp(sequence(/^/, anyOf(BULLET, NUMBER, FIELD_NAME, OPTIONS), / +|$/));
const LINE_BLOCK_BAR = /^\|(?: +|$)/;
/** That of a citation too. */
const FOOTNOTE_LABEL = /^\.\. +\[[^\]\s]{1,80}\](?: +|$)/;
const MARKER = new RegExp(anyOf(ITEM_MARKER, LINE_BLOCK_BAR, FOOTNOTE_LABEL));
/** How a field, an option, a footnote or a directive starts. Its later lines may be indented by any amount. */
const FREELY_INDENTED = /^(?:[:.]|--?\w)/;

const DOCTEST_PROMPT = '>>>';
const LITERAL_BLOCK_MARKER = '::';
/** Starts a directive, a link target or a comment. */
const EXPLICIT_MARKUP = /^(?:\.\.|__)(?: |$)/;
const DIRECTIVE = /^\.\. +([\w:+.-]+?) ?::(?: +|$)/;
const DIRECTIVE_OPTION = /^:[\w -]+:(?: |$)/;
const VERSION = /^\S* */;
/** The lines of a literal block need no indentation if they all start with one such sign. */
const QUOTING_SIGN = /^[>$%#!]/;

/** A list item or a list table. It holds the lines that are indented further than its first. */
interface Container {
  indent: number;
  kind: BodyKind;
}

function withoutPrefix({ text, start, end, indent }: SourceLine, length: number): SourceLine {
  return { text: text.slice(length), start: start + length, end, indent: indent + length };
}

function withoutMarkers(line: SourceLine): SourceLine {
  let rest = line;
  for (let marker = MARKER.exec(rest.text); marker; marker = MARKER.exec(rest.text)) {
    rest = withoutPrefix(rest, marker[0].length);
  }
  return rest;
}

/** A paragraph may start as a numbered item does, with "A. Smith". Its second line then stands under its first. */
function onlyLooksNumbered(line: SourceLine, next: SourceLine | undefined): boolean {
  if (!next?.text || next.indent !== line.indent) return false;
  return STARTS_WITH_NUMBER.test(line.text) && !STARTS_WITH_NUMBER.test(next.text);
}

/** Finds the blocks of a reStructuredText document. */
export class RestructuredTextReader extends LineReader {
  /** The column of the open block's text. */
  #column = 0;
  /** Set while the open block has one line, and the body that it starts may be indented by any amount. */
  #isColumnFree = false;
  /** Outermost first. */
  readonly #containers: Container[] = [];
  /** A title's level is the place of its style in the order in which the document first uses them. */
  readonly #titleStyles: string[] = [];
  /** The index of the line after the last adornment that was no underline. */
  #overlinedLine = -1;
  /** A table in a cell is read as plain lines, so that no document overflows the stack. */
  #isCell = false;

  protected take(line: SourceLine): void {
    if (!line.text || line.indent !== this.#column) this.close();
    if (!line.text) return;
    this.#isColumnFree = false;
    if (this.isOpen) this.#readProse(line);
    else this.#readFirstLine(line);
  }

  get #kind(): BodyKind {
    return this.#containers.at(-1)?.kind ?? 'paragraph';
  }

  #readFirstLine(line: SourceLine): void {
    const next = this.nextLine;
    this.#leaveContainers(line.indent);
    if (!this.#isCell && GRID_BORDER.test(line.text)) this.#readGridTable();
    else if (!this.#isCell && SIMPLE_BORDER.test(line.text)) this.#readSimpleTable();
    else if (ADORNMENT.test(line.text)) this.#overlinedLine = this.at + 1;
    else if (next && next.indent <= line.indent && ADORNMENT.test(next.text)) this.#readTitle(line, next);
    else if (onlyLooksNumbered(line, next)) this.#startProse(line, line, line.indent);
    else this.#readBodyElement(line);
  }

  #leaveContainers(indent: number): void {
    const holder = this.#containers.findLastIndex((container) => container.indent < indent);
    this.#containers.length = holder + 1;
  }

  #readTitle({ start, end }: SourceLine, underline: SourceLine): void {
    const sign = underline.text[0];
    const style = this.at === this.#overlinedLine ? `${sign} above and below` : sign;
    if (!this.#titleStyles.includes(style)) this.#titleStyles.push(style);
    this.blocks.addHeading(start, end, this.#titleStyles.indexOf(style) + 1);
    this.at++;
  }

  #readBodyElement(line: SourceLine): void {
    // The items of a list table are its rows and cells.
    if (ITEM_MARKER.test(line.text) && this.#kind !== 'tableCell') {
      this.#containers.push({ indent: line.indent, kind: 'listItem' });
    }
    const content = withoutMarkers(line);
    if (content.text.startsWith(DOCTEST_PROMPT)) this.#readDoctest();
    else if (EXPLICIT_MARKUP.test(content.text)) this.#readExplicitMarkup(line, content);
    else this.#startProse(line, content, content.indent);
  }

  #readDoctest(): void {
    const first = this.at;
    this.skipWhile(({ text }) => text !== '');
    this.addCodeFrom(first);
  }

  #readExplicitMarkup(line: SourceLine, content: SourceLine): void {
    const column = content.indent;
    const directive = DIRECTIVE.exec(content.text);
    const kind = directive ? kindOfDirective(directive[1]) : 'withoutProse';
    const argument = withoutPrefix(content, directive?.[0].length ?? 0);
    if (kind === 'withoutProse') {
      this.#skipIndented(column);
    } else if (kind === 'code') {
      this.#skipOptions(column);
      this.#readIndentedCode(column);
    } else if (kind === 'csvTable') {
      this.#skipOptions(column);
      this.#readCsvTable(column);
    } else if (kind === 'admonition') {
      this.#readOpeningProse(line, argument, column);
    } else if (kind === 'versionNote') {
      this.#readOpeningProse(line, withoutPrefix(argument, VERSION.exec(argument.text)?.[0].length ?? 0), column);
    } else {
      this.#readContainer(line, argument, column);
      if (kind === 'listTable') this.#containers.push({ indent: column, kind: 'tableCell' });
    }
  }

  /** Reads what stands on a directive's first line as prose. */
  #readOpeningProse(line: SourceLine, prose: SourceLine, column: number): void {
    const hasOptions = DIRECTIVE_OPTION.test(this.nextLine?.text ?? '');
    if (prose.text) this.#startProse(line, prose, column);
    if (hasOptions) this.#skipOptions(column);
  }

  /** Its arguments are prose if they are a sentence, and not a name or a signature. */
  #readContainer(line: SourceLine, argument: SourceLine, column: number): void {
    if (!argument.text || isRunningText(argument.text)) {
      this.#readOpeningProse(line, argument, column);
      return;
    }
    const isArgument = (text: string): boolean => text !== '' && !DIRECTIVE_OPTION.test(text) && !isRunningText(text);
    this.skipWhile(({ text, indent }) => indent > column && isArgument(text));
    this.#skipOptions(column);
  }

  /** The value of an option may go on in lines that are indented further. */
  #skipOptions(column: number): void {
    const optionIndent = this.nextLine?.indent ?? 0;
    if (optionIndent <= column || !DIRECTIVE_OPTION.test(this.nextLine?.text ?? '')) return;
    this.skipWhile(({ text, indent }) => {
      return indent > optionIndent ? text !== '' : indent === optionIndent && DIRECTIVE_OPTION.test(text);
    });
  }

  /** `prose` is what remains of `line` after its markers, and `column` is where later lines would align with it. */
  #startProse(line: SourceLine, prose: SourceLine, column: number): void {
    const next = this.nextLine;
    const isFreelyIndented = prose.start > line.start && FREELY_INDENTED.test(line.text);
    this.#isColumnFree = isFreelyIndented;
    this.#column = isFreelyIndented && next?.text && next.indent > line.indent ? next.indent : column;
    this.#readProse(prose);
  }

  #readProse({ text, start, end }: SourceLine): void {
    if (text && text !== LITERAL_BLOCK_MARKER) this.append(start, end, this.#kind);
    if (text.endsWith(LITERAL_BLOCK_MARKER) && !this.nextLine?.text) this.#readLiteralBlock();
  }

  #readLiteralBlock(): void {
    const paragraphIndent = this.lines[this.at].indent;
    this.skipWhile(({ text }) => !text);
    const { text = '', indent = 0 } = this.nextLine ?? {};
    if (this.#isColumnFree) {
      // Nothing has shown yet how far the body is indented, so the code ends at any line to the left of its first.
      this.#readIndentedCode(Math.max(paragraphIndent, indent - 1));
    } else if (indent === this.#column && QUOTING_SIGN.test(text)) {
      const first = this.at + 1;
      this.skipWhile((line) => line.text.startsWith(text[0]));
      this.addCodeFrom(first);
    } else {
      this.#readIndentedCode(this.#column);
    }
  }

  #readIndentedCode(column: number): void {
    const first = this.at + 1;
    this.#skipIndented(column);
    this.addCodeFrom(first);
  }

  #skipIndented(column: number): void {
    this.skipWhile(({ text, indent }) => !text || indent > column);
  }

  #readCsvTable(column: number): void {
    const start = this.lines[this.at].end;
    this.#skipIndented(column);
    for (const { 0: cell, index, groups } of this.text.slice(start, this.lines[this.at].end).matchAll(CSV_CELL)) {
      const quoteLength = groups?.quoted === undefined ? 0 : 1;
      this.blocks.add(start + index + quoteLength, start + index + cell.length - quoteLength, 'tableCell');
    }
  }

  #readGridTable(): void {
    const first = this.at;
    this.skipWhile(({ text }) => GRID_LINE.test(text));
    for (const cell of gridCellsOf(this.lines.slice(first, this.at + 1))) this.#readCell(cell);
  }

  /** The table ends with a border that has an empty line after it, or where the text is indented less. */
  #readSimpleTable(): void {
    const first = this.at;
    const column = this.lines[first].indent;
    this.skipWhile(({ text, indent }) => (text ? indent >= column : !SIMPLE_BORDER.test(this.lines[this.at].text)));
    for (const cell of simpleCellsOf(this.lines.slice(first, this.at + 1))) this.#readCell(cell);
  }

  /** A cell is a small document. Its code is not listed, since other columns stand between the lines of that code. */
  #readCell(lines: SourceLine[]): void {
    if (lines.every(({ text }) => !text)) return;
    const reader = new RestructuredTextReader(this.text, lines);
    reader.#isCell = true;
    let first = 0;
    for (const block of reader.read().all) {
      while (first + 1 < lines.length && lines[first + 1].start <= block.start) first++;
      let last = first;
      while (last + 1 < lines.length && lines[last + 1].start < block.end) last++;
      for (const { start, end } of this.#piecesOf(block, lines.slice(first, last + 1))) {
        this.blocks.all.push({ start, end, kind: 'tableCell', hasFixedWidth: true });
      }
    }
  }

  /** The whole block if its own lines can be told from the other columns, and otherwise each of those lines. */
  #piecesOf(block: Block, lines: readonly SourceLine[]): Span[] {
    const source = this.text.slice(block.start, block.end);
    if (!LINE_BREAK.test(source)) return [block];
    const pieces = lines
      .map(({ start, end }) => ({ start: Math.max(start, block.start), end: Math.min(end, block.end) }))
      .filter(({ start, end }) => start < end);
    const own = pieces.map(({ start, end }) => this.text.slice(start, end)).join('');
    const isTold = withoutOtherColumns(source).replace(WHITE_SPACE, '') === own.replace(WHITE_SPACE, '');
    return isTold ? [block] : pieces;
  }
}
