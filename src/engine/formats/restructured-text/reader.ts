import type { BodyKind } from '../format';
import { LineReader, type SourceLine } from '../line-reader';
import { anyNameIn, anyOf, sequence } from '../patterns';

/** A line of one punctuation mark: the underline or overline of a title, or a transition. */
const ADORNMENT = /^([!-/:-@[-`{-~])\1{2,}$/;

const GRID_BORDER = /^\+[-=][-=+]*\+$/;
const GRID_LINE = /^[+|]/;
const GRID_CELL = /[^|]+/g;
const SIMPLE_BORDER = /^=+(?: +=+)+$/;
/** Two spaces end it. */
const SIMPLE_CELL = /\S+(?: \S+)*/g;
const NOT_BORDER = /[^-=+\s]/;

const BULLET = /[-*+•]/;
const NUMBER = /\(?(?:\d{1,3}|#|[a-zA-Z])\)|(?:\d{1,3}|#|[a-z])\./;
const FIELD_NAME = /:[^:`\s][^:`]{0,80}:/;
const ITEM_MARKER = new RegExp(sequence(/^/, anyOf(BULLET, NUMBER, FIELD_NAME), / +|$/));
const LINE_BLOCK_BAR = /^\|(?: +|$)/;
const FOOTNOTE_LABEL = /^\.\. +\[(?:\d+|[#*][\w-]*)\] */;
const MARKER = new RegExp(anyOf(ITEM_MARKER, LINE_BLOCK_BAR, FOOTNOTE_LABEL));
/** How a field, a footnote or an admonition starts. Its later lines may be indented by any amount. */
const FREELY_INDENTED = /^[:.]/;

const DOCTEST_PROMPT = '>>>';
const LITERAL_BLOCK_MARKER = '::';
/** Starts a directive, a link target or a comment. */
const EXPLICIT_MARKUP = /^(?:\.\.|__)(?: |$)/;
const DIRECTIVE = /^\.\. +([\w:+.-]+?) ?::(?: +|$)/;
const DIRECTIVE_OPTION = /^:[\w -]+:(?: |$)/;
const DIRECTIVE_WITHOUT_PROSE = new RegExp(
  sequence(
    /^/,
    anyNameIn(String.raw`
      code code-block sourcecode parsed-literal literalinclude math raw toctree image include highlight graphviz digraph
      uml mermaid productionlist doctest test\w+ csv-table index autosummary meta bibliography kernel-\w+ ipython plot
      contents role audit-event`),
    /$/,
  ),
);
const CODE_DIRECTIVE = /^(?:code|code-block|sourcecode|parsed-literal|doctest|testcode|ipython)$/;
/** A directive whose prose starts on its own line. */
const ADMONITION = /^(?:note|warning|tip|hint|important|caution|danger|error|attention|seealso|todo|impl-detail)$/;
/** A directive whose prose may start on the next line, with no empty line before it. */
const VERSION_NOTE = /^(?:version|deprecated)/;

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

/** Finds the blocks of a reStructuredText document. */
export class RestructuredTextReader extends LineReader {
  /** The column of the open block's text. */
  #column = 0;
  /** Outermost first. */
  readonly #containers: Container[] = [];
  /** A title's level is the place of its style in the order in which the document first uses them. */
  readonly #titleStyles: string[] = [];
  /** The index of the line after the last adornment that was no underline. */
  #overlinedLine = -1;

  protected take(line: SourceLine): void {
    if (!line.text || line.indent !== this.#column) this.close();
    if (!line.text) return;
    if (this.isOpen) this.#readProse(line);
    else this.#readFirstLine(line);
  }

  get #kind(): BodyKind {
    return this.#containers.at(-1)?.kind ?? 'paragraph';
  }

  #readFirstLine(line: SourceLine): void {
    const next = this.nextLine;
    this.#leaveContainers(line.indent);
    if (GRID_BORDER.test(line.text)) this.#readGridTable();
    else if (SIMPLE_BORDER.test(line.text)) this.#readSimpleTable();
    else if (ADORNMENT.test(line.text)) this.#overlinedLine = this.at + 1;
    else if (next && next.indent <= line.indent && ADORNMENT.test(next.text)) this.#readTitle(line, next);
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
    const directive = DIRECTIVE.exec(content.text);
    if (directive && CODE_DIRECTIVE.test(directive[1])) {
      this.skipWhile(({ text, indent }) => indent > content.indent && DIRECTIVE_OPTION.test(text));
      this.#readIndentedCode(content.indent);
      return;
    }
    if (!directive || DIRECTIVE_WITHOUT_PROSE.test(directive[1])) {
      this.#skipIndented(content.indent);
      return;
    }
    const [opening, name] = directive;
    if (name === 'list-table') this.#containers.push({ indent: content.indent, kind: 'tableCell' });
    if (ADMONITION.test(name)) this.#startProse(line, withoutPrefix(content, opening.length), content.indent);
    else this.#skipArgumentsAndOptions(name, content.indent);
  }

  #skipArgumentsAndOptions(directive: string, column: number): void {
    const hasOnlyOptions = VERSION_NOTE.test(directive);
    this.skipWhile(({ text, indent }) => {
      if (!text || indent <= column) return false;
      return !hasOnlyOptions || DIRECTIVE_OPTION.test(text);
    });
  }

  /** `prose` is what remains of `line` after its markers, and `column` is where later lines would align with it. */
  #startProse(line: SourceLine, prose: SourceLine, column: number): void {
    const nextIndent = this.nextLine?.indent ?? 0;
    const isFreelyIndented = prose.start > line.start && FREELY_INDENTED.test(line.text);
    this.#column = isFreelyIndented && nextIndent > line.indent ? nextIndent : column;
    this.#readProse(prose);
  }

  #readProse({ text, start, end }: SourceLine): void {
    if (text && text !== LITERAL_BLOCK_MARKER) this.append(start, end, this.#kind);
    if (text.endsWith(LITERAL_BLOCK_MARKER) && !this.nextLine?.text) this.#readIndentedCode(this.#column);
  }

  #readIndentedCode(column: number): void {
    const first = this.at + 1;
    this.#skipIndented(column);
    this.addCodeFrom(first);
  }

  #skipIndented(column: number): void {
    this.skipWhile(({ text, indent }) => !text || indent > column);
  }

  #readGridTable(): void {
    for (; this.nextLine && GRID_LINE.test(this.nextLine.text); this.at++) {
      if (!GRID_BORDER.test(this.nextLine.text)) this.#addCells(this.nextLine, GRID_CELL);
    }
  }

  /** The table ends with a border that has an empty line after it. */
  #readSimpleTable(): void {
    for (; this.nextLine; this.at++) {
      const row = this.nextLine;
      if (!row.text && SIMPLE_BORDER.test(this.lines[this.at].text)) return;
      if (!SIMPLE_BORDER.test(row.text)) this.#addCells(row, SIMPLE_CELL);
    }
  }

  /** A cell that runs over several lines is not one stretch of the source, so each of its lines is a block. */
  #addCells({ text, start }: SourceLine, cells: RegExp): void {
    const countBefore = this.blocks.all.length;
    for (const { 0: cell, index } of text.matchAll(cells)) {
      if (NOT_BORDER.test(cell)) this.blocks.add(start + index, start + index + cell.length, 'tableCell');
    }
    for (const block of this.blocks.all.slice(countBefore)) block.hasFixedWidth = true;
  }
}
