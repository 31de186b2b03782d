import { type Command, Option } from 'commander';
import type { TopicsFlags } from '../actions/topics';
import { addWorkspaceFlags, formatOption, parsePositive } from '../flags';

export function addTopicsCommand(program: Command): void {
  const byOption = new Option('--by <unit>', 'what is sorted (default: files, or the paragraphs of a single file)');
  const command = program
    .command('topics')
    .description('sort documents or posts into topics')
    .argument('[paths...]', 'files and folders (default: the current folder)')
    .option('--count <topics>', 'how many topics (default: chosen from the data)', parsePositive)
    .addOption(new Option('--method <method>', 'the topic model').choices(['lda', 'plsa']).default('lda'))
    .addOption(byOption.choices(['file', 'paragraph']))
    .addOption(formatOption());
  addWorkspaceFlags(command).action(async (paths: string[], flags: TopicsFlags) => {
    const { sortIntoTopics } = await import('../actions/topics');
    await sortIntoTopics(paths, flags);
  });
}
