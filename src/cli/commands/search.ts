import * as l10n from '@vscode/l10n';
import type { Command } from 'commander';
import type { SearchFlags } from '../actions/search';
import { addWorkspaceFlags, formatOption, meaningOption, parsePositive } from '../flags';

export function addSearchCommand(program: Command): void {
  const command = program
    .command('search')
    .description(l10n.t('rank paragraphs and headings by how like a text or a question they are'))
    .argument('<text>', l10n.t('the text or question'))
    .argument('[paths...]', l10n.t('files and folders (default: the current folder)'))
    .addOption(formatOption())
    .addOption(meaningOption())
    .option('--copies', l10n.t('list every place of a text that stands in several'))
    .option('--limit <results>', l10n.t('the most results'), parsePositive, 10);
  addWorkspaceFlags(command).action(async (query: string, paths: string[], flags: SearchFlags) => {
    const { search } = await import('../actions/search');
    await search(query, paths, flags);
  });
}
