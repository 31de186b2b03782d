import { extname, resolve } from 'node:path';
import * as l10n from '@vscode/l10n';
import { configFileSchema, validate } from '../../config/schema';
import { readRecords, type RecordFormat, type Records } from '../../documents/records';
import { Deduplicator, type Repeat } from '../../engine/dedupe/deduplicator';
import { formatOfPath } from '../../engine/formats/formats';
import { plainText } from '../../engine/formats/plain-text';
import { DEFAULT_MATCH_SETTINGS, type MatchSettings } from '../../engine/matching/settings';
import { InputError } from '../../platform/errors';
import { TimeSlices } from '../../platform/time-slices';
import { writeWhole } from '../../platform/write-file';
import { withCommas } from '../../reports/numbers';
import { configuredFiles } from '../configured-files';
import type { EncodingFlags } from '../encoding-flag';
import { refuseToOverwrite } from '../overwriting';
import { type OnProgress, withProgress } from '../progress';
import { notice } from '../terminal';

export interface DedupeFlags extends EncodingFlags {
  output?: string;
  removed?: string;
  field?: string;
  input?: RecordFormat;
  threshold: number;
  minLength?: number;
}

interface Outcome {
  kept: Buffer[];
  /** Lines of JSON, if they were asked for. */
  removals: string[];
  removedCount: number;
  /** The records, without headings and blank lines. */
  comparedCount: number;
  /** The records with no text, which are kept. */
  emptyCount: number;
}

const FORMAT_OF_EXTENSION: Record<string, RecordFormat | undefined> = {
  '.jsonl': 'jsonl',
  '.ndjson': 'jsonl',
  '.json': 'jsonl',
  '.csv': 'csv',
  '.tsv': 'tsv',
};

function checkOutputs(file: string, { output, removed }: DedupeFlags): void {
  if (output !== undefined && removed !== undefined && resolve(output) === resolve(removed)) {
    throw new InputError(l10n.t('--output and --removed name the same file.'));
  }
  for (const path of [output, removed]) {
    if (path === undefined) continue;
    // Kept records have no opening to know them by, so any plain text file may be an earlier output.
    refuseToOverwrite(path, { inputs: [file], isEarlierOutput: () => formatOfPath(path) === plainText });
  }
}

function removalLine(line: number, text: string, { of, kind, similarity }: Repeat): string {
  return `${JSON.stringify({ line, duplicateOf: of, kind, similarity, text })}\n`;
}

async function removeRepeats(
  { count, records }: Records,
  settings: MatchSettings,
  { listsRemovals, onProgress }: { listsRemovals: boolean; onProgress?: OnProgress },
): Promise<Outcome> {
  const deduplicator = new Deduplicator(settings, count);
  const outcome: Outcome = { kept: [], removals: [], removedCount: 0, comparedCount: 0, emptyCount: 0 };
  const slices = new TimeSlices();
  for (const { line, bytes, text } of records) {
    if (text === null) outcome.emptyCount++;
    if (typeof text !== 'string') {
      outcome.kept.push(bytes);
      continue;
    }
    outcome.comparedCount++;
    const repeat = deduplicator.add(line, text);
    if (repeat) {
      outcome.removedCount++;
      if (listsRemovals) outcome.removals.push(removalLine(line, text, repeat));
    } else {
      outcome.kept.push(bytes);
    }
    if (onProgress && slices.isSpent) {
      onProgress(outcome.comparedCount, count);
      await slices.next();
    }
  }
  return outcome;
}

function noticeOutcome({ removedCount, comparedCount, emptyCount }: Outcome): void {
  if (comparedCount === 1) notice(l10n.t('Removed 0 of 1 record.'));
  else notice(l10n.t('Removed {0} of {1} records.', withCommas(removedCount), withCommas(comparedCount)));
  if (emptyCount > 0) notice(l10n.t('Records with no text, which were kept: {0}.', withCommas(emptyCount)));
}

export async function dedupe(file: string, flags: DedupeFlags): Promise<void> {
  const { output, removed, field, threshold, minLength = DEFAULT_MATCH_SETTINGS.minLength } = flags;
  const settings = { threshold, minLength };
  validate(configFileSchema, settings, l10n.t('Options'));
  const format = flags.input ?? FORMAT_OF_EXTENSION[extname(file).toLowerCase()] ?? 'text';
  if (format === 'text' && field !== undefined) {
    throw new InputError(l10n.t('{0} is read as plain text, which has no fields. Give its format with --input.', file));
  }
  checkOutputs(file, flags);

  const { encoding } = await configuredFiles(flags);
  const records = readRecords(file, format, field ?? 'text', encoding);
  const outcome = await withProgress(l10n.t('Comparing'), (onProgress) =>
    removeRepeats(records, settings, { listsRemovals: removed !== undefined, onProgress }),
  );
  if (removed !== undefined) writeWhole(removed, outcome.removals.join(''));
  if (output === undefined) process.stdout.write(Buffer.concat(outcome.kept));
  else writeWhole(output, Buffer.concat(outcome.kept));
  noticeOutcome(outcome);
}
