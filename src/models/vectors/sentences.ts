import * as l10n from '@vscode/l10n';
import { readNamedDocument } from '../../documents/read-document';
import { formatOfPath } from '../../engine/formats/formats';
import { plainText } from '../../engine/formats/plain-text';
import type { Segmenter } from '../../engine/tokenizers/segmenter';
import { wordsOf } from '../../engine/tokenizers/words';
import { reasonOf } from '../../platform/errors';
import { proseOfAll } from '../../engine/formats/format';
import { streamLines } from './streamed-lines';

export interface TrainingCorpus {
  files: readonly string[];
  /** Whether the files are lines of words between spaces, to be taken as they are. */
  segmented: boolean;
  formats: Record<string, string>;
}

/** The lines of a plain file or the paragraphs of a document, some at a time. */
async function* linesOf(file: string, { segmented, formats }: TrainingCorpus): AsyncGenerator<string[]> {
  const isPlain = segmented || (formatOfPath(file, formats) ?? plainText) === plainText;
  if (isPlain) {
    yield* streamLines(file);
    return;
  }
  const { text, format } = await readNamedDocument(file, formats);
  yield proseOfAll(text, format).split('\n');
}

/** The words of each line or paragraph. Plain text is streamed, whatever its size. */
export async function* sentencesOf(
  corpus: TrainingCorpus,
  segmenter: Segmenter,
  warn: (message: string) => void,
): AsyncGenerator<string[]> {
  const cut = (line: string): string[] => (corpus.segmented ? (line.match(/\S+/g) ?? []) : wordsOf(line, segmenter));
  for (const file of corpus.files) {
    try {
      for await (const lines of linesOf(file, corpus)) {
        for (const line of lines) yield cut(line);
      }
    } catch (error) {
      const reason = reasonOf(error).replace(`${file}: `, '');
      warn(l10n.t('skipped {0}: {1}', file, reason));
    }
  }
}
