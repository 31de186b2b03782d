import * as l10n from '@vscode/l10n';
import type { Command } from 'commander';
import type { CompareFlags } from '../actions/compare';
import { configOption, formatOption, meaningOption } from '../flags';
import { addPairsFlags } from '../pairs-flags';

export function addCompareCommand(program: Command): void {
  const command = program
    .command('compare')
    .description(l10n.t('compare two files or texts on every metric'))
    .argument('[a]', l10n.t('a file, or with --text a text'))
    .argument('[b]', l10n.t('the other one'))
    .option('--text', l10n.t('take the arguments as texts'))
    .option('--pairs <file>', l10n.t('compare the two texts in each row of a TSV or CSV file'));
  addPairsFlags(command)
    .option(
      '--corpus <paths...>',
      l10n.t('documents to fit TF-IDF, LSA and the topic models on (default: the texts themselves)'),
    )
    .option('--all', l10n.t('show every metric in the text output'))
    .addOption(meaningOption())
    .addOption(configOption())
    .addOption(formatOption())
    .action(async (a: string | undefined, b: string | undefined, flags: CompareFlags) => {
      const { compare } = await import('../actions/compare');
      await compare({ a, b }, flags);
    });
}
