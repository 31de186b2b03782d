import { type Command, Option } from 'commander';
import type { RecordFormat } from '../../documents/records';
import { parseCount, parseNumber } from '../options';

export interface DedupeFlags {
  output?: string;
  removed?: string;
  field?: string;
  input?: RecordFormat;
  threshold: number;
  minLength?: number;
}

export function addDedupeCommand(program: Command): void {
  program
    .command('dedupe')
    .description('remove near-duplicate records from a corpus, keeping the first of each group')
    .argument('<file>', 'text with a record a line, JSON Lines, CSV or TSV')
    .option('-o, --output <file>', 'write the kept records to a file')
    .option('--removed <file>', 'write what was removed, and why, as JSON Lines')
    .option('--field <name>', 'the key or column that holds the text (default: text)')
    .addOption(
      new Option('--input <format>', 'default: by the name of the file').choices(['text', 'jsonl', 'csv', 'tsv']),
    )
    .option('--threshold <share>', 'the share of two records that must be the same', parseNumber, 0.8)
    .option('--min-length <words>', 'a shorter record is removed only if it is identical', parseCount)
    .action(async (file: string, flags: DedupeFlags) => {
      await (await import('../actions/dedupe')).dedupe(file, flags);
    });
}
