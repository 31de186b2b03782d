import * as l10n from '@vscode/l10n';
import { type Command, Option } from 'commander';
import type { EvalFlags, TrainFlags } from '../actions/classifier';
import { formatOption, meaningOption } from '../flags';
import { addPairsFlags } from '../pairs-flags';

function takingPairs(command: Command): Command {
  const help = l10n.t('a TSV or CSV file of two texts and a label a row: 0 or 1, or a grade such as 0 to 5');
  return addPairsFlags(command.argument('<pairs>', help)).addOption(meaningOption()).addOption(formatOption());
}

function addTrainCommand(classifier: Command): void {
  const methodHelp = l10n.t('default: whichever does better');
  const command = classifier
    .command('train')
    .description(l10n.t('fit a classifier, and report how it does on every fifth pair when that is held out'))
    .requiredOption('-o, --output <file>', l10n.t('where to write it'))
    .addOption(new Option('--method <method>', methodHelp).choices(['logistic', 'bayes']))
    .option('--portable', l10n.t('use only the signals that carry over from one language to another'));
  takingPairs(command).action(async (path: string, flags: TrainFlags) => {
    const { train } = await import('../actions/classifier');
    await train(path, flags);
  });
}

function addEvalCommand(classifier: Command): void {
  const command = classifier
    .command('eval')
    .description(l10n.t('measure a classifier beside TF-IDF cosine'))
    .option('--classifier <file>', l10n.t('default: the one that the config names, or else the one that ships'));
  takingPairs(command).action(async (path: string, flags: EvalFlags) => {
    const { evaluate } = await import('../actions/classifier');
    await evaluate(path, flags);
  });
}

export function addClassifierCommand(program: Command): void {
  const classifier = program.command('classifier');
  classifier.description(l10n.t('fit the overall score to your own labelled pairs'));
  addTrainCommand(classifier);
  addEvalCommand(classifier);
}
