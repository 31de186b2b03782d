import type { Command } from 'commander';
import type { SearchFlags } from '../actions/search';
import { addWorkspaceFlags, formatOption, meaningOption, parsePositive } from '../flags';

export function addSearchCommand(program: Command): void {
  const command = program
    .command('search')
    .description('rank paragraphs and headings by how like a text or a question they are')
    .argument('<text>', 'the text or question')
    .argument('[paths...]', 'files and folders (default: the current folder)')
    .addOption(formatOption())
    .addOption(meaningOption())
    .option('--copies', 'list every place of a text that stands in several')
    .option('--limit <results>', 'the most results', parsePositive, 10);
  addWorkspaceFlags(command).action(async (query: string, paths: string[], flags: SearchFlags) => {
    const { search } = await import('../actions/search');
    await search(query, paths, flags);
  });
}
