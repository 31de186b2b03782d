/** What stands around a copy. It tells identical copies apart, and finds one whose own words have all changed. */
import { blocksOf } from '../edits/target';
import type { Document, Paragraph, Place } from '../index/document';
import { hashText, hex } from '../math/hash';

/** The blocks that are looked at, counted from the copy. The outer two still tell when an inner one is edited. */
const OFFSETS = [-2, -1, 1, 2];
/** The hexadecimal digits that are kept of each block's hash. */
const DIGITS = 4;
const NOT_OF_A_WORD = /[^\p{L}\p{N}]+/gu;

interface Layout {
  /** Every block but the headings, in order. One that is a paragraph is that very object. */
  places: Place[];
  neighboursByStart: Map<number, string>;
}

const layouts = new WeakMap<Document, Layout>();

function shortHash(text: string): string {
  return hex(hashText(text)).slice(0, DIGITS);
}

function readLayout(document: Document): Layout {
  const blocks = blocksOf(document);
  const hashes = blocks.map((block) => shortHash(document.source(block).replace(NOT_OF_A_WORD, '')));
  // Beyond an end of the document, the distance from that end stands in for a block.
  const hashAt = (i: number): string => hashes[i] ?? shortHash(i < 0 ? `<${-i}` : `>${i - blocks.length}`);
  const paragraphsByStart = new Map(document.paragraphs.map((paragraph) => [paragraph.start, paragraph]));
  const layout: Layout = { places: [], neighboursByStart: new Map() };
  for (const [i, { start, end, kind }] of blocks.entries()) {
    if (kind === 'heading') continue;
    layout.places.push(paragraphsByStart.get(start) ?? { document, start, end });
    layout.neighboursByStart.set(start, OFFSETS.map((offset) => hashAt(i + offset)).join(''));
  }
  return layout;
}

function layoutOf(document: Document): Layout {
  const layout = layouts.get(document) ?? readLayout(document);
  layouts.set(document, layout);
  return layout;
}

export function isParagraph(place: Place): place is Paragraph {
  return 'distinctText' in place;
}

/** The blocks of a document that may be a copy, however short. Each call gives the same objects. */
export function bodyBlocksOf(document: Document): readonly Place[] {
  return layoutOf(document).places;
}

/** Short hashes of the two blocks before a place and the two after it, as one string. */
export function neighboursOf({ document, start }: Place): string {
  return layoutOf(document).neighboursByStart.get(start) ?? '';
}

/** The offsets at which a place has the neighbours that were stored. */
export function keptNeighbours(stored: string, place: Place): number[] {
  if (stored === '') return [];
  const present = neighboursOf(place);
  return OFFSETS.filter((_, i) => present.startsWith(stored.slice(i * DIGITS, (i + 1) * DIGITS), i * DIGITS));
}

/** One side is not enough: when a copy is removed, the next block moves up to what stood before it. */
export function standsBetween(stored: string, place: Place): boolean {
  const kept = keptNeighbours(stored, place);
  return kept.some((offset) => offset < 0) && kept.some((offset) => offset > 0);
}
