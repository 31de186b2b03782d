/** What the line-based formats share. */
import type { Markup, Span } from '../text/span';
import { addBlock, type Block } from './format';

export interface SourceLine extends Span {
  /** Without its indentation or trailing space. `start` is where it begins. */
  text: string;
  /** In columns. */
  indent: number;
}

function sourceLines(text: string): SourceLine[] {
  return Array.from(
    text.matchAll(/^\ufeff?([ \t]*)([^\r\n]*)(?:\r\n?|\n)?/gm),
    ({ 0: whole, 1: space, 2: rest, index }) => {
      const start = index + Number(whole.startsWith('\ufeff')) + space.length;
      const content = rest.trimEnd();
      let indent = 0;
      for (const character of space) indent += character === '\t' ? 8 - (indent % 8) : 1;
      return { start, end: start + content.length, text: content, indent };
    },
  );
}

/** Gathers lines into paragraphs. */
export abstract class LineReader {
  readonly blocks: Block[] = [];
  protected readonly lines: SourceLine[];
  protected at = 0;
  #open: Span | undefined;

  constructor(readonly text: string) {
    this.lines = sourceLines(text);
  }

  /** May move `at` on, to pass over lines. */
  protected abstract take(line: SourceLine): void;

  read(): Block[] {
    for (; this.at < this.lines.length; this.at++) this.take(this.lines[this.at]);
    this.close();
    return this.blocks;
  }

  get isOpen(): boolean {
    return this.#open !== undefined;
  }

  /** Extends the open paragraph to `end`, or opens one at `start`. */
  append(start: number, end: number): void {
    this.#open = { start: this.#open?.start ?? start, end };
  }

  close(): void {
    if (this.#open) addBlock(this.blocks, this.text, this.#open.start, this.#open.end);
    this.#open = undefined;
  }

  /** A block of its own. */
  add(start: number, end: number, heading = false): void {
    this.close();
    addBlock(this.blocks, this.text, start, end, heading);
  }
}

/** The matches of a pattern as markup. `shownFor` gives what a reader sees instead, or nothing if the match is prose. */
export function markupBy(
  pattern: RegExp,
  source: string,
  shownFor: (found: RegExpExecArray) => string | undefined,
): Markup[] {
  const markup: Markup[] = [];
  for (let found; (found = pattern.exec(source));) {
    const shown = shownFor(found);
    if (shown !== undefined) markup.push({ start: found.index, end: pattern.lastIndex, shown });
  }
  return markup;
}

/** A web address, less the punctuation after it. */
export const URL_PATTERN = "https?://[!#-'*-;=?-Z^-_a-z~]*[\\w/]";
