import iconv from 'iconv-lite';

/** The offset of the byte at which each line starts, and then that at which the last one ends. */
export function lineStarts(bytes: Buffer, encoding: string): number[] {
  const lineFeed = Buffer.from(iconv.encode('\n', encoding));
  const lineEnd = bytes.includes(lineFeed) ? lineFeed : Buffer.from(iconv.encode('\r', encoding));
  const starts = [0];
  for (let offset = bytes.indexOf(lineEnd); offset >= 0; offset = bytes.indexOf(lineEnd, offset + 1)) {
    // In UTF-16, the halves of two neighbouring characters can look like a line end.
    const isWholeCharacter = offset % lineEnd.length === 0;
    if (isWholeCharacter) starts.push(offset + lineEnd.length);
  }
  if (starts.at(-1) !== bytes.length) starts.push(bytes.length);
  return starts;
}
