/** VS Code answers a command that throws with a modal dialog, so every command of the extension is registered here. */
import { commands, type Disposable, l10n, window } from 'vscode';
import { withoutLinks } from '../protocol/markdown';

/** Runs something that the user asked for, and gives its result. If it fails, a plain message says why. */
export async function showingFailure(run: () => unknown): Promise<unknown> {
  try {
    return await run();
  } catch (error) {
    const reason = error instanceof Error ? error.message : String(error);
    // A message that has no button is cut to one line.
    void window.showWarningMessage(withoutLinks(reason), l10n.t('Close'));
    return undefined;
  }
}

export function registerCommand(command: string, run: (...args: never[]) => unknown): Disposable {
  // eslint-disable-next-line no-restricted-properties -- This is the one place.
  return commands.registerCommand(command, (...args: never[]) => showingFailure(() => run(...args)));
}
