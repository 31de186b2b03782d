import { EventEmitter, l10n, type LogOutputChannel, workspace } from 'vscode';
import type { RequestParam, RequestType } from 'vscode-jsonrpc';
import { LanguageClient, State, TransportKind, type ServerOptions } from 'vscode-languageclient/node';
import { OPEN_PLACE_COMMAND } from '../protocol/commands';
import { PREVIEW_FIX_REQUEST } from '../protocol/fix-preview';
import { EXTRACTED_SCHEME } from '../protocol/locations';
import { withoutLinks } from '../protocol/markdown';
import { SETTINGS_APPLIED_NOTIFICATION, STATUS_NOTIFICATION, type Status } from '../protocol/messages';
import { NOTEBOOK_FILTERS, SETTINGS_SECTION, type StartOptions } from '../protocol/startup';
import { previewFix } from './fix-preview';

/** What the server last reported, or why there is no report. */
export type ServerState = Status | 'starting' | 'stopped';

/** The config can give any file a format, so the server is told of all, and passes over those that have none. */
const DOCUMENT_SELECTOR = [
  ...['file', 'untitled', EXTRACTED_SCHEME].map((scheme) => ({ scheme })),
  ...NOTEBOOK_FILTERS.map((notebook) => ({ notebook, language: 'markdown' })),
];

/** What the protocol's library puts before the message of an error in the server. */
const FAILURE_PREFIX = /^Request \S+ failed with message: /;

/** The server's process. The client library restarts it after a crash, and gives up on a crash loop. */
export class LanguageServer {
  readonly #module: string;
  readonly #log: LogOutputChannel;
  readonly #trainedVectors: string | undefined;
  readonly #states = new EventEmitter<ServerState>();
  readonly #settingsApplied = new EventEmitter<void>();
  readonly onDidChangeState = this.#states.event;
  readonly onDidApplySettings = this.#settingsApplied.event;
  #client: LanguageClient | undefined;

  constructor(module: string, log: LogOutputChannel, trainedVectors: string | undefined) {
    this.#module = module;
    this.#log = log;
    this.#trainedVectors = trainedVectors;
  }

  get isRunning(): boolean {
    return this.#client?.isRunning() ?? false;
  }

  /** Returns at once. A failure goes to the log and is reported as the state `stopped`. */
  start(): void {
    this.#ready().catch((error: unknown) => {
      this.#log.error(String(error));
    });
  }

  /** Sends a request, first starting a server if none is running. The message of a failure is fit to be shown. */
  async request<Params, Result>(
    type: RequestType<Params, Result, void>,
    params: NoInfer<RequestParam<Params>>,
  ): Promise<Result> {
    const client = await this.#ready();
    try {
      return await client.sendRequest(type, params);
    } catch (error) {
      const reason = (error as Error).message.replace(FAILURE_PREFIX, '');
      throw new Error(withoutLinks(reason), { cause: error });
    }
  }

  async restart(): Promise<void> {
    try {
      // A server that is still starting cannot be stopped.
      await this.#ready();
      await this.stop();
    } catch (error) {
      // A busy server is killed, which the client library reports as an error.
      this.#log.warn(String(error));
    }
    this.start();
  }

  async stop(): Promise<void> {
    if (this.#client?.isRunning()) await this.#client.stop();
  }

  async #ready(): Promise<LanguageClient> {
    // A client remembers its crashes, so one that has given up is replaced, not started again.
    if (!this.#client || isDown(this.#client.state)) this.#client = this.#createClient();
    const client = this.#client;
    await client.start();
    return client;
  }

  #createClient(): LanguageClient {
    const run = { module: this.#module, args: ['lsp'], transport: TransportKind.ipc };
    const serverOptions: ServerOptions = { run, debug: { ...run, options: { execArgv: ['--inspect=6009'] } } };
    const client = new LanguageClient(SETTINGS_SECTION, 'DupLens', serverOptions, {
      documentSelector: DOCUMENT_SELECTOR,
      markdown: { isTrusted: { enabledCommands: [OPEN_PLACE_COMMAND] } },
      outputChannel: this.#log,
      initializationOptions: (): StartOptions => ({
        hasCommands: true,
        trainedVectors: this.#trainedVectors,
        untrusted: !workspace.isTrusted,
        // An editor in English has no bundle, and without one the server would follow the machine's locale.
        translations: l10n.bundle ?? {},
      }),
    });
    client.onRequest(PREVIEW_FIX_REQUEST, previewFix);
    client.onNotification(STATUS_NOTIFICATION, this.#states.fire.bind(this.#states));
    client.onNotification(SETTINGS_APPLIED_NOTIFICATION, () => {
      this.#settingsApplied.fire();
    });
    client.onDidChangeState(({ newState }) => {
      if (newState === State.Starting) this.#states.fire('starting');
      if (isDown(newState)) {
        // Nothing would keep these up to date.
        client.diagnostics?.clear();
        this.#states.fire('stopped');
      }
    });
    return client;
  }
}

function isDown(state: State): boolean {
  return state === State.Stopped || state === State.StartFailed;
}
