import { type Command, Option } from 'commander';
import { addWorkspaceFlags, formatOption, parsePositive, type WorkspaceFlags } from '../options';

export interface TopicsFlags extends WorkspaceFlags {
  count?: number;
  method: 'lda' | 'plsa';
  by?: 'file' | 'paragraph';
  format: 'text' | 'json';
}

export function addTopicsCommand(program: Command): void {
  const command = program
    .command('topics')
    .description('sort documents or posts into topics')
    .argument('[paths...]', 'files and folders (default: the current folder)')
    .option('--count <topics>', 'how many topics (default: chosen from the data)', parsePositive)
    .addOption(new Option('--method <method>', 'the topic model').choices(['lda', 'plsa']).default('lda'))
    .addOption(
      new Option('--by <unit>', 'what is sorted (default: files, or the paragraphs of a single file)').choices([
        'file',
        'paragraph',
      ]),
    )
    .addOption(formatOption());
  addWorkspaceFlags(command).action(async (paths: string[], flags: TopicsFlags) => {
    await (await import('../actions/topics')).topics(paths, flags);
  });
}
