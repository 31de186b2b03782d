import { extname, resolve } from 'node:path';
import { DEFAULT_MATCH_SETTINGS } from '../../engine/matching/settings';
import { Deduplicator } from '../../engine/dedupe/deduplicator';
import { formatOfPath } from '../../engine/formats/formats';
import { plainText } from '../../engine/formats/plain-text';
import { configFileSchema, validate } from '../../config/schema';
import { InputError } from '../../platform/errors';
import { refuseToOverwrite } from '../overwriting';
import { readRecords, type RecordFormat } from '../../documents/records';
import { writeWhole } from '../../platform/write-file';
import { TimeSlices } from '../../platform/time-slices';
import type { DedupeFlags } from '../commands/dedupe';
import { counted, notice, withProgress } from '../terminal';

const FORMAT_OF: Record<string, RecordFormat | undefined> = {
  '.jsonl': 'jsonl',
  '.ndjson': 'jsonl',
  '.json': 'jsonl',
  '.csv': 'csv',
  '.tsv': 'tsv',
};

export async function dedupe(file: string, flags: DedupeFlags): Promise<void> {
  const { output, removed, field, threshold, minLength = DEFAULT_MATCH_SETTINGS.minLength } = flags;
  const format = flags.input ?? FORMAT_OF[extname(file).toLowerCase()] ?? 'text';
  validate(configFileSchema, { threshold, minLength }, 'Options');
  if (format === 'text' && field !== undefined)
    throw new InputError(`${file} is read as plain text, which has no fields. Give its format with --input.`);
  if (output !== undefined && removed !== undefined && resolve(output) === resolve(removed))
    throw new InputError('--output and --removed name the same file.');
  for (const path of [output, removed])
    if (path !== undefined)
      refuseToOverwrite(path, { inputs: [file], isEarlierOutput: () => formatOfPath(path) === plainText });

  const { count, records } = readRecords(file, format, field ?? 'text');
  const deduplicator = new Deduplicator({ threshold, minLength }, count);
  const kept: Buffer[] = [];
  const reasons: string[] = [];
  let total = 0;
  await withProgress('Comparing', async (onProgress) => {
    const slices = new TimeSlices();
    for (const { line, bytes, text } of records) {
      const repeat = text === undefined ? undefined : deduplicator.add(line, text);
      if (text !== undefined) total++;
      if (!repeat) kept.push(bytes);
      else
        reasons.push(
          removed === undefined
            ? ''
            : `${JSON.stringify({ line, duplicateOf: repeat.of, kind: repeat.kind, similarity: repeat.similarity, text })}\n`,
        );
      if (!onProgress || !slices.isSpent) continue;
      onProgress(total, count);
      await slices.next();
    }
  });
  if (removed !== undefined) writeWhole(removed, reasons.join(''));
  if (output === undefined) process.stdout.write(Buffer.concat(kept));
  else writeWhole(output, Buffer.concat(kept));
  notice(`Removed ${reasons.length.toLocaleString('en')} of ${counted(total, 'record')}.`);
}
