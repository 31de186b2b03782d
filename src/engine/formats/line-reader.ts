import type { Span } from '../text/span';
import { BlockList } from './block-list';
import type { BodyBlock, BodyKind } from './format';

export interface SourceLine extends Span {
  /** Without its indentation or trailing space. `start` is where it begins. */
  text: string;
  /** In columns. */
  indent: number;
}

const LINE_END = /\r\n?|\n/g;
const TAB_WIDTH = 8;

function lineBetween(text: string, from: number, to: number): SourceLine {
  let start = text[from] === '\ufeff' ? from + 1 : from;
  let indent = 0;
  for (; text[start] === ' ' || text[start] === '\t'; start++) {
    indent += text[start] === '\t' ? TAB_WIDTH - (indent % TAB_WIDTH) : 1;
  }
  const content = text.slice(start, to).trimEnd();
  return { start, end: start + content.length, text: content, indent };
}

function linesOf(text: string): SourceLine[] {
  const lines: SourceLine[] = [];
  let from = 0;
  // `test` makes no array for each line, as `exec` would.
  while (LINE_END.test(text)) {
    lines.push(lineBetween(text, from, LINE_END.lastIndex));
    from = LINE_END.lastIndex;
  }
  lines.push(lineBetween(text, from, text.length));
  return lines;
}

/** Gathers lines into blocks, for a format whose structure shows at the start of each line. */
export abstract class LineReader {
  protected readonly text: string;
  protected readonly blocks: BlockList;
  protected readonly lines: SourceLine[];
  /** The index of the line that is being read. */
  protected at = 0;
  /** The block that the next line may continue. */
  #open: BodyBlock | undefined;

  /** `lines` are by default those of the whole text. */
  constructor(text: string, lines = linesOf(text)) {
    this.text = text;
    this.blocks = new BlockList(text);
    this.lines = lines;
  }

  /** May move `at` on, to pass over lines. */
  protected abstract take(line: SourceLine): void;

  read(): BlockList {
    for (; this.at < this.lines.length; this.at++) this.take(this.lines[this.at]);
    this.close();
    return this.blocks.sorted();
  }

  protected get isOpen(): boolean {
    return this.#open !== undefined;
  }

  protected get nextLine(): SourceLine | undefined {
    return this.lines.at(this.at + 1);
  }

  /** Extends the open block to `end`, or else opens one of this kind at `start`. */
  protected append(start: number, end: number, kind: BodyKind): void {
    if (this.#open) this.#open.end = end;
    else this.#open = { start, end, kind };
  }

  protected close(): void {
    if (this.#open) this.blocks.add(this.#open.start, this.#open.end, this.#open.kind);
    this.#open = undefined;
  }

  /** Ends the open block, and passes over the following lines for as long as a condition holds. */
  protected skipWhile(holds: (line: SourceLine) => boolean): void {
    this.close();
    while (this.nextLine && holds(this.nextLine)) this.at++;
  }

  /** Takes the lines from the one at index `first` to the one that is being read as a code block. */
  protected addCodeFrom(first: number): void {
    if (first <= this.at) this.blocks.addCode(this.lines[first].start, this.lines[this.at].end);
  }
}
