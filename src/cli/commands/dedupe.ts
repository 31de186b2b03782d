import * as l10n from '@vscode/l10n';
import { type Command, Option } from 'commander';
import type { DedupeFlags } from '../actions/dedupe';
import { encodingOption } from '../encoding-flag';
import { parseCount, parseNumber } from '../flags';

const INPUT_FORMATS = ['text', 'jsonl', 'csv', 'tsv'];
const DEFAULT_THRESHOLD = 0.8;

export function addDedupeCommand(program: Command): void {
  program
    .command('dedupe')
    .description(l10n.t('remove near-duplicate records from a corpus, keeping the first of each group'))
    .argument('<file>', l10n.t('text with a record a line, JSON Lines, CSV or TSV'))
    .option('-o, --output <file>', l10n.t('write the kept records to a file'))
    .option('--removed <file>', l10n.t('write what was removed, and why, as JSON Lines'))
    .option('--field <name>', l10n.t('the key or column that holds the text (default: text)'))
    .addOption(new Option('--input <format>', l10n.t('default: by the name of the file')).choices(INPUT_FORMATS))
    .option(
      '--threshold <share>',
      l10n.t('the share of two records that must be the same'),
      parseNumber,
      DEFAULT_THRESHOLD,
    )
    .option('--min-length <words>', l10n.t('a shorter record is removed only if it is identical'), parseCount)
    .addOption(encodingOption())
    .action(async (file: string, flags: DedupeFlags) => {
      const { dedupe } = await import('../actions/dedupe');
      await dedupe(file, flags);
    });
}
