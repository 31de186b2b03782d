import type { Command } from 'commander';
import type { CompareFlags } from '../actions/compare';
import { configOption, formatOption, meaningOption } from '../flags';

export function addCompareCommand(program: Command): void {
  program
    .command('compare')
    .description('compare two files or texts on every metric')
    .argument('[a]', 'a file, or with --text a text')
    .argument('[b]', 'the other one')
    .option('--text', 'take the arguments as texts')
    .option('--pairs <file>', 'compare the two columns of each line of a TSV file')
    .option(
      '--corpus <paths...>',
      'documents to fit TF-IDF, LSA and the topic models on (default: the texts themselves)',
    )
    .option('--all', 'show every metric in the text output')
    .addOption(meaningOption())
    .addOption(configOption())
    .addOption(formatOption())
    .action(async (a: string | undefined, b: string | undefined, flags: CompareFlags) => {
      const { compare } = await import('../actions/compare');
      await compare({ a, b }, flags);
    });
}
