/** The tabs that show reports, and saving the one that is in view. */
import { Uri, ViewColumn, type WebviewPanel, window, workspace } from 'vscode';

export interface ShownReport {
  html: string;
  /** That of the tab. */
  title: string;
  /** What the save dialog offers, with its ending. */
  fileName: string;
}

const reportsByTab = new Map<WebviewPanel, ShownReport>();

/** The page has no script, and its own policy forbids any. */
export function showReport(report: ShownReport): void {
  const tab = window.createWebviewPanel('duplens.report', report.title, ViewColumn.Active, {
    enableFindWidget: true,
    localResourceRoots: [],
  });
  tab.webview.html = report.html;
  reportsByTab.set(tab, report);
  tab.onDidDispose(() => reportsByTab.delete(tab));
}

/** The report of the active tab. With `orBeside`, else that of a tab which is visible in another group. */
export function reportInView({ orBeside = false } = {}): ShownReport | undefined {
  const tabs = [...reportsByTab.keys()];
  const tab = tabs.find(({ active }) => active) ?? tabs.find(({ visible }) => orBeside && visible);
  return tab && reportsByTab.get(tab);
}

export async function saveReport({ html, fileName }: ShownReport): Promise<void> {
  const folder = workspace.workspaceFolders?.at(0)?.uri;
  const target = await window.showSaveDialog({
    defaultUri: folder && Uri.joinPath(folder, fileName),
    filters: { HTML: ['html'] },
  });
  if (target) await workspace.fs.writeFile(target, Buffer.from(html));
}
