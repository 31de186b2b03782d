import type { Span } from '../text/span';
import type { Block, BodyKind } from './format';

const SPACE = 0x20;
const NO_BREAK_SPACE = 0xa0;
const IDEOGRAPHIC_SPACE = 0x3000;
const BYTE_ORDER_MARK = 0xfeff;

function isBlank(code: number): boolean {
  return code <= SPACE || code === NO_BREAK_SPACE || code === IDEOGRAPHIC_SPACE || code === BYTE_ORDER_MARK;
}

/** Collects the blocks of a text. Each loses the white space around it, and is left out if nothing remains. */
export class BlockList {
  readonly all: Block[] = [];
  readonly code: Span[] = [];
  readonly #text: string;

  constructor(text: string) {
    this.#text = text;
  }

  add(from: number, to: number, kind: BodyKind): void {
    const start = this.#skipBlanks(from, to);
    if (start < to) this.all.push({ start, end: this.#skipBlanksBack(to), kind });
  }

  addHeading(from: number, to: number, level: number): void {
    const start = this.#skipBlanks(from, to);
    if (start < to) this.all.push({ start, end: this.#skipBlanksBack(to), kind: 'heading', level });
  }

  addCode(from: number, to: number): void {
    const start = this.#skipBlanks(from, to);
    if (start < to) this.code.push({ start, end: this.#skipBlanksBack(to) });
  }

  /** Adds blocks that were found in a part of the text, which starts at `offset`. */
  addShifted(blocks: readonly Block[], offset: number): void {
    for (const block of blocks) this.all.push({ ...block, start: block.start + offset, end: block.end + offset });
  }

  /** Puts the blocks in the order of their starts. A note is found before the paragraph that holds it has ended. */
  sorted(): this {
    this.all.sort((a, b) => a.start - b.start);
    return this;
  }

  #skipBlanks(from: number, to: number): number {
    let start = from;
    while (start < to && isBlank(this.#text.charCodeAt(start))) start++;
    return start;
  }

  #skipBlanksBack(to: number): number {
    let end = to;
    while (isBlank(this.#text.charCodeAt(end - 1))) end--;
    return end;
  }
}
