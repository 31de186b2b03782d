import { posix } from 'node:path';
import { Disposable, l10n, TabInputCustom, TabInputNotebook, TabInputText, type Uri, window, workspace } from 'vscode';
import { REPORT_REQUEST } from '../protocol/messages';
import type { LanguageServer } from './language-server';
import { chooseOne } from './prompts';
import { registerCommand } from './register-command';
import { reportInView, saveReport, showReport } from './report-tab';

/** The active document says which root to report on, unless it lies outside all the open folders. */
function documentOfReportedRoot(): Uri | undefined {
  const active = window.activeTextEditor?.document.uri;
  const isOutside = active && workspace.workspaceFolders && !workspace.getWorkspaceFolder(active);
  return isOutside ? undefined : active;
}

/** Saves the report of the active tab, or else makes one of the workspace. */
async function exportReport(server: LanguageServer): Promise<void> {
  const inView = reportInView();
  if (inView) return saveReport(inView);
  const html = await server.request(REPORT_REQUEST, { uri: documentOfReportedRoot()?.toString() });
  if (!html) return;
  const report = { html, title: l10n.t('DupLens report'), fileName: 'duplens-report.html' };
  await saveReport(report);
  showReport(report);
}

async function saveReportInView(): Promise<void> {
  const inView = reportInView({ orBeside: true });
  if (!inView) throw new Error(l10n.t('No report is open.'));
  await saveReport(inView);
}

/** A Word or PDF file has a tab, and no text editor. */
function fileOfActiveTab(): Uri | undefined {
  const input = window.tabGroups.activeTabGroup.activeTab?.input;
  const isFile = input instanceof TabInputText || input instanceof TabInputCustom || input instanceof TabInputNotebook;
  return isFile ? input.uri : undefined;
}

async function checkAgainstFolder(server: LanguageServer, clicked?: Uri): Promise<void> {
  const document =
    clicked ??
    fileOfActiveTab() ??
    window.activeTextEditor?.document.uri ??
    (await chooseOne({ title: l10n.t('Choose the document to check') }));
  if (!document) return;
  const title = l10n.t('Choose the folder of sources');
  const folder = await chooseOne({ canSelectFiles: false, canSelectFolders: true, title });
  if (!folder) return;
  const html = await server.request(REPORT_REQUEST, { uri: document.toString(), against: folder.toString() });
  if (!html) return;
  const [name] = posix.basename(document.path).split(/(?<=.)\.(?=[a-z])/i);
  const report = { html, title: l10n.t('Report on {0}', name), fileName: l10n.t('{0}-report.html', name) };
  showReport(report);
  const wantsToSave = await window.showInformationMessage(l10n.t('The check is complete.'), l10n.t('Save the Report'));
  if (wantsToSave) await saveReport(report);
}

export function registerReportCommands(server: LanguageServer): Disposable {
  return Disposable.from(
    registerCommand('duplens.exportReport', () => exportReport(server)),
    registerCommand('duplens.saveReport', saveReportInView),
    registerCommand('duplens.checkAgainstFolder', (clicked?: Uri) => checkAgainstFolder(server, clicked)),
  );
}
