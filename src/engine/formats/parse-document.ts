import { withCapacity } from '../math/arrays';
import { UnitReader } from '../text/unit-reader';
import { enabledParts } from './disabling';
import type { Format } from './format';
import { packParts } from './layout';

/**
 * The paragraphs of a document that are long enough to be compared. It is all typed arrays, so it can be handed to
 * another thread or kept on disk. Each array but `units` and `layout` has one value for each paragraph.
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
}

/** Scratch space, which keeps nothing from one call that the next could see. */
const reader = new UnitReader();
let unitBuffer: Int32Array = new Int32Array(0);

/** A word takes two characters: two Han, or a letter and what parts it from the next. */
function fewestCharactersOf(words: number): number {
  return words * 2 - 1;
}

/** Finds and normalises the paragraphs of `minLength` words or more. The result depends on the arguments alone. */
export function parseDocument(text: string, format: Format, minLength: number): ParsedDocument {
  const starts: number[] = [];
  const ends: number[] = [];
  const words: number[] = [];
  const unitEnds: number[] = [];
  let unitCount = 0;

  const parts = enabledParts(text, format);
  for (const { start, end, kind } of parts) {
    if (kind === 'heading' || kind === 'code' || end - start < fewestCharactersOf(minLength)) continue;
    reader.read(text, start, end, format.markup(text.slice(start, end)));
    if (reader.words < minLength) continue;

    unitBuffer = withCapacity(unitBuffer, unitCount + reader.count);
    unitBuffer.set(reader.hashes.subarray(0, reader.count), unitCount);
    unitCount += reader.count;
    starts.push(start);
    ends.push(end);
    words.push(reader.words);
    unitEnds.push(unitCount);
  }

  return {
    starts: new Int32Array(starts),
    ends: new Int32Array(ends),
    words: new Float32Array(words),
    units: unitBuffer.slice(0, unitCount),
    unitEnds: new Int32Array(unitEnds),
    layout: packParts(parts),
  };
}

/** The units of one paragraph, as a view of the document's array. */
export function unitsOfParagraph({ units, unitEnds }: ParsedDocument, paragraph: number): Int32Array {
  const start = paragraph === 0 ? 0 : unitEnds[paragraph - 1];
  return units.subarray(start, unitEnds[paragraph]);
}
