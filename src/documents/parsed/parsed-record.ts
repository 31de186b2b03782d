/** A parsed document as a record. */
import { createHash } from 'node:crypto';
import type { Format } from '../../engine/formats/format';
import type { ParsedDocument } from '../../engine/formats/parse-document';
import { type Key, numbersOf, recordOf } from './record';

/** In the order in which they are stored, after their lengths. */
const ARRAY_NAMES = ['starts', 'ends', 'words', 'units', 'unitEnds', 'layout', 'masked'] as const;

/** `rules` stands for all else that the parsing depends on. The text is decoded, so its encoding has had its effect. */
export function keyOfText(text: string, format: Format, rules: string): Key {
  return createHash('sha256').update(`${rules} ${format.name}\n`).update(text, 'utf16le').digest('binary');
}

export function packDocument(key: Key, parsed: ParsedDocument): Buffer<ArrayBuffer> {
  const arrays = ARRAY_NAMES.map((name) => parsed[name]).map(
    ({ buffer, byteOffset, length }) => new Int32Array(buffer, byteOffset, length),
  );
  return recordOf(key, [Int32Array.from(arrays, ({ length }) => length), ...arrays]);
}

export function unpackDocument(record: Buffer): ParsedDocument {
  const numbers = numbersOf(record);
  const arrays = {} as Record<keyof ParsedDocument, Int32Array>;
  let start: number = ARRAY_NAMES.length;
  for (const [i, name] of ARRAY_NAMES.entries()) {
    arrays[name] = numbers.subarray(start, start + numbers[i]);
    start += numbers[i];
  }
  const { words, layout } = arrays;
  return {
    ...arrays,
    words: new Float32Array(words.buffer, words.byteOffset, words.length),
    // A document keeps its layout, and a view would keep the whole file in memory with it.
    layout: layout.slice(),
  };
}
