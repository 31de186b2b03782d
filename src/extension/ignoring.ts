import { type Disposable, l10n, type Uri, window } from 'vscode';
import { IGNORE_PATHS_REQUEST } from '../protocol/ignoring';
import type { LanguageServer } from './language-server';
import { registerCommand } from './register-command';

/** The Explorer passes the row that was clicked, and then all that are selected. The palette passes nothing. */
export function registerIgnoring(server: LanguageServer): Disposable {
  return registerCommand('duplens.ignore', async (clicked?: Uri, selected: Uri[] = []) => {
    const target = clicked ?? window.activeTextEditor?.document.uri;
    if (!target) throw new Error(l10n.t('Open the file to ignore first.'));
    const targets = selected.length > 0 ? selected : [target];
    await server.request(IGNORE_PATHS_REQUEST, { uris: targets.map(String) });
  });
}
