import { commands, Disposable, l10n, Uri, ViewColumn, window, workspace } from 'vscode';
import { REPORT_REQUEST, type ReportParams } from '../protocol/messages';
import type { LanguageServer } from './language-server';

/** The page has no script, and its own policy forbids any. */
function show(html: string): void {
  window.createWebviewPanel('duplens.report', l10n.t('DupLens report'), ViewColumn.Active, {
    enableFindWidget: true,
    localResourceRoots: [],
  }).webview.html = html;
}

async function save(html: string): Promise<void> {
  const folder = workspace.workspaceFolders?.at(0)?.uri;
  const target = await window.showSaveDialog({
    defaultUri: folder && Uri.joinPath(folder, 'duplens-report.html'),
    filters: { HTML: ['html'] },
  });
  if (target) await workspace.fs.writeFile(target, Buffer.from(html));
}

export function registerReportCommands(server: LanguageServer): Disposable {
  const report = (params: ReportParams): Promise<string | null> => server.request(REPORT_REQUEST, params);

  const exportReport = async (): Promise<void> => {
    const active = window.activeTextEditor?.document.uri;
    const html = await report({
      uri:
        active && (workspace.getWorkspaceFolder(active) ?? !workspace.workspaceFolders) ? active.toString() : undefined,
    });
    if (!html) return;
    await save(html);
    show(html);
  };

  const checkAgainstFolder = async (clicked?: Uri): Promise<void> => {
    const document = clicked ?? window.activeTextEditor?.document.uri;
    if (!document) throw new Error(l10n.t('Open the document to check first.'));
    const folder = (
      await window.showOpenDialog({
        canSelectFiles: false,
        canSelectFolders: true,
        title: l10n.t('Choose the folder of sources'),
      })
    )?.at(0);
    const html = folder && (await report({ uri: document.toString(), against: folder.toString() }));
    if (!html) return;
    show(html);
    if (await window.showInformationMessage(l10n.t('The check is complete.'), l10n.t('Save the Report')))
      await save(html);
  };

  return Disposable.from(
    commands.registerCommand('duplens.exportReport', exportReport),
    commands.registerCommand('duplens.checkAgainstFolder', checkAgainstFolder),
  );
}
