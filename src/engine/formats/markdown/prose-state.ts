import type { MarkdownIt, StateBlock, Token } from 'markdown-it';
import { addBlock, type Block } from '../format';
import { TAG_BODY } from './inline-markup';

export interface ProseState extends StateBlock {
  readonly blocks: Block[];
  /** MDX has no indented code. */
  readonly isMdx: boolean;
  /** The line after the last tag or admonition that opened, whose indented content is prose. */
  containerBody: number;
}

const BLOCK_TAGS =
  'p|div|li|ul|ol|dl|dd|dt|table|thead|tbody|tr|td|th|caption|h[1-6]|details|summary|blockquote|section|figure|figcaption';
/** What parts the paragraphs of an HTML block, or is no prose at all. */
const HTML_BREAK = new RegExp(
  `<!--[^]*?(?:-->|$)|<[?!][^>]*>?|<(pre|script|style|textarea|svg|math)\\b[^]*?(?:</\\1>|$)|</?(?:${BLOCK_TAGS})(?![\\w-])${TAG_BODY}>`,
  'gi',
);
const CELL = /(?:[^|\\]+|\\.?)+/g;

/**
 * markdown-it's block rules decide the structure, but its tokens carry lines and no columns. This state records
 * offsets while the rules run, when the markers of lists and quotes are known, and builds no tokens or strings.
 */
export function proseStateOf(
  parser: MarkdownIt,
): new (source: string, bodyStart: number, isMdx: boolean) => ProseState {
  return class extends parser.block.State implements ProseState {
    readonly blocks: Block[] = [];
    readonly isMdx: boolean;
    containerBody = -1;
    readonly #discarded = new this.Token('', '', 0);
    /** The lines that a rule last asked for. */
    #start = 0;
    #end = 0;
    #lastType = '';
    #row = 0;

    constructor(source: string, bodyStart: number, isMdx: boolean) {
      super('', parser, {}, []);
      this.src = source;
      this.isMdx = isMdx;
      let line = 0;
      for (let start = bodyStart; start < source.length; line++) {
        const lineFeed = source.indexOf('\n', start);
        const end = lineFeed < 0 ? source.length : lineFeed;
        this.#markLine(line, start, end);
        start = end + 1;
      }
      this.#markLine(line, source.length, source.length);
      this.lineMax = line;
    }

    #markLine(line: number, start: number, end: number): void {
      let at = start;
      let columns = 0;
      for (; at < end; at++) {
        const code = this.src.charCodeAt(at);
        if (code === 0x20) columns++;
        else if (code === 0x09) columns += 4 - (columns % 4);
        else break;
      }
      this.bMarks[line] = start;
      this.eMarks[line] = end;
      this.tShift[line] = at - start;
      this.sCount[line] = columns;
      this.bsCount[line] = 0;
    }

    override getLines(begin: number, end: number): string {
      this.#start = this.bMarks[begin] + this.tShift[begin];
      this.#end = this.eMarks[end - 1];
      // Unlike the others, this rule pushes its token before it asks for the lines.
      if (this.#lastType === 'html_block') this.#addHtml();
      this.#lastType = '';
      return '';
    }

    override push(type: string, _tag: string, nesting: -1 | 0 | 1): Token {
      this.level += nesting;
      this.#lastType = type;
      if (type === 'paragraph_open') addBlock(this.blocks, this.src, this.#start, this.#end);
      else if (type === 'heading_open') this.#addHeading();
      else if (type === 'thead_open') this.#row = this.line;
      else if (type === 'tbody_open') this.#row++;
      else if (type === 'tr_open') this.#addCells(this.#row++);
      return this.#discarded;
    }

    #addHeading(): void {
      const line = this.line - 1;
      const start = this.bMarks[line] + this.tShift[line];
      const text = this.skipChars(start, 0x23);
      if (text > start) addBlock(this.blocks, this.src, text, this.skipCharsBack(this.eMarks[line], 0x23, text), true);
      else addBlock(this.blocks, this.src, this.#start, this.#end, true);
    }

    #addCells(line: number): void {
      const start = this.bMarks[line] + this.tShift[line];
      const row = this.src.slice(start, this.eMarks[line]);
      for (let cell; (cell = CELL.exec(row));)
        addBlock(this.blocks, this.src, start + cell.index, start + CELL.lastIndex);
    }

    #addHtml(): void {
      const start = this.#start;
      const html = this.src.slice(start, this.#end);
      let from = 0;
      for (const found of html.matchAll(HTML_BREAK)) {
        addBlock(this.blocks, this.src, start + from, start + found.index);
        from = found.index + found[0].length;
      }
      addBlock(this.blocks, this.src, start + from, start + html.length);
    }
  };
}
