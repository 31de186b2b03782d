import type { Command } from 'commander';
import { formatOption, parseCount, parseNumber, parsePositive } from '../options';

export interface TrainFlags {
  output: string;
  segmented?: boolean;
  epochs?: number;
  threads?: number;
}

export interface QueryFlags {
  vectors?: string;
  maxWords?: number;
  limit: number;
  format: 'text' | 'json';
}

export interface EvalFlags extends QueryFlags {
  similarity?: string[];
  analogy?: string;
  sentiment?: string[];
  tagging?: string[];
}

function withVectors(command: Command): Command {
  return command
    .option('--vectors <file>', 'word2vec text, or binary if it is named .bin (default: the config’s)')
    .option('--max-words <count>', 'read only the first so many words', parsePositive)
    .addOption(formatOption());
}

export function addVectorsCommand(program: Command): void {
  const vectors = program.command('vectors').description('train, query and evaluate word vectors');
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
      await (await import('../actions/vectors')).train(paths, flags);
    });
  withVectors(vectors.command('similar').description('list the nearest words').argument('<word>'))
    .option('--limit <count>', 'the most words', parsePositive, 10)
    .action(async (word: string, flags: QueryFlags) => {
      await (await import('../actions/vectors')).query(flags, (loaded) => loaded.findSynonyms(word, flags.limit));
    });
  withVectors(
    vectors
      .command('analogy')
      .description('A is to B as C is to what?')
      .argument('<a>')
      .argument('<b>')
      .argument('<c>'),
  )
    .option('--limit <count>', 'the most words', parsePositive, 10)
    .action(async (a: string, b: string, c: string, flags: QueryFlags) => {
      await (await import('../actions/vectors')).query(flags, (loaded) => loaded.analogy(a, b, c, flags.limit));
    });
  withVectors(vectors.command('eval').description('measure vectors on labelled data'))
    .option('--similarity <files...>', 'lines of two words and a rating')
    .option('--analogy <file>', 'lines of four words, under ": section" lines')
    .option('--sentiment <train test...>', 'two files of lines with a text, and in the last column 0 or 1')
    .option('--tagging <train test...>', 'two files of lines with a token and its tag')
    .action(async (flags: EvalFlags) => {
      await (await import('../actions/vectors-eval')).evaluate(flags);
    });
}
