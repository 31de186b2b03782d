/** Keyed arrays of numbers as bytes, one after another, so that a file of them can be added to and read as views. */
import { crc32 } from 'node:zlib';

/** A SHA-256 digest, with a character for each byte. */
export type Key = string;

const NUMBER_BYTES = Int32Array.BYTES_PER_ELEMENT;
// A record has a checksum of the rest of it, its own length, its key, and then its numbers.
const CHECKSUM_AT = 0;
const LENGTH_AT = 4;
const KEY_AT = 8;
const NUMBERS_AT = 40;

/** The arrays are joined. */
export function recordOf(key: Key, arrays: readonly Int32Array[]): Buffer<ArrayBuffer> {
  const count = arrays.reduce((sum, { length }) => sum + length, 0);
  const record = Buffer.alloc(NUMBERS_AT + count * NUMBER_BYTES);
  record.writeUInt32LE(record.length, LENGTH_AT);
  record.write(key, KEY_AT, 'latin1');
  const numbers = numbersOf(record);
  let filled = 0;
  for (const array of arrays) {
    numbers.set(array, filled);
    filled += array.length;
  }
  record.writeUInt32LE(checksumOf(record), CHECKSUM_AT);
  return record;
}

function checksumOf(record: Buffer): number {
  return crc32(record.subarray(LENGTH_AT));
}

export function keyOfRecord(record: Buffer): Key {
  return record.toString('latin1', KEY_AT, NUMBERS_AT);
}

/** A view of the record's own memory. */
export function numbersOf({ buffer, byteOffset, length }: Buffer): Int32Array {
  return new Int32Array(buffer, byteOffset + NUMBERS_AT, (length - NUMBERS_AT) / NUMBER_BYTES);
}

/** Nothing if it is cut short or damaged. */
function firstRecordOf(bytes: Buffer): Buffer | undefined {
  if (bytes.length < NUMBERS_AT) return undefined;
  const length = bytes.readUInt32LE(LENGTH_AT);
  if (length < NUMBERS_AT || length > bytes.length || length % NUMBER_BYTES !== 0) return undefined;
  const record = bytes.subarray(0, length);
  return record.readUInt32LE(CHECKSUM_AT) === checksumOf(record) ? record : undefined;
}

/** The records before the first that is not whole. */
export function wholeRecordsIn(bytes: Buffer): Buffer[] {
  const records: Buffer[] = [];
  let offset = 0;
  for (let record = firstRecordOf(bytes); record; record = firstRecordOf(bytes.subarray(offset))) {
    records.push(record);
    offset += record.length;
  }
  return records;
}

export function byteCountOf(records: readonly Buffer[]): number {
  return records.reduce((sum, { length }) => sum + length, 0);
}
