import { type Command, Option } from 'commander';
import type { DedupeFlags } from '../actions/dedupe';
import { parseCount, parseNumber } from '../flags';

const INPUT_FORMATS = ['text', 'jsonl', 'csv', 'tsv'];
const DEFAULT_THRESHOLD = 0.8;

export function addDedupeCommand(program: Command): void {
  program
    .command('dedupe')
    .description('remove near-duplicate records from a corpus, keeping the first of each group')
    .argument('<file>', 'text with a record a line, JSON Lines, CSV or TSV')
    .option('-o, --output <file>', 'write the kept records to a file')
    .option('--removed <file>', 'write what was removed, and why, as JSON Lines')
    .option('--field <name>', 'the key or column that holds the text (default: text)')
    .addOption(new Option('--input <format>', 'default: by the name of the file').choices(INPUT_FORMATS))
    .option('--threshold <share>', 'the share of two records that must be the same', parseNumber, DEFAULT_THRESHOLD)
    .option('--min-length <words>', 'a shorter record is removed only if it is identical', parseCount)
    .action(async (file: string, flags: DedupeFlags) => {
      const { dedupe } = await import('../actions/dedupe');
      await dedupe(file, flags);
    });
}
