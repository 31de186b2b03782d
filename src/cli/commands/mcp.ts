import * as l10n from '@vscode/l10n';
import type { Command } from 'commander';
import { noLayoutOption, type WorkspaceFlags } from '../flags';
import { notice } from '../terminal';

export function addMcpCommand(program: Command): void {
  program
    .command('mcp')
    .description(l10n.t('answer a coding agent, over the Model Context Protocol on standard input and output'))
    .argument('[folder]', l10n.t('the folder to read (default: the current folder)'))
    .option('--meaning', l10n.t('use the sentence model too, if it has been downloaded'))
    .addOption(noLayoutOption())
    .action(async (folder: string | undefined, { meaning, layout }: WorkspaceFlags) => {
      const { listen } = await import('../../mcp/server');
      await listen(folder ?? '.', { overrides: { meaning }, ignoresLayout: !layout, warn: notice });
    });
}
