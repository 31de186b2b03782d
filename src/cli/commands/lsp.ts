import * as l10n from '@vscode/l10n';
import { type Command, Option } from 'commander';

export function addLspCommand(program: Command): void {
  program
    .command('lsp')
    .description(l10n.t('run the language server on standard input and output'))
    // Language clients add these. The server's library reads them itself.
    .addOption(new Option('--stdio').hideHelp())
    .addOption(new Option('--node-ipc').hideHelp())
    .addOption(new Option('--clientProcessId <pid>').hideHelp())
    .action(async ({ nodeIpc }: { nodeIpc?: boolean }) => {
      const { listen } = await import('../../server/server');
      listen(nodeIpc ? 'ipc' : 'stdio');
    });
}
