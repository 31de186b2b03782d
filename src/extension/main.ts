/** The extension's entry point. It only wires things together: all analysis runs in the server's process. */
import { window, workspace, type ExtensionContext } from 'vscode';
import { registerCommands } from './commands';
import { LanguageServer } from './language-server';
import { registerPanel } from './panel/panel-commands';
import { StatusBar } from './status-bar';

let server: LanguageServer | undefined;

export function activate(context: ExtensionContext): void {
  const log = window.createOutputChannel('DupLens', { log: true });
  const statusBar = new StatusBar();
  server = new LanguageServer(context.asAbsolutePath('dist/cli.js'), log, (state) => {
    statusBar.show(state);
  });
  context.subscriptions.push(log, statusBar, registerCommands(server, log), registerPanel(server, context.extensionUri), workspace.onDidGrantWorkspaceTrust(() => server?.restart()));
  server.start();
}

export async function deactivate(): Promise<void> {
  await server?.stop();
}
