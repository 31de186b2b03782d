/** The language server: wires the protocol's messages to the roots, the open documents and the publisher. */
import * as l10n from '@vscode/l10n';
import {
  type ClientCapabilities,
  createConnection,
  DidChangeConfigurationNotification,
  TextDocumentSyncKind,
} from 'vscode-languageserver/node';
import { version } from '../../package.json';
import { RESCAN_REQUEST, SETTINGS_SECTION, type StartOptions } from '../protocol/messages';
import { addCodeActions } from './features/code-actions';
import { addCommands, COMMAND_NAMES } from './features/commands';
import { addCompare } from './features/compare';
import { addHover } from './features/hover';
import { addNavigation } from './features/navigation';
import { addOverview } from './features/overview';
import { addReports } from './features/reports';
import { addSearch } from './features/search';
import { addVectors } from './features/vectors';
import { ModelKeeper } from './model-keeper';
import { OpenDocuments } from './open-documents';
import { Publisher } from './publisher';
import { Roots } from './roots';
import { settingsFor } from './settings';
import { Watchers } from './watchers';

const FEATURES = [
  addCodeActions,
  addCommands,
  addCompare,
  addHover,
  addNavigation,
  addOverview,
  addReports,
  addSearch,
  addVectors,
];

export function listen(transport: 'ipc' | 'stdio'): void {
  const connection = transport === 'ipc' ? createConnection() : createConnection(process.stdin, process.stdout);
  const client: ClientCapabilities = {};
  const options: StartOptions = {};
  const refresh = (): void => {
    publisher.refresh();
    models.schedule();
  };
  const roots: Roots = new Roots({
    settingsFor: (uri) => settingsFor(uri, connection, client),
    onProgress: (progress) => {
      publisher.showProgress(progress);
    },
    onChange: refresh,
    options,
    warn: (message) => {
      connection.console.warn(message);
    },
  });
  const documents = new OpenDocuments(connection, roots, refresh);
  const publisher = new Publisher(connection, roots, documents);
  const models = new ModelKeeper(connection, roots, () => {
    publisher.refresh();
  });
  for (const addFeature of FEATURES) addFeature({ connection, roots, documents, options, client, refresh });

  connection.onInitialize((params) => {
    Object.assign(client, params.capabilities);
    Object.assign(options, params.initializationOptions);
    if (options.translations) l10n.config({ contents: options.translations });
    // eslint-disable-next-line @typescript-eslint/no-deprecated -- A client without workspace folders sends only this.
    roots.changeFolders(params.workspaceFolders?.map(({ uri }) => uri) ?? (params.rootUri ? [params.rootUri] : []));
    return {
      serverInfo: { name: 'DupLens', version },
      capabilities: {
        textDocumentSync: { openClose: true, change: TextDocumentSyncKind.Incremental, save: true },
        hoverProvider: true,
        executeCommandProvider: { commands: COMMAND_NAMES },
        codeActionProvider: { codeActionKinds: ['quickfix'] },
        workspace: { workspaceFolders: { supported: true, changeNotifications: true } },
      },
    };
  });

  connection.onInitialized(() => {
    const logRefusal = (error: unknown): void => {
      connection.console.warn(`The editor will not report changes: ${String(error)}`);
    };
    const watchers = new Watchers({ connection, client, roots, options });
    watchers.register().catch(logRefusal);
    if (client.workspace?.didChangeConfiguration?.dynamicRegistration) {
      connection.client
        .register(DidChangeConfigurationNotification.type, { section: SETTINGS_SECTION })
        .catch(logRefusal);
    }
    if (client.workspace?.workspaceFolders) {
      connection.workspace.onDidChangeWorkspaceFolders(({ added, removed }) => {
        roots.changeFolders(
          added.map(({ uri }) => uri),
          removed.map(({ uri }) => uri),
        );
        watchers.register().catch(logRefusal);
        documents.reassign();
        void roots.update();
      });
    }
    void roots.update();
  });

  connection.onDidChangeConfiguration(() => void roots.update());
  connection.onDidChangeWatchedFiles(({ changes }) => {
    roots.filesChanged(changes.map(({ uri }) => uri));
  });
  connection.onRequest(RESCAN_REQUEST, async () => {
    await roots.update(true);
    documents.flush();
    return publisher.sweep();
  });
  connection.listen();
}
