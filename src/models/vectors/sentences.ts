import { createReadStream } from 'node:fs';
import { open } from 'node:fs/promises';
import iconv from 'iconv-lite';
import { formatOfPath } from '../../engine/formats/formats';
import { plainText } from '../../engine/formats/plain-text';
import type { Segmenter } from '../../engine/tokenizers/segmenter';
import { wordsOf } from '../../engine/tokenizers/words';
import { proseOfAll } from '../../workspace/comparing';
import { reasonOf } from '../../platform/errors';
import { readNamedDocument } from '../../documents/read-document';
import { encodingOf } from '../../documents/read-text';

/** A longer line is cut at a space, so that a corpus on one line is streamed too. */
const LONGEST_LINE = 1 << 20;

async function* linesOf(file: string): AsyncGenerator<string[]> {
  const handle = await open(file);
  const { buffer, bytesRead } = await handle.read().finally(() => handle.close());
  const decoder = iconv.getDecoder(encodingOf(buffer.subarray(0, bytesRead)));
  let rest = '';
  for await (const chunk of createReadStream(file, { highWaterMark: 1 << 18 })) {
    const lines = (rest + decoder.write(chunk as Buffer)).split(/\r\n?|\n/);
    rest = lines.pop() ?? '';
    const cut = rest.length > LONGEST_LINE ? rest.lastIndexOf(' ') + 1 || rest.length : 0;
    if (cut > 0) lines.push(rest.slice(0, cut));
    rest = rest.slice(cut);
    yield lines;
  }
  yield [rest + (decoder.end() ?? '')];
}

export interface TrainingCorpus {
  files: readonly string[];
  /** Whether the files are lines of words between spaces, to be taken as they are. */
  segmented: boolean;
  formats: Record<string, string>;
}

/** The words of each line or paragraph. Plain text is streamed, whatever its size. */
export async function* sentencesOf(
  { files, segmented, formats }: TrainingCorpus,
  segmenter: Segmenter,
  warn: (message: string) => void,
): AsyncGenerator<string[]> {
  for (const file of files) {
    try {
      const isPlain = segmented || (formatOfPath(file, formats) ?? plainText) === plainText;
      const batches = isPlain
        ? linesOf(file)
        : [await readNamedDocument(file, formats).then(({ text, format }) => proseOfAll(text, format).split('\n'))];
      for await (const lines of batches)
        for (const line of lines) yield segmented ? (line.match(/\S+/g) ?? []) : wordsOf(line, segmenter);
    } catch (error) {
      warn(`skipped ${file}: ${reasonOf(error).replace(`${file}: `, '')}`);
    }
  }
}
