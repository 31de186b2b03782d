/** The text that a rate is a share of: all that is not a heading, code, boilerplate, or front or back matter. */
import type { Part } from '../formats/layout';
import type { Document, Place } from '../index/document';
import { wordsIn } from '../matching/verifier';
import { countAtMost } from '../math/arrays';
import type { Span } from '../text/span';
import { readUnits } from '../text/unit-reader';

const CLAUSE_END = /[。！？；，：]|[.!?;,:]\W*\s/;

/** The units of a document's body, numbered from the first to the last. */
export class Body {
  readonly blocks: Place[] = [];
  readonly #hashes: Int32Array;
  /** These two are offsets in the document. */
  readonly #starts: number[] = [];
  readonly #ends: number[] = [];
  readonly #firstUnits = new Set<number>();

  constructor(readonly document: Document) {
    const hashes: number[] = [];
    const maskEdges = document.masked.flatMap(({ start, end }) => [start, end]);
    const isMasked = (offset: number): boolean => countAtMost(maskEdges, offset) % 2 === 1;
    for (const { start, end, kind } of partsOf(document)) {
      if (kind === 'heading' || kind === 'code') continue;
      const block = { document, start, end };
      const source = document.source(block);
      const units = readUnits(source, document.format.markup(source));
      this.blocks.push(block);
      this.#firstUnits.add(hashes.length);
      for (const [i, hash] of units.hashes.entries()) {
        if (isMasked(start + units.starts[i])) continue;
        hashes.push(hash);
        this.#starts.push(start + units.starts[i]);
        this.#ends.push(start + units.ends[i]);
      }
    }
    this.#hashes = new Int32Array(hashes);
  }

  get length(): number {
    return this.#hashes.length;
  }

  /** The units that start in a stretch of the source. */
  unitsIn({ start, end }: Span): Span {
    return { start: countAtMost(this.#starts, start - 1), end: countAtMost(this.#starts, end - 1) };
  }

  /** Where some units, one or more, stand in the source. */
  placeOf({ start, end }: Span): Place {
    return { document: this.document, start: this.#starts[start], end: this.#ends[end - 1] };
  }

  wordsIn(units?: Span): number {
    return wordsIn(this.#hashes, units);
  }

  /** Cuts some units at punctuation, and where a block ends. */
  clausesOf({ start, end }: Span): Span[] {
    const clauses: Span[] = [];
    let first = start;
    for (let unit = start + 1; unit <= end; unit++) {
      if (unit < end && !this.#startsClause(unit)) continue;
      clauses.push({ start: first, end: unit });
      first = unit;
    }
    return clauses;
  }

  #startsClause(unit: number): boolean {
    const gap = this.document.text.slice(this.#ends[unit - 1], this.#starts[unit]);
    return this.#firstUnits.has(unit) || CLAUSE_END.test(gap);
  }
}

export function partsOf({ layout }: Document): Part[] {
  return Array.from({ length: layout.count }, (_, i) => layout.partAt(i));
}
