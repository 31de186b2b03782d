/** The extension's entry point. It only wires things together: all analysis runs in the server's process. */
import { type ExtensionContext, window, workspace } from 'vscode';
import { registerAgentServer } from './agent-server';
import { registerCommands } from './commands';
import { registerDiffPlaces } from './diff-places';
import { registerExamples } from './examples/examples';
import { registerExtractedText } from './extracted-text';
import { registerIgnoring } from './ignoring';
import { registerInTextCommands } from './in-text';
import { LanguageServer } from './language-server';
import { registerMeaning } from './meaning';
import { registerNotebookCells } from './notebook-cells';
import { registerDuplicatesView } from './overview/duplicates-view';
import { registerPanel } from './panel/panel-commands';
import { registerReportCommands } from './reports';
import { StatusBar } from './status-bar';
import { registerSubmissions } from './submissions';
import { registerWordVectors, trainedVectorsPath } from './word-vectors';

let running: LanguageServer | undefined;

export function activate(context: ExtensionContext): void {
  const log = window.createOutputChannel('DupLens', { log: true });
  const statusBar = new StatusBar();
  const server = new LanguageServer(context.asAbsolutePath('dist/cli.js'), log, trainedVectorsPath(context));
  running = server;
  context.subscriptions.push(
    log,
    statusBar,
    server.onDidChangeState(statusBar.show.bind(statusBar)),
    workspace.onDidGrantWorkspaceTrust(() => server.restart()),
    registerCommands(server, log, context.extension.id),
    registerIgnoring(server),
    registerExtractedText(server),
    registerNotebookCells(),
    registerReportCommands(server),
    registerSubmissions(server),
    registerWordVectors(server, context),
    registerMeaning(),
    registerAgentServer(context),
    registerInTextCommands(server),
    registerDiffPlaces(),
    registerPanel(server, context.extensionUri, context.workspaceState),
    registerDuplicatesView(server, context.workspaceState),
    registerExamples(context),
  );
  server.start();
}

export async function deactivate(): Promise<void> {
  await running?.stop();
}
