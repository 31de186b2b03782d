import { commands, Disposable, type LogOutputChannel } from 'vscode';
import { RESCAN_REQUEST } from '../protocol/messages';
import { findSimilarText } from './find-similar';
import type { LanguageServer } from './language-server';
import { registerCommand } from './register-command';

export const RESCAN_COMMAND = 'duplens.rescan';
export const SHOW_LOG_COMMAND = 'duplens.showLog';

/** Registers the commands that belong to no view. */
export function registerCommands(server: LanguageServer, log: LogOutputChannel, extensionId: string): Disposable {
  return Disposable.from(
    registerCommand(RESCAN_COMMAND, () => server.request(RESCAN_REQUEST, {})),
    registerCommand('duplens.findSimilar', () => {
      findSimilarText(server);
    }),
    registerCommand('duplens.openSettings', () =>
      commands.executeCommand('workbench.action.openSettings', `@ext:${extensionId}`),
    ),
    registerCommand(SHOW_LOG_COMMAND, () => {
      log.show(true);
    }),
  );
}
