import MarkdownIt, { type Token } from 'markdown-it';
import { BlockList } from '../block-list';
import type { BodyKind } from '../format';
import { ClosingTags } from './template-tags';
import { addHtmlParagraphs } from './html-block';
import { contentStart } from './source-lines';
import { addCells, columnCountOf } from './table-cells';

const TAB = 0x09;
const SPACE = 0x20;
const NUMBER_SIGN = 0x23;
const DIGIT_ZERO = 0x30;
const TAB_WIDTH = 4;

/** `pandoc` is the Markdown of Quarto and R Markdown. MDX has no indented code. */
export type Dialect = 'markdown' | 'mdx' | 'pandoc';

/**
 * markdown-it's block rules decide the structure, but its tokens carry lines and no columns. This state records
 * offsets while the rules run, when the markers of lists and quotes are known, and builds no tokens or strings.
 */
export class ProseState extends MarkdownIt.StateBlock {
  readonly blocks: BlockList;
  readonly dialect: Dialect;
  /** The first line in the last tag that opened. If it is indented, it is still prose. */
  containerBody = -1;
  openItems = 0;
  readonly closingTags: ClosingTags;
  /** Every rule gets this one token to write to. */
  readonly #discardedToken = new this.Token('', '', 0);
  /** The offsets of the lines that a rule last asked for. */
  #linesStart = 0;
  #linesEnd = 0;
  #lastTokenType = '';
  /** The line of a table's next row. */
  #rowLine = 0;
  #columnCount = 0;

  constructor(parser: InstanceType<typeof MarkdownIt>, source: string, bodyStart: number, dialect: Dialect) {
    // The lines are marked here, since the parser's own way is slower and cannot start after the front matter.
    super('', parser, {}, []);
    this.src = source;
    this.blocks = new BlockList(source);
    this.closingTags = new ClosingTags(source);
    this.dialect = dialect;
    this.#markLines(bodyStart);
  }

  get paragraphKind(): BodyKind {
    return this.openItems > 0 ? 'listItem' : 'paragraph';
  }

  override getLines(begin: number, end: number): string {
    this.#linesStart = contentStart(this, begin);
    this.#linesEnd = this.eMarks[end - 1];
    // Unlike the others, these rules push their token before they ask for the lines.
    const type = this.#lastTokenType;
    if (type === 'html_block') this.#addHtml();
    else if (type === 'fence' || type === 'code_block') this.blocks.addCode(this.#linesStart, this.#linesEnd);
    this.#lastTokenType = '';
    return '';
  }

  override push(type: string, tag: string, nesting: -1 | 0 | 1): Token {
    this.level += nesting;
    this.#lastTokenType = type;
    switch (type) {
      case 'paragraph_open':
        this.blocks.add(this.#linesStart, this.#linesEnd, this.paragraphKind);
        break;
      case 'heading_open':
        this.#addHeading(tag);
        break;
      case 'list_item_open':
      case 'list_item_close':
        this.openItems += nesting;
        break;
      case 'thead_open':
        this.#rowLine = this.line;
        this.#columnCount = columnCountOf(this, this.line + 1);
        break;
      case 'tbody_open':
        // Passes over the line of hyphens.
        this.#rowLine++;
        break;
      case 'tr_open':
        addCells(this, this.blocks, this.#rowLine, this.#columnCount);
        this.#rowLine++;
        break;
    }
    return this.#discardedToken;
  }

  #markLines(bodyStart: number): void {
    const source = this.src;
    let line = 0;
    for (let start = bodyStart; start < source.length; line++) {
      const lineFeed = source.indexOf('\n', start);
      const end = lineFeed < 0 ? source.length : lineFeed;
      this.#markLine(line, start, end);
      start = end + 1;
    }
    // The rules expect an empty line after the last.
    this.#markLine(line, source.length, source.length);
    this.lineMax = line;
  }

  #markLine(line: number, start: number, end: number): void {
    let at = start;
    let columns = 0;
    for (; at < end; at++) {
      const code = this.src.charCodeAt(at);
      if (code === SPACE) columns++;
      else if (code === TAB) columns += TAB_WIDTH - (columns % TAB_WIDTH);
      else break;
    }
    this.bMarks[line] = start;
    this.eMarks[line] = end;
    this.tShift[line] = at - start;
    this.sCount[line] = columns;
    this.bsCount[line] = 0;
  }

  /** `tag` is one of h1 to h6. */
  #addHeading(tag: string): void {
    const level = tag.charCodeAt(1) - DIGIT_ZERO;
    const lastLine = this.line - 1;
    const lineStart = contentStart(this, lastLine);
    const afterSigns = this.skipChars(lineStart, NUMBER_SIGN);
    const isUnderlined = afterSigns === lineStart;
    if (isUnderlined) {
      this.blocks.addHeading(this.#linesStart, this.#linesEnd, level);
    } else {
      const beforeClosingSigns = this.skipCharsBack(this.eMarks[lastLine], NUMBER_SIGN, afterSigns);
      this.blocks.addHeading(afterSigns, beforeClosingSigns, level);
    }
  }

  #addHtml(): void {
    const html = this.src.slice(this.#linesStart, this.#linesEnd);
    addHtmlParagraphs(this.blocks, html, this.#linesStart, this.paragraphKind);
  }
}
