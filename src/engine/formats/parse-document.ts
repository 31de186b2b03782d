import { withCapacity } from '../math/arrays';
import type { Span } from '../text/span';
import { UnitReader } from '../text/unit-reader';
import { enabledParts } from './disabling';
import type { Format } from './format';
import { packParts, type Part } from './layout';
import { type ReadSpan, runsOf } from './line-runs';

/**
 * The paragraphs of a document that are long enough to be compared. It is all typed arrays, so it can be handed to
 * another thread or kept on disk. Each array but `units`, `layout` and `masked` has one value for each paragraph.
 */
export interface ParsedDocument {
  starts: Int32Array;
  ends: Int32Array;
  /** The length in words, in steps of a half. */
  words: Float32Array;
  /** The units of all the paragraphs, one after another. */
  units: Int32Array;
  /** Where each paragraph's units end in `units`. */
  unitEnds: Int32Array;
  /** Every block and code block, for a `Layout`. */
  layout: Int32Array;
  /** The start and the end of each stretch that is masked. */
  masked: Int32Array;
}

/** Text that is not to be compared. */
export interface Mask {
  /** The masked stretches of each block, in order. */
  spansIn(text: string, format: Format, blocks: readonly Span[]): Span[][];
}

export interface ParseOptions {
  /** If given, blocks that are too short are joined with their neighbours, and compared from so many words. */
  shortestRun?: number;
  mask?: Mask;
  /** If set, no `duplens-disable` comment switches anything off. */
  ignoresComments?: boolean;
}

/** A part, or what is left of one beside a mask. */
type Piece = Span & { kind: Part['kind'] | 'masked' };

const NO_COMMENTS = /(?!)/g;

/** Scratch space, which keeps nothing from one call that the next could see. */
const reader = new UnitReader();
let unitBuffer: Int32Array = new Int32Array(0);

class ParagraphList {
  readonly #starts: number[] = [];
  readonly #ends: number[] = [];
  readonly #words: number[] = [];
  readonly #unitEnds: number[] = [];
  #unitCount = 0;

  /** The units are copied. */
  add({ start, end, units, words }: ReadSpan): void {
    unitBuffer = withCapacity(unitBuffer, this.#unitCount + units.length);
    unitBuffer.set(units, this.#unitCount);
    this.#unitCount += units.length;
    this.#starts.push(start);
    this.#ends.push(end);
    this.#words.push(words);
    this.#unitEnds.push(this.#unitCount);
  }

  pack(): Omit<ParsedDocument, 'layout' | 'masked'> {
    return {
      starts: new Int32Array(this.#starts),
      ends: new Int32Array(this.#ends),
      words: new Float32Array(this.#words),
      units: unitBuffer.slice(0, this.#unitCount),
      unitEnds: new Int32Array(this.#unitEnds),
    };
  }
}

/** A word takes two characters: two Han, or a letter and what parts it from the next. */
function fewestCharactersOf(words: number): number {
  return words * 2 - 1;
}

function isCompared({ kind }: Piece): boolean {
  return kind !== 'heading' && kind !== 'code' && kind !== 'masked';
}

/** Its units hold until the next call. */
function read(text: string, format: Format, { start, end }: Span): ReadSpan {
  reader.read(text, start, end, format.markup(text.slice(start, end)));
  return { start, end, units: reader.hashes.subarray(0, reader.count), words: reader.words };
}

function cutAtMasks({ start, end, kind }: Part, masked: readonly Span[]): Piece[] {
  const pieces: Piece[] = [];
  let from = start;
  for (const span of masked) {
    if (from < span.start) pieces.push({ start: from, end: span.start, kind });
    pieces.push({ ...span, kind: 'masked' });
    from = span.end;
  }
  if (from < end) pieces.push({ start: from, end, kind });
  return pieces;
}

/** In the order of their starts. */
function maskedPieces(text: string, format: Format, parts: readonly Part[], mask: Mask): Piece[] {
  const prose = parts.filter(({ kind }) => kind !== 'code');
  const code = parts.filter(({ kind }) => kind === 'code');
  const masked = mask.spansIn(text, format, prose);
  const pieces = prose.flatMap((part, i) => cutAtMasks(part, masked[i]));
  return [...pieces, ...code].sort((a, b) => a.start - b.start);
}

function paragraphsOf(text: string, format: Format, pieces: readonly Piece[], minLength: number): ParagraphList {
  const paragraphs = new ParagraphList();
  for (const piece of pieces) {
    if (!isCompared(piece) || piece.end - piece.start < fewestCharactersOf(minLength)) continue;
    const paragraph = read(text, format, piece);
    if (paragraph.words >= minLength) paragraphs.add(paragraph);
  }
  return paragraphs;
}

function paragraphsAndRunsOf(
  text: string,
  format: Format,
  pieces: readonly Piece[],
  { minLength, shortestRun }: { minLength: number; shortestRun: number },
): ParagraphList {
  const paragraphs = new ParagraphList();
  let lines: ReadSpan[] = [];
  const endRun = (): void => {
    for (const run of runsOf(lines, shortestRun)) paragraphs.add(run);
    lines = [];
  };
  let reach = 0;
  for (const piece of pieces) {
    // A note stands inside another block, and is a run by itself.
    const isInner = piece.start < reach;
    reach = Math.max(reach, piece.end);
    if (isInner) endRun();
    const block = isCompared(piece) ? read(text, format, piece) : undefined;
    if (block && block.words < minLength) {
      if (block.units.length > 0) lines.push({ ...block, units: block.units.slice() });
      if (isInner) endRun();
      continue;
    }
    endRun();
    if (block) paragraphs.add(block);
  }
  endRun();
  return paragraphs;
}

/** Finds and normalises the paragraphs of `minLength` words or more. The result depends on the arguments alone. */
export function parseDocument(
  text: string,
  format: Format,
  minLength: number,
  { shortestRun, mask, ignoresComments }: ParseOptions = {},
): ParsedDocument {
  const parts = enabledParts(text, ignoresComments ? { ...format, comments: NO_COMMENTS } : format);
  const pieces: Piece[] = mask ? maskedPieces(text, format, parts, mask) : parts;
  const masked = mask ? pieces.filter(({ kind }) => kind === 'masked') : [];
  const paragraphs =
    shortestRun === undefined
      ? paragraphsOf(text, format, pieces, minLength)
      : paragraphsAndRunsOf(text, format, pieces, { minLength, shortestRun });
  return {
    ...paragraphs.pack(),
    layout: packParts(parts),
    masked: new Int32Array(masked.flatMap(({ start, end }) => [start, end])),
  };
}

/** The units of one paragraph, as a view of the document's array. */
export function unitsOfParagraph({ units, unitEnds }: ParsedDocument, paragraph: number): Int32Array {
  const start = paragraph === 0 ? 0 : unitEnds[paragraph - 1];
  return units.subarray(start, unitEnds[paragraph]);
}

export function maskedSpansOf({ masked }: ParsedDocument): Span[] {
  return Array.from({ length: masked.length / 2 }, (_, i) => ({ start: masked[2 * i], end: masked[2 * i + 1] }));
}
