/** Offers `duplens mcp` to the editor's agent, once for each open folder. */
import * as vscode from 'vscode';
import { Disposable, type Event, EventEmitter, type ExtensionContext, workspace } from 'vscode';
import { SETTINGS_SECTION } from '../protocol/startup';

/** As in the manifest's `mcpServerDefinitionProviders`. */
const PROVIDER_ID = 'duplens';

/** What is used of the API that came with VS Code 1.101. The types are those of an earlier release. */
interface AgentApi {
  McpStdioServerDefinition?: new (
    label: string,
    command: string,
    args: string[],
    env: Record<string, string>,
    version: string,
  ) => unknown;
  lm?: {
    registerMcpServerDefinitionProvider?: (
      id: string,
      provider: { onDidChangeMcpServerDefinitions: Event<void>; provideMcpServerDefinitions(): unknown[] },
    ) => Disposable;
  };
}

/** The server runs Git, so a workspace that is not trusted has none. */
function offeredFolders(): readonly vscode.WorkspaceFolder[] {
  return workspace.isTrusted ? (workspace.workspaceFolders ?? []).filter(({ uri }) => uri.scheme === 'file') : [];
}

function argumentsFor({ uri }: vscode.WorkspaceFolder, context: ExtensionContext): string[] {
  const settings = workspace.getConfiguration(SETTINGS_SECTION, uri);
  const meaning = settings.get('meaning') === true ? ['--meaning'] : [];
  return [context.asAbsolutePath('dist/cli.js'), 'mcp', ...meaning, uri.fsPath];
}

export function registerAgentServer(context: ExtensionContext): Disposable {
  const { McpStdioServerDefinition: Definition, lm } = vscode as AgentApi;
  if (!Definition || !lm?.registerMcpServerDefinitionProvider) return Disposable.from();

  const { version } = context.extension.packageJSON as { version: string };
  const changes = new EventEmitter<void>();
  const announce = (): void => {
    changes.fire();
  };
  const definitionOf = (folder: vscode.WorkspaceFolder): unknown => {
    const label = offeredFolders().length > 1 ? `DupLens (${folder.name})` : 'DupLens';
    // The editor's own program stands in for Node.js, which the user need not have.
    return new Definition(
      label,
      process.execPath,
      argumentsFor(folder, context),
      { ELECTRON_RUN_AS_NODE: '1' },
      version,
    );
  };
  return Disposable.from(
    changes,
    workspace.onDidChangeWorkspaceFolders(announce),
    workspace.onDidGrantWorkspaceTrust(announce),
    workspace.onDidChangeConfiguration((event) => {
      if (event.affectsConfiguration(`${SETTINGS_SECTION}.meaning`)) announce();
    }),
    lm.registerMcpServerDefinitionProvider(PROVIDER_ID, {
      onDidChangeMcpServerDefinitions: changes.event,
      provideMcpServerDefinitions: () => offeredFolders().map(definitionOf),
    }),
  );
}
