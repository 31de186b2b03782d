/** The command that checks bids or essays against each other. */
import { type Disposable, l10n, type Uri, window } from 'vscode';
import { SUBMISSIONS_REQUEST } from '../protocol/submissions';
import type { LanguageServer } from './language-server';
import { registerCommand } from './register-command';
import { saveReport, showReport } from './report-tab';

/** Nothing if the user cancels. */
async function chooseBoilerplate(): Promise<Uri[] | undefined> {
  const withOne = {
    label: l10n.t('Choose the tender or assignment…'),
    detail: l10n.t('Text that the submissions quote from it will not count as shared.'),
  };
  const without = { label: l10n.t('Compare without one') };
  const title = l10n.t('Is there a tender or an assignment that all of them answer?');
  const choice = await window.showQuickPick([withOne, without], { title, ignoreFocusOut: true });
  if (choice === without) return [];
  return choice && window.showOpenDialog({ canSelectMany: true, title: l10n.t('Choose the tender or assignment') });
}

function chooseFolder(): Thenable<Uri[] | undefined> {
  const title = l10n.t('Choose the folder that holds the submissions');
  return window.showOpenDialog({ canSelectFiles: false, canSelectFolders: true, title });
}

/** The Explorer gives what was clicked, and then all that is selected. */
async function compareSubmissions(server: LanguageServer, clicked?: Uri, selected: Uri[] = []): Promise<void> {
  const given = selected.length === 0 && clicked ? [clicked] : selected;
  const submissions = given.length > 0 ? given : await chooseFolder();
  if (!submissions) return;
  const boilerplate = await chooseBoilerplate();
  if (!boilerplate) return;
  const params = { uris: submissions.map(String), boilerplate: boilerplate.map(String) };
  const html = await server.request(SUBMISSIONS_REQUEST, params);
  if (!html) return;
  const report = { html, title: l10n.t('Comparison of submissions'), fileName: l10n.t('submissions-report.html') };
  showReport(report);
  const wantsToSave = await window.showInformationMessage(l10n.t('The check is complete.'), l10n.t('Save the Report'));
  if (wantsToSave) await saveReport(report);
}

export function registerSubmissions(server: LanguageServer): Disposable {
  return registerCommand('duplens.compareSubmissions', (clicked?: Uri, selected?: Uri[]) =>
    compareSubmissions(server, clicked, selected),
  );
}
