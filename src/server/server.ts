/** The language server: wires the protocol's messages to the roots, the open documents and the publisher. */
import * as l10n from '@vscode/l10n';
import {
  CodeActionKind,
  type Connection,
  createConnection,
  Emitter,
  type InitializeParams,
  type ServerCapabilities,
  TextDocumentSyncKind,
} from 'vscode-languageserver/node';
import { version } from '../../package.json';
import { diskFileSystem, type FileSystem } from '../platform/file-system';
import { RESCAN_REQUEST, SETTINGS_APPLIED_NOTIFICATION, type Status } from '../protocol/messages';
import { NOTEBOOK_FILTERS, type StartOptions } from '../protocol/startup';
import { takesCodeActions } from './abilities';
import type { Context } from './context';
import type { Environment } from './environment';
import { addCodeActions } from './features/code-actions';
import { addCommands, COMMAND_NAMES } from './features/commands';
import { addCompare } from './features/compare';
import { addExtractedText } from './features/extracted-text';
import { addHover } from './features/hover';
import { addIgnoring } from './features/ignoring/ignore-paths';
import { addNavigation } from './features/navigation';
import { addOverview } from './features/overview/overview';
import { addRenewal } from './features/renewal';
import { addReports } from './features/reports';
import { addSearch } from './features/search';
import { addSubmissions } from './features/submissions';
import { addVectors } from './features/vectors';
import { MeaningKeeper } from './meaning-keeper';
import { ModelDownloads } from './model-downloads';
import { ModelKeeper } from './model-keeper';
import { OpenDocuments } from './open-documents';
import { OpenNotebooks } from './open-notebooks';
import { Publisher } from './publisher';
import { Roots } from './roots/roots';
import { Watchers } from './roots/watchers';

const FEATURES = [
  addCodeActions,
  addCommands,
  addCompare,
  addExtractedText,
  addHover,
  addIgnoring,
  addNavigation,
  addOverview,
  addRenewal,
  addReports,
  addSearch,
  addSubmissions,
  addVectors,
];

const ACTION_KINDS = [CodeActionKind.QuickFix, CodeActionKind.RefactorExtract];

const CAPABILITIES: ServerCapabilities = {
  textDocumentSync: { openClose: true, change: TextDocumentSyncKind.Incremental, save: true },
  notebookDocumentSync: { notebookSelector: NOTEBOOK_FILTERS.map((notebook) => ({ notebook })), save: true },
  hoverProvider: true,
  executeCommandProvider: { commands: COMMAND_NAMES },
  workspace: { workspaceFolders: { supported: true, changeNotifications: true } },
};

function folderUrisOf(params: InitializeParams): string[] {
  if (params.workspaceFolders) return params.workspaceFolders.map(({ uri }) => uri);
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- A client without workspace folders sends only this.
  const { rootUri } = params;
  return rootUri ? [rootUri] : [];
}

/** Builds the parts, so that every change of a root or a document reaches the publisher and the models. */
function assemble(environment: Environment): { context: Context; rescan: () => Promise<Status> } {
  const { connection } = environment;
  const changes = new Emitter<void>();
  const refresh = (): void => {
    changes.fire();
    publisher.refresh();
    downloads.update();
    models.schedule();
  };
  const rescan = async (): Promise<Status> => {
    downloads.forgetFailures();
    await roots.update({ fromScratch: true });
    documents.flush();
    return publisher.sweep();
  };
  const roots = new Roots(environment, {
    onChange: refresh,
    onProgress: (progress) => {
      publisher.showProgress(progress);
    },
  });
  const documents = new OpenDocuments(environment, roots, refresh);
  const publisher = new Publisher(environment, roots, documents);
  const publish = publisher.refresh.bind(publisher);
  const downloads = new ModelDownloads(environment, roots);
  const meanings = new MeaningKeeper(connection, documents, { onFound: publish, onRetry: () => void rescan() });
  const models = new ModelKeeper(connection, roots, meanings, publish);
  const context = { ...environment, roots, documents, refresh, onDidChange: changes.event };
  return { context, rescan };
}

/** Reads the roots, and from then on follows the editor's folders, settings and files. */
function followEditor(context: Context): void {
  const { connection, client, roots, documents } = context;
  const watchers = new Watchers(context, roots);
  watchers.watchFiles();
  watchers.watchSettings();
  connection.onDidChangeWatchedFiles(({ changes }) => {
    roots.filesChanged(changes.map(({ uri }) => uri));
  });
  connection.onDidChangeConfiguration(async ({ settings }) => {
    context.pushed.settings = settings;
    await roots.update();
    await connection.sendNotification(SETTINGS_APPLIED_NOTIFICATION);
  });
  if (client.workspace?.workspaceFolders) {
    connection.workspace.onDidChangeWorkspaceFolders(({ added, removed }) => {
      for (const { uri } of removed) roots.removeFolder(uri);
      for (const { uri } of added) roots.addFolder(uri);
      watchers.watchFiles();
      documents.reassign();
      void roots.update();
    });
  }
  void roots.update();
}

function start(environment: Environment, folderUris: readonly string[]): void {
  const { context, rescan } = assemble(environment);
  const { connection, roots } = context;
  for (const uri of folderUris) roots.addFolder(uri);
  for (const addFeature of FEATURES) addFeature(context);
  connection.onRequest(RESCAN_REQUEST, rescan);
  connection.onInitialized(() => {
    followEditor(context);
  });
}

/** Serves the editor at the other end of a connection, with the files of a file system. */
export function serve(connection: Connection, fileSystem: FileSystem): void {
  connection.onInitialize((params) => {
    const options = (params.initializationOptions ?? {}) as StartOptions;
    if (options.translations) l10n.config({ contents: options.translations });
    const notebooks = new OpenNotebooks(connection, fileSystem);
    const environment = { connection, client: params.capabilities, options, pushed: {}, fileSystem, notebooks };
    start(environment, folderUrisOf(params));
    // The kinds may be named only to a client that takes more than commands.
    const codeActionProvider = takesCodeActions(params.capabilities) ? { codeActionKinds: ACTION_KINDS } : true;
    return { serverInfo: { name: 'DupLens', version }, capabilities: { ...CAPABILITIES, codeActionProvider } };
  });
  connection.listen();
}

/** Serves the editor that started this process, with the files on disk. */
export function listen(transport: 'ipc' | 'stdio'): void {
  const connection = transport === 'ipc' ? createConnection() : createConnection(process.stdin, process.stdout);
  serve(connection, diskFileSystem);
}
