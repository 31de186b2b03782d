import { Disposable, l10n, Uri, ViewColumn, window, workspace } from 'vscode';
import { REPORT_REQUEST } from '../protocol/messages';
import type { LanguageServer } from './language-server';
import { chooseOne } from './prompts';
import { registerCommand } from './register-command';

/** The page has no script, and its own policy forbids any. */
function show(html: string): void {
  const panel = window.createWebviewPanel('duplens.report', l10n.t('DupLens report'), ViewColumn.Active, {
    enableFindWidget: true,
    localResourceRoots: [],
  });
  panel.webview.html = html;
}

async function save(html: string): Promise<void> {
  const folder = workspace.workspaceFolders?.at(0)?.uri;
  const target = await window.showSaveDialog({
    defaultUri: folder && Uri.joinPath(folder, 'duplens-report.html'),
    filters: { HTML: ['html'] },
  });
  if (target) await workspace.fs.writeFile(target, Buffer.from(html));
}

/** The active document says which root to report on, unless it lies outside all the open folders. */
function documentOfReportedRoot(): Uri | undefined {
  const active = window.activeTextEditor?.document.uri;
  const isOutside = active && workspace.workspaceFolders && !workspace.getWorkspaceFolder(active);
  return isOutside ? undefined : active;
}

async function exportReport(server: LanguageServer): Promise<void> {
  const html = await server.request(REPORT_REQUEST, { uri: documentOfReportedRoot()?.toString() });
  if (!html) return;
  await save(html);
  show(html);
}

async function checkAgainstFolder(server: LanguageServer, clicked?: Uri): Promise<void> {
  const document = clicked ?? window.activeTextEditor?.document.uri;
  if (!document) throw new Error(l10n.t('Open the document to check first.'));
  const title = l10n.t('Choose the folder of sources');
  const folder = await chooseOne({ canSelectFiles: false, canSelectFolders: true, title });
  if (!folder) return;
  const html = await server.request(REPORT_REQUEST, { uri: document.toString(), against: folder.toString() });
  if (!html) return;
  show(html);
  const wantsToSave = await window.showInformationMessage(l10n.t('The check is complete.'), l10n.t('Save the Report'));
  if (wantsToSave) await save(html);
}

export function registerReportCommands(server: LanguageServer): Disposable {
  return Disposable.from(
    registerCommand('duplens.exportReport', () => exportReport(server)),
    registerCommand('duplens.checkAgainstFolder', (clicked?: Uri) => checkAgainstFolder(server, clicked)),
  );
}
