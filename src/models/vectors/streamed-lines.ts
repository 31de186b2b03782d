import { createReadStream } from 'node:fs';
import { open } from 'node:fs/promises';
import iconv from 'iconv-lite';
import { encodingOf } from '../../documents/read-text';

/** A longer line is cut at a space, so that a corpus on one line is streamed too. */
const LONGEST_LINE = 2 ** 20;
const CHUNK_BYTES = 2 ** 18;
const LINE_END = /\r\n?|\n/;

/** Judged by the start of the file. */
async function encodingOfFile(file: string, namedEncoding?: string): Promise<string> {
  const handle = await open(file);
  try {
    const { buffer, bytesRead } = await handle.read();
    return encodingOf(buffer.subarray(0, bytesRead), namedEncoding);
  } finally {
    await handle.close();
  }
}

/** The lines of a text file of any size, some at a time. */
export async function* streamLines(file: string, namedEncoding?: string): AsyncGenerator<string[]> {
  const decoder = iconv.getDecoder(await encodingOfFile(file, namedEncoding));
  let unfinishedLine = '';
  for await (const chunk of createReadStream(file, { highWaterMark: CHUNK_BYTES })) {
    const lines = (unfinishedLine + decoder.write(chunk as Buffer)).split(LINE_END);
    unfinishedLine = lines.pop() ?? '';
    if (unfinishedLine.length > LONGEST_LINE) {
      const lastSpace = unfinishedLine.lastIndexOf(' ');
      const cut = lastSpace < 0 ? unfinishedLine.length : lastSpace + 1;
      lines.push(unfinishedLine.slice(0, cut));
      unfinishedLine = unfinishedLine.slice(cut);
    }
    yield lines;
  }
  yield [unfinishedLine + (decoder.end() ?? '')];
}
