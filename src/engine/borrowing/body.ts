/** The text that a rate is a share of: all that is not a heading, code, boilerplate, or front or back matter. */
import type { Document, Paragraph, Place } from '../index/document';
import { wordsIn } from '../matching/verifier';
import { countAtMost } from '../math/arrays';
import { merged, type Span } from '../text/span';

const CLAUSE_END = /[。！？；，：]|[.!?;,:]\W*\s/;

export interface BodyBlock extends Place {
  /** Its stretch of the body. */
  units: Span;
}

/** The units of a document's body, numbered block by block. So a note's come after all those of its paragraph. */
export class Body {
  readonly blocks: BodyBlock[] = [];
  readonly #blockStarts: number[];
  readonly #firstUnits: Set<number>;
  readonly #hashes: Int32Array;
  /** These two are offsets in the document. */
  readonly #starts: number[] = [];
  readonly #ends: number[] = [];

  constructor(readonly document: Document) {
    const hashes: number[] = [];
    const maskEdges = merged(document.masked).flatMap(({ start, end }) => [start, end]);
    const isMasked = (offset: number): boolean => countAtMost(maskEdges, offset) % 2 === 1;
    for (const { start, end, kind } of document.layout.parts()) {
      if (kind === 'heading' || kind === 'code') continue;
      const units = document.units({ start, end });
      const firstUnit = hashes.length;
      for (const [i, hash] of units.hashes.entries()) {
        if (isMasked(start + units.starts[i])) continue;
        hashes.push(hash);
        this.#starts.push(start + units.starts[i]);
        this.#ends.push(start + units.ends[i]);
      }
      this.blocks.push({ document, start, end, units: { start: firstUnit, end: hashes.length } });
    }
    this.#hashes = new Int32Array(hashes);
    this.#blockStarts = this.blocks.map(({ start }) => start);
    this.#firstUnits = new Set(this.blocks.map(({ units }) => units.start));
  }

  get length(): number {
    return this.#hashes.length;
  }

  /** The units of the blocks that start in a stretch of the source. */
  unitsOfBlocksIn({ start, end }: Span): Span {
    const firstUnitFrom = (offset: number): number =>
      this.blocks.at(countAtMost(this.#blockStarts, offset - 1))?.units.start ?? this.length;
    return { start: firstUnitFrom(start), end: firstUnitFrom(end) };
  }

  /** The units of one block that start in a stretch of the source. */
  unitsIn({ start, end }: Span, { units }: BodyBlock): Span {
    const starts = this.#starts.slice(units.start, units.end);
    return { start: units.start + countAtMost(starts, start - 1), end: units.start + countAtMost(starts, end - 1) };
  }

  unitsOf(paragraph: Paragraph): Span {
    const { layout } = this.document;
    const blockStart = layout.spanAt(layout.indexOf(paragraph.start)).start;
    const block = this.blocks[countAtMost(this.#blockStarts, blockStart) - 1];
    const { start } = this.unitsIn(paragraph, block);
    return { start, end: Math.min(start + paragraph.distinctText.units.length, this.length) };
  }

  /** Where some units of one paragraph, one or more, stand in the source. */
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
