import * as l10n from '@vscode/l10n';
import { withEncoding } from '../../documents/encoded-files';
import { isExportedReport } from '../../documents/exported-report';
import { readNamedDocument } from '../../documents/read-document';
import { formatOfPath } from '../../engine/formats/formats';
import { plainText } from '../../engine/formats/plain-text';
import type { Segmenter } from '../../engine/tokenizers/segmenter';
import { wordsOf } from '../../engine/tokenizers/words';
import { reasonOf } from '../../platform/errors';
import { diskFileSystem } from '../../platform/file-system';
import { proseOfAll } from '../../engine/formats/format';
import { streamLines } from './streamed-lines';

export interface TrainingCorpus {
  files: readonly string[];
  /** Whether the files are lines of words between spaces, to be taken as they are. */
  segmented: boolean;
  formats: Record<string, string>;
  encoding?: string;
}

/** The lines of a plain file or the paragraphs of a document, some at a time. */
async function* linesOf(file: string, { segmented, formats, encoding }: TrainingCorpus): AsyncGenerator<string[]> {
  const isPlain = segmented || (formatOfPath(file, formats) ?? plainText) === plainText;
  if (isPlain) {
    let isOpening = true;
    for await (const lines of streamLines(file, encoding)) {
      if (isOpening && isExportedReport(lines.join('\n'))) return;
      isOpening = false;
      yield lines;
    }
    return;
  }
  const { text, format } = await readNamedDocument(file, formats, withEncoding(diskFileSystem, encoding));
  if (!isExportedReport(text)) yield proseOfAll(text, format).split('\n');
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
