import type { Format } from '../formats/format';
import type { MatchSettings } from '../matching/settings';
import { Verifier, wordsIn } from '../matching/verifier';
import { hashSequence } from '../math/hash';
import { tile } from '../metrics/tiling';
import { shingleAt, shingleCount } from '../text/shingles';
import type { Span } from '../text/span';
import { readUnits, type Units } from '../text/unit-reader';
import { joinedOver, markedSpans, Quotations } from './quotations';

/** The share of a paragraph that must come from the boilerplate, where it is not a copy of one of its paragraphs. */
const LEAST_COVERED = 0.8;
/** A shorter line, such as a number or a "yes", is the same as one of the boilerplate by chance. */
const FEWEST_LINE_WORDS = 2;
/** In an edited copy, a longer stretch of new words is the writer's own, and is compared. */
const MOST_EDITED_WORDS = 7;
/** What closes a quotation, and the space after it. */
const CLOSING = /^[\s.,!?;:。，、！？；：…"'”’)）」』`*_]*/;

/** A block, and its units with offsets that count from its start. */
interface ReadBlock extends Span {
  units: Units;
}

function readBlocks(text: string, format: Format, blocks: readonly Span[]): ReadBlock[] {
  return blocks.map(({ start, end }) => {
    const source = text.slice(start, end);
    return { start, end, units: readUnits(source, format.markup(source)) };
  });
}

function allUnitsOf(blocks: readonly ReadBlock[]): Int32Array {
  const all = new Int32Array(blocks.reduce((count, { units }) => count + units.hashes.length, 0));
  let filled = 0;
  for (const { units } of blocks) {
    all.set(units.hashes, filled);
    filled += units.hashes.length;
  }
  return all;
}

/** Where a stretch of a block's units stands in the document. */
function sourceSpanOf({ start, end }: Span, block: ReadBlock, text: string): Span {
  const { starts, ends } = block.units;
  const sourceStart = start === 0 ? block.start : block.start + starts[start];
  if (end === starts.length) return { start: sourceStart, end: block.end };
  const lastUnitEnd = block.start + ends[end - 1];
  const closing = CLOSING.exec(text.slice(lastUnitEnd, block.start + starts[end]))?.[0] ?? '';
  return { start: sourceStart, end: lastUnitEnd + closing.length };
}

/** Text that is meant to be repeated, such as a licence or a tender. It is not compared, wherever it is quoted. */
export class Boilerplate {
  readonly #verifier: Verifier;
  readonly #quotations = new Quotations();
  readonly #blockKeys = new Set<number>();
  /** For each shingle, the units of the blocks that have it. */
  readonly #blocksByShingle = new Map<number, Set<Int32Array>>();

  constructor(settings: MatchSettings) {
    this.#verifier = new Verifier(settings);
  }

  add(text: string, format: Format): void {
    const blocks = readBlocks(text, format, format.blocks(text));
    this.#quotations.add(allUnitsOf(blocks));
    for (const { units } of blocks) this.#addBlock(units.hashes);
  }

  /** Whether a paragraph is mostly made of boilerplate, or is an edited copy of one of its blocks. */
  covers(units: Int32Array): boolean {
    let knownShingles = 0;
    for (let at = 0; at < shingleCount(units); at++) {
      if (this.#blocksByShingle.has(shingleAt(units, at))) knownShingles++;
    }
    if (knownShingles > 0 && knownShingles >= shingleCount(units) * LEAST_COVERED) return true;
    return this.#originalsOf(units).length > 0;
  }

  /** For each of a document's blocks, the stretches that are boilerplate. A quotation may run over several blocks. */
  spansIn(text: string, format: Format, blocks: readonly Span[]): Span[][] {
    const read = readBlocks(text, format, blocks);
    const marks = this.#quotations.mark(allUnitsOf(read));
    const spans: Span[][] = [];
    let first = 0;
    for (const block of read) {
      const { hashes } = block.units;
      const ownMarks = marks.subarray(first, first + hashes.length);
      first += hashes.length;
      if (ownMarks.includes(0)) this.#markCopy(hashes, ownMarks);
      spans.push(markedSpans(hashes, ownMarks).map((span) => sourceSpanOf(span, block, text)));
    }
    return spans;
  }

  #addBlock(units: Int32Array): void {
    if (wordsIn(units) >= FEWEST_LINE_WORDS) this.#blockKeys.add(hashSequence(units, units.length));
    for (let at = 0; at < shingleCount(units); at++) {
      const shingle = shingleAt(units, at);
      const blocks = this.#blocksByShingle.get(shingle) ?? new Set();
      blocks.add(units);
      this.#blocksByShingle.set(shingle, blocks);
    }
  }

  /** Marks what a block has of one that it copies. It may be too short, or edited too densely, to be a quotation. */
  #markCopy(units: Int32Array, marks: Uint8Array): void {
    if (this.#blockKeys.has(hashSequence(units, units.length))) {
      marks.fill(1);
      return;
    }
    for (const original of this.#originalsOf(units)) {
      const tiles = tile(original, units).map(({ b, length }) => ({ start: b, end: b + length }));
      for (const { start, end } of joinedOver(tiles, units, MOST_EDITED_WORDS)) marks.fill(1, start, end);
    }
  }

  /** The blocks of which some units are an edited copy. */
  #originalsOf(units: Int32Array): Int32Array[] {
    const sharedByBlock = new Map<Int32Array, number>();
    for (let at = 0; at < shingleCount(units); at++) {
      for (const block of this.#blocksByShingle.get(shingleAt(units, at)) ?? []) {
        sharedByBlock.set(block, (sharedByBlock.get(block) ?? 0) + 1);
      }
    }
    return [...sharedByBlock].flatMap(([block, shared]) => (this.#isEditedCopy(units, block, shared) ? [block] : []));
  }

  #isEditedCopy(units: Int32Array, block: Int32Array, sharedShingles: number): boolean {
    if (sharedShingles < Math.floor(this.#verifier.bars.shinglesForEdit(units.length, block.length))) return false;
    return this.#verifier.verify(units, block)?.kind === 'edited';
  }
}
