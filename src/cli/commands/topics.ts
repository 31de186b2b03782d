import * as l10n from '@vscode/l10n';
import { type Command, Option } from 'commander';
import type { TopicsFlags } from '../actions/topics';
import { addWorkspaceFlags, formatOption, parsePositive } from '../flags';

export function addTopicsCommand(program: Command): void {
  const byOption = new Option(
    '--by <unit>',
    l10n.t('what is sorted (default: files, or the paragraphs of a single file)'),
  );
  const command = program
    .command('topics')
    .description(l10n.t('sort documents or posts into topics'))
    .argument('[paths...]', l10n.t('files and folders (default: the current folder)'))
    .option('--count <topics>', l10n.t('how many topics (default: chosen from the data)'), parsePositive)
    .addOption(new Option('--method <method>', l10n.t('the topic model')).choices(['lda', 'plsa']).default('lda'))
    .addOption(byOption.choices(['file', 'paragraph']))
    .addOption(formatOption());
  addWorkspaceFlags(command).action(async (paths: string[], flags: TopicsFlags) => {
    const { sortIntoTopics } = await import('../actions/topics');
    await sortIntoTopics(paths, flags);
  });
}
