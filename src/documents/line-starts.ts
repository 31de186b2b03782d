import iconv from 'iconv-lite';

/** The offset of the byte after each occurrence of a character. */
function offsetsAfter(character: string, bytes: Buffer, encoding: string): number[] {
  const encoded = Buffer.from(iconv.encode(character, encoding));
  const offsets: number[] = [];
  for (let offset = bytes.indexOf(encoded); offset >= 0; offset = bytes.indexOf(encoded, offset + 1)) {
    // In UTF-16, the halves of two neighbouring characters can look like a line end.
    const isWholeCharacter = offset % encoded.length === 0;
    if (isWholeCharacter) offsets.push(offset + encoded.length);
  }
  return offsets;
}

function withFirstAndLast(starts: readonly number[], bytes: Buffer): number[] {
  const all = [0].concat(starts);
  if (all.at(-1) !== bytes.length) all.push(bytes.length);
  return all;
}

/**
 * The offset of the byte at which each line starts, and then that at which the last one ends.
 * A carriage return ends a line only in a text with no line feed.
 */
export function lineStarts(bytes: Buffer, encoding: string): number[] {
  const afterLineFeeds = offsetsAfter('\n', bytes, encoding);
  return withFirstAndLast(afterLineFeeds.length > 0 ? afterLineFeeds : offsetsAfter('\r', bytes, encoding), bytes);
}

/** The same where every line end counts. A spreadsheet may end rows with one kind, and lines in a cell with another. */
export function mixedLineStarts(bytes: Buffer, encoding: string): number[] {
  const afterLineFeeds = offsetsAfter('\n', bytes, encoding);
  const lineFeed = Buffer.from(iconv.encode('\n', encoding));
  const isAlone = (offset: number): boolean => !bytes.subarray(offset, offset + lineFeed.length).equals(lineFeed);
  const starts = afterLineFeeds.concat(offsetsAfter('\r', bytes, encoding).filter(isAlone)).sort((a, b) => a - b);
  return withFirstAndLast(starts, bytes);
}
