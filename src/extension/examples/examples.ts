/** Opens the examples in a window of their own, and there leads to the first page. */
import { commands, type Disposable, type ExtensionContext, l10n, Uri, window, workspace } from 'vscode';
import { DUPLICATES_VIEW } from '../overview/duplicates-view';
import { registerCommand, showingFailure } from '../register-command';
import { addHistory, copyExamples, FIRST_PAGE, isCopyOfExamples } from './scratch-copy';

const VISITED_KEY = 'hasShownExamples';

async function openExamples(context: ExtensionContext): Promise<void> {
  const folder = await copyExamples(context.asAbsolutePath('examples'));
  try {
    await addHistory(folder);
  } catch (error) {
    const reason = (error as Error).message;
    throw new Error(l10n.t('Git could not be run, so the examples show no copy left behind: {0}', reason), {
      cause: error,
    });
  } finally {
    await commands.executeCommand('vscode.openFolder', Uri.file(folder), { forceNewWindow: true, noRecentEntry: true });
  }
}

async function offerTrust(): Promise<void> {
  const isWanted = await window.showInformationMessage(
    l10n.t('Trust this copy of the examples to see the copies that a commit left behind.'),
    l10n.t('Manage Trust'),
  );
  if (isWanted) await commands.executeCommand('workbench.trust.manage');
}

/** On later visits the editor brings back whatever was open. */
async function showFirstPage({ workspaceState }: ExtensionContext): Promise<void> {
  const folder = workspace.workspaceFolders?.at(0)?.uri;
  if (!folder || !isCopyOfExamples(folder.fsPath) || workspaceState.get(VISITED_KEY)) return;
  await workspaceState.update(VISITED_KEY, true);
  await commands.executeCommand(`${DUPLICATES_VIEW}.focus`);
  await window.showTextDocument(Uri.joinPath(folder, FIRST_PAGE), { preview: false });
  if (!workspace.isTrusted) await offerTrust();
}

export function registerExamples(context: ExtensionContext): Disposable {
  void showingFailure(() => showFirstPage(context));
  return registerCommand('duplens.openExamples', () => openExamples(context));
}
