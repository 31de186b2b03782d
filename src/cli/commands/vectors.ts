import * as l10n from '@vscode/l10n';
import type { Command } from 'commander';
import type { EvalFlags } from '../actions/vectors-eval';
import type { QueryFlags } from '../actions/vectors-query';
import type { TrainFlags } from '../actions/vectors-train';
import { encodingOption } from '../encoding-flag';
import { formatOption, parseCount, parseNumber, parsePositive } from '../flags';

function addVectorsFlags(command: Command): Command {
  return command
    .option('--vectors <file>', l10n.t('word2vec text, or binary if it is named .bin (default: the config’s)'))
    .option('--max-words <count>', l10n.t('read only the first so many words'), parsePositive)
    .addOption(formatOption());
}

function addQueryFlags(command: Command): Command {
  return addVectorsFlags(command).option('--limit <count>', l10n.t('the most words'), parsePositive, 10);
}

function addTrainCommand(vectors: Command): void {
  vectors
    .command('train')
    .description(l10n.t('train word vectors'))
    .argument('<paths...>', l10n.t('files and folders of documents'))
    .requiredOption('-o, --output <file>', l10n.t('word2vec text, or binary if it is named .bin'))
    .option('--segmented', l10n.t('the files are lines of words between spaces'))
    .option('--epochs <count>', l10n.t('passes over the corpus (default: 1)'), parsePositive)
    .option('--vector-size <count>', l10n.t('dimensions (default: 100)'), parsePositive)
    .option('--window-size <count>', l10n.t('the most words of context on each side (default: 5)'), parsePositive)
    .option('--min-count <count>', l10n.t('rarer words are left out (default: 5)'), parseCount)
    .option('--max-sentence-length <count>', l10n.t('longer sentences are split (default: 1000)'), parsePositive)
    .option('--step-size <rate>', l10n.t('the first learning rate (default: 0.025)'), parseNumber)
    .option('--negative <count>', l10n.t('negative samples, in place of the hierarchical softmax'), parseCount)
    .option('--sample <share>', l10n.t('thin out words that are commoner than this, such as 0.001'), parseNumber)
    .option('--subwords', l10n.t('train character n-grams too, for rare and unseen words'))
    .option(
      '--components',
      l10n.t('train the radical and components of each Chinese character too; implies --subwords'),
    )
    .option('--cbow', l10n.t('use the continuous bag of words, in place of skip-gram'))
    .option('--threads <count>', l10n.t('default: every core'), parsePositive)
    .option('--seed <number>', l10n.t('with one thread, a seed repeats a run exactly (default: 1)'), parseCount)
    .addOption(encodingOption())
    .action(async (paths: string[], flags: TrainFlags) => {
      const { train } = await import('../actions/vectors-train');
      await train(paths, flags);
    });
}

function addSimilarCommand(vectors: Command): void {
  const command = vectors.command('similar').description(l10n.t('list the nearest words')).argument('<word>');
  addQueryFlags(command).action(async (word: string, flags: QueryFlags) => {
    const { similar } = await import('../actions/vectors-query');
    await similar(word, flags);
  });
}

function addAnalogyCommand(vectors: Command): void {
  const command = vectors.command('analogy').description(l10n.t('A is to B as C is to what?')).arguments('<a> <b> <c>');
  addQueryFlags(command).action(async (a: string, b: string, c: string, flags: QueryFlags) => {
    const { analogy } = await import('../actions/vectors-query');
    await analogy(a, b, c, flags);
  });
}

function addEvalCommand(vectors: Command): void {
  const command = vectors.command('eval').description(l10n.t('measure vectors on labelled data'));
  addVectorsFlags(command)
    .option('--similarity <files...>', l10n.t('lines of two words and a rating'))
    .option('--analogy <file>', l10n.t('lines of four words, under ": section" lines'))
    .option('--sentiment <train test...>', l10n.t('two files of lines with a text, and in the last column 0 or 1'))
    .option('--tagging <train test...>', l10n.t('two files of lines with a token and its tag'))
    .action(async (flags: EvalFlags) => {
      const { evaluate } = await import('../actions/vectors-eval');
      await evaluate(flags);
    });
}

export function addVectorsCommand(program: Command): void {
  const vectors = program.command('vectors').description(l10n.t('train, query and evaluate word vectors'));
  addTrainCommand(vectors);
  addSimilarCommand(vectors);
  addAnalogyCommand(vectors);
  addEvalCommand(vectors);
}
