/**
 * Compares what DupLens reads of one document with what its own tool shows. Both sides are cut into DupLens's units,
 * so case and punctuation do not count. Nothing else is forgiven but web addresses, which DupLens may leave out.
 */
import type { Format } from '../../src/engine/formats/format';
import { WEB_ADDRESS } from '../../src/engine/formats/markup';
import { UnitReader } from '../../src/engine/text/unit-reader';
import type { Markup } from '../../src/engine/text/markup';
import type { ShownBlock } from './renderer';

/** A block of either side. */
export interface Passage {
  text: string;
  /** Where it starts in the document. Zero on the tool's side. */
  start: number;
  units: number[];
  /** Each unit as `text` spells it. */
  spellings: string[];
  /** Whether it is a paragraph: long enough to be compared, and not a heading. */
  isCompared: boolean;
}

export interface Comparison {
  shownParagraphs: number;
  /** Those that DupLens reads as one paragraph, with nothing before or after. */
  readExactly: number;
  /** Those whose units are not in any one paragraph that DupLens reads, all in order and with none between. */
  notReadWhole: Passage[];
  readUnits: number;
  /** For each paragraph that DupLens reads and the tool does not show in full, the units that it does not show. */
  notShown: { paragraph: Passage; indexes: number[] }[];
}

/** Fewer units than this in a row can be on both sides by chance. */
const SHORTEST_RUN = 3;
const WEB_ADDRESSES = new RegExp(WEB_ADDRESS, 'g');
/** Takes the place of a shown unit once it has been matched. It equals no unit. */
const USED = NaN;

const reader = new UnitReader();

function passageOf(text: string, markup: Markup[], start: number, leastWords: number): Passage {
  reader.read(text, 0, text.length, markup);
  const units = Array.from(reader.hashes.subarray(0, reader.count));
  const spellings = units.map((_, i) => text.slice(reader.starts[i], reader.ends[i]));
  return { text, start, units, spellings, isCompared: reader.words >= leastWords };
}

function unitsOf(text: string): number[] {
  return passageOf(text, [], 0, 0).units;
}

function readPassages(text: string, format: Format, minLength: number): Passage[] {
  return format.blocks(text).map(({ start, end, kind }) => {
    const source = text.slice(start, end);
    return passageOf(source, format.markup(source), start, kind === 'heading' ? Infinity : minLength);
  });
}

/** An address is compared where it is code. It counts as shown if it was read with the words on either side of it. */
function withoutUnreadAddresses(text: string, readKeys: string): string {
  return text.replace(WEB_ADDRESSES, (address, start: number) => {
    const [before, own, after] = [text.slice(0, start), address, text.slice(start + address.length)].map(unitsOf);
    const withWordsBefore = [...before.slice(-SHORTEST_RUN), ...own];
    const withWordsAfter = [...own, ...after.slice(0, SHORTEST_RUN)];
    const isRead = [withWordsBefore, withWordsAfter].some(
      (units) => units.length > own.length && readKeys.includes(keyOf({ units })),
    );
    return isRead ? address : ' ';
  });
}

function shownPassages(blocks: ShownBlock[], read: Passage[], minLength: number): Passage[] {
  const readKeys = read.map(keyOf).join('|');
  return blocks.map(({ text, isHeading }) =>
    passageOf(withoutUnreadAddresses(text, readKeys), [], 0, isHeading ? Infinity : minLength),
  );
}

/** A run of units is a part of another if its key is. */
function keyOf({ units }: Pick<Passage, 'units'>): string {
  return ` ${units.join(' ')} `;
}

/** The passages that are left when each of `others` has cancelled one that equals it. */
function withoutEquals(passages: Passage[], others: Passage[]): Passage[] {
  const counts = new Map<string, number>();
  for (const key of others.map(keyOf)) counts.set(key, (counts.get(key) ?? 0) + 1);
  const left: Passage[] = [];
  for (const passage of passages) {
    const key = keyOf(passage);
    const count = counts.get(key) ?? 0;
    if (count === 0) left.push(passage);
    else counts.set(key, count - 1);
  }
  return left;
}

/** A paragraph that is shown twice has to be read twice. */
function notContained(shown: Passage[], read: Passage[]): Passage[] {
  let unmatched = read.map(keyOf).join('|');
  const missing: Passage[] = [];
  for (const passage of shown) {
    const key = keyOf(passage);
    if (unmatched.includes(key)) unmatched = unmatched.replace(key, ' | ');
    else missing.push(passage);
  }
  return missing;
}

/** The longest run in `shown` that equals `units` from `from` on. */
function longestRun(units: number[], from: number, shown: number[]): { start: number; length: number } {
  let longest = { start: 0, length: 0 };
  for (let start = shown.indexOf(units[from]); start >= 0; start = shown.indexOf(units[from], start + 1)) {
    let length = 1;
    while (from + length < units.length && units[from + length] === shown[start + length]) length++;
    if (length > longest.length) longest = { start, length };
  }
  return longest;
}

/** The indexes of the units that are in no run of `shown`. Each shown unit vouches for one unit, and is used up. */
function unmatchedIndexes(units: number[], shown: number[]): number[] {
  const indexes: number[] = [];
  let at = 0;
  while (at < units.length) {
    const { start, length } = longestRun(units, at, shown);
    if (length < SHORTEST_RUN) {
      indexes.push(at);
      at++;
    } else {
      shown.fill(USED, start, start + length);
      at += length;
    }
  }
  return indexes;
}

function notShownOf(read: Passage[], shown: Passage[]): Comparison['notShown'] {
  const shownUnits = withoutEquals(shown, read).flatMap(({ units }) => units);
  return withoutEquals(read, shown)
    .filter(({ isCompared }) => isCompared)
    .map((paragraph) => ({ paragraph, indexes: unmatchedIndexes(paragraph.units, shownUnits) }))
    .filter(({ indexes }) => indexes.length > 0);
}

export function compareReading(text: string, format: Format, blocks: ShownBlock[], minLength: number): Comparison {
  const read = readPassages(text, format, minLength);
  const shown = shownPassages(blocks, read, minLength);
  const readParagraphs = read.filter(({ isCompared }) => isCompared);
  const shownParagraphs = shown.filter(({ isCompared }) => isCompared);
  const inexact = withoutEquals(shownParagraphs, readParagraphs);
  return {
    shownParagraphs: shownParagraphs.length,
    readExactly: shownParagraphs.length - inexact.length,
    notReadWhole: notContained(inexact, withoutEquals(readParagraphs, shownParagraphs)),
    readUnits: readParagraphs.reduce((sum, { units }) => sum + units.length, 0),
    notShown: notShownOf(read, shown),
  };
}
