import { type Command, Option } from 'commander';
import type { EvalFlags, TrainFlags } from '../actions/classifier';
import { formatOption, meaningOption } from '../flags';

const PAIRS_HELP = 'a TSV file of two texts and a label a line: 0 or 1, or a grade such as 0 to 5';

export function addClassifierCommand(program: Command): void {
  const classifier = program.command('classifier').description('fit the overall score to your own labelled pairs');
  classifier
    .command('train')
    .description('fit a classifier, and report how it does on every fifth pair when that is held out')
    .argument('<pairs>', PAIRS_HELP)
    .requiredOption('-o, --output <file>', 'where to write it')
    .addOption(new Option('--method <method>', 'default: whichever does better').choices(['logistic', 'bayes']))
    .option('--portable', 'use only the signals that carry over from one language to another')
    .addOption(meaningOption())
    .addOption(formatOption())
    .action(async (path: string, flags: TrainFlags) => {
      const { train } = await import('../actions/classifier');
      await train(path, flags);
    });
  classifier
    .command('eval')
    .description('measure a classifier beside TF-IDF cosine')
    .argument('<pairs>', PAIRS_HELP)
    .option('--classifier <file>', 'default: the one that the config names, or else the one that ships')
    .addOption(meaningOption())
    .addOption(formatOption())
    .action(async (path: string, flags: EvalFlags) => {
      const { evaluate } = await import('../actions/classifier');
      await evaluate(path, flags);
    });
}
