import type { Span } from '../text/span';
import type { Block } from './format';

export type PartKind = Block['kind'] | 'code';

/** A block of prose, or a code block. */
export type Part = Block | (Span & { kind: 'code' });

const KINDS: readonly PartKind[] = ['paragraph', 'listItem', 'tableCell', 'heading', 'code'];
/** A start, an end, a kind, and the level of a heading. */
const NUMBERS_PER_PART = 4;
/** How many notes are passed over on the way back to the paragraph that holds them. */
const MOST_INNER_PARTS = 32;

/** Some parts as one typed array, which costs far less to keep than their objects. */
export function packParts(parts: readonly Part[]): Int32Array {
  const packed = new Int32Array(parts.length * NUMBERS_PER_PART);
  for (let i = 0; i < parts.length; i++) {
    const part = parts[i];
    packed[i * NUMBERS_PER_PART] = part.start;
    packed[i * NUMBERS_PER_PART + 1] = part.end;
    packed[i * NUMBERS_PER_PART + 2] = KINDS.indexOf(part.kind);
    if (part.kind === 'heading') packed[i * NUMBERS_PER_PART + 3] = part.level;
  }
  return packed;
}

/** All the parts of a document that are not switched off, however short, in order. */
export class Layout {
  readonly count: number;
  readonly #packed: Int32Array;

  constructor(packed: Int32Array = new Int32Array(0)) {
    this.#packed = packed;
    this.count = packed.length / NUMBERS_PER_PART;
  }

  /** Nothing before the first part and after the last. */
  kindAt(index: number): PartKind | undefined {
    return index >= 0 && index < this.count ? KINDS[this.#packed[index * NUMBERS_PER_PART + 2]] : undefined;
  }

  spanAt(index: number): Span {
    const at = index * NUMBERS_PER_PART;
    return { start: this.#packed[at], end: this.#packed[at + 1] };
  }

  parts(): Part[] {
    return Array.from({ length: this.count }, (_, i) => this.partAt(i));
  }

  partAt(index: number): Part {
    const at = index * NUMBERS_PER_PART;
    const start = this.#packed[at];
    const end = this.#packed[at + 1];
    const kind = KINDS[this.#packed[at + 2]];
    return kind === 'heading' ? { start, end, kind, level: this.#packed[at + 3] } : { start, end, kind };
  }

  indicesOf(kind: PartKind): number[] {
    const wanted = KINDS.indexOf(kind);
    const indices: number[] = [];
    for (let i = 0; i < this.count; i++) {
      if (this.#packed[i * NUMBERS_PER_PART + 2] === wanted) indices.push(i);
    }
    return indices;
  }

  /** The index of the innermost part that holds an offset, or -1. */
  indexOf(offset: number): number {
    let low = 0;
    let high = this.count;
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (this.#packed[middle * NUMBERS_PER_PART] <= offset) low = middle + 1;
      else high = middle;
    }
    for (let index = low - 1; index >= Math.max(low - 1 - MOST_INNER_PARTS, 0); index--) {
      if (offset < this.#packed[index * NUMBERS_PER_PART + 1]) return index;
    }
    return -1;
  }

  /** The index of the nearest heading at or before a part, or -1. */
  headingOver(index: number): number {
    let at = index;
    while (at >= 0 && this.kindAt(at) !== 'heading') at--;
    return at;
  }
}
