import type { Command } from 'commander';
import { formatOption } from '../options';

export interface CompareFlags {
  text?: boolean;
  pairs?: string;
  corpus?: string[];
  config?: string;
  all?: boolean;
  format: 'text' | 'json';
}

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
    .option('--config <file>', 'the config to use in place of the nearest .duplens.json')
    .addOption(formatOption())
    .action(async (a: string | undefined, b: string | undefined, flags: CompareFlags) => {
      await (await import('../actions/compare')).compare(a, b, flags);
    });
}
