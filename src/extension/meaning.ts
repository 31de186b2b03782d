import { commands, ConfigurationTarget, type Disposable, l10n, workspace } from 'vscode';
import { SETTINGS_SECTION } from '../protocol/startup';
import { RESCAN_COMMAND } from './commands';
import { registerCommand } from './register-command';

export const ENABLE_MEANING_COMMAND = 'duplens.enableMeaning';

/** The server downloads the model once it sees the setting. */
async function enableMeaning(): Promise<void> {
  if (!workspace.isTrusted) {
    throw new Error(
      l10n.t('DupLens gets the sentence model for paraphrases and translations only once this workspace is trusted.'),
    );
  }
  const settings = workspace.getConfiguration(SETTINGS_SECTION);
  if (settings.get('meaning') === true) {
    // A rescan tries a failed download again.
    await commands.executeCommand(RESCAN_COMMAND);
    return;
  }
  // The choice is the user's, so it stays out of the workspace's shared settings unless those would override it.
  const isOffInWorkspace = settings.inspect('meaning')?.workspaceValue === false;
  await settings.update('meaning', true, isOffInWorkspace ? ConfigurationTarget.Workspace : ConfigurationTarget.Global);
}

export function registerMeaning(): Disposable {
  return registerCommand(ENABLE_MEANING_COMMAND, enableMeaning);
}
