import type { Command } from 'commander';
import type { EvalFlags } from '../actions/vectors-eval';
import type { QueryFlags } from '../actions/vectors-query';
import type { TrainFlags } from '../actions/vectors-train';
import { formatOption, parseCount, parseNumber, parsePositive } from '../flags';

function addVectorsFlags(command: Command): Command {
  return command
    .option('--vectors <file>', 'word2vec text, or binary if it is named .bin (default: the config’s)')
    .option('--max-words <count>', 'read only the first so many words', parsePositive)
    .addOption(formatOption());
}

function addQueryFlags(command: Command): Command {
  return addVectorsFlags(command).option('--limit <count>', 'the most words', parsePositive, 10);
}

function addTrainCommand(vectors: Command): void {
  vectors
    .command('train')
    .description('train skip-gram vectors')
    .argument('<paths...>', 'files and folders of documents')
    .requiredOption('-o, --output <file>', 'word2vec text, or binary if it is named .bin')
    .option('--segmented', 'the files are lines of words between spaces')
    .option('--epochs <count>', 'passes over the corpus (default: 1)', parsePositive)
    .option('--vector-size <count>', 'dimensions (default: 100)', parsePositive)
    .option('--window-size <count>', 'the most words of context on each side (default: 5)', parsePositive)
    .option('--min-count <count>', 'rarer words are left out (default: 5)', parseCount)
    .option('--max-sentence-length <count>', 'longer sentences are split (default: 1000)', parsePositive)
    .option('--step-size <rate>', 'the first learning rate (default: 0.025)', parseNumber)
    .option('--negative <count>', 'negative samples, in place of the hierarchical softmax', parseCount)
    .option('--sample <share>', 'thin out words that are commoner than this, such as 0.001', parseNumber)
    .option('--subwords', 'train character n-grams too, for rare and unseen words')
    .option('--threads <count>', 'default: every core', parsePositive)
    .option('--seed <number>', 'with one thread, a seed repeats a run exactly (default: 1)', parseCount)
    .action(async (paths: string[], flags: TrainFlags) => {
      const { train } = await import('../actions/vectors-train');
      await train(paths, flags);
    });
}

function addSimilarCommand(vectors: Command): void {
  const command = vectors.command('similar').description('list the nearest words').argument('<word>');
  addQueryFlags(command).action(async (word: string, flags: QueryFlags) => {
    const { similar } = await import('../actions/vectors-query');
    await similar(word, flags);
  });
}

function addAnalogyCommand(vectors: Command): void {
  const command = vectors.command('analogy').description('A is to B as C is to what?').arguments('<a> <b> <c>');
  addQueryFlags(command).action(async (a: string, b: string, c: string, flags: QueryFlags) => {
    const { analogy } = await import('../actions/vectors-query');
    await analogy(a, b, c, flags);
  });
}

function addEvalCommand(vectors: Command): void {
  const command = vectors.command('eval').description('measure vectors on labelled data');
  addVectorsFlags(command)
    .option('--similarity <files...>', 'lines of two words and a rating')
    .option('--analogy <file>', 'lines of four words, under ": section" lines')
    .option('--sentiment <train test...>', 'two files of lines with a text, and in the last column 0 or 1')
    .option('--tagging <train test...>', 'two files of lines with a token and its tag')
    .action(async (flags: EvalFlags) => {
      const { evaluate } = await import('../actions/vectors-eval');
      await evaluate(flags);
    });
}

export function addVectorsCommand(program: Command): void {
  const vectors = program.command('vectors').description('train, query and evaluate word vectors');
  addTrainCommand(vectors);
  addSimilarCommand(vectors);
  addAnalogyCommand(vectors);
  addEvalCommand(vectors);
}
