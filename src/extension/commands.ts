import { commands, Disposable, type LogOutputChannel } from 'vscode';
import { RESCAN_REQUEST } from '../protocol/messages';
import { findSimilarText } from './find-similar';
import type { LanguageServer } from './language-server';

export const RESCAN_COMMAND = 'duplens.rescan';
export const SHOW_LOG_COMMAND = 'duplens.showLog';

/** Registers the commands that belong to no view. */
export function registerCommands(server: LanguageServer, log: LogOutputChannel): Disposable {
  return Disposable.from(
    commands.registerCommand(RESCAN_COMMAND, () => server.request(RESCAN_REQUEST, {})),
    commands.registerCommand('duplens.findSimilar', () => {
      findSimilarText(server);
    }),
    commands.registerCommand(SHOW_LOG_COMMAND, () => {
      log.show(true);
    }),
  );
}
