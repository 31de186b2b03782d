import { EventEmitter, l10n, type LogOutputChannel, workspace } from 'vscode';
import { LanguageClient, State, TransportKind, type ServerOptions } from 'vscode-languageclient/node';
import { withoutLinks } from '../protocol/markdown';
import {
  EXTRACTED_SCHEME,
  SETTINGS_SECTION,
  type StartOptions,
  STATUS_NOTIFICATION,
  type Status,
} from '../protocol/messages';

/** What the server last reported, or why there is no report. */
export type ServerState = Status | 'starting' | 'stopped';

/** The config can give any file a format, so the server is told of all, and passes over those that have none. */
const DOCUMENT_SELECTOR = ['file', 'untitled', EXTRACTED_SCHEME].map((scheme) => ({ scheme }));

/** The server's process. The client library restarts it after a crash, and gives up on a crash loop. */
export class LanguageServer {
  readonly #module: string;
  readonly #log: LogOutputChannel;
  readonly #states = new EventEmitter<ServerState>();
  readonly onDidChangeState = this.#states.event;
  #client: LanguageClient | undefined;

  constructor(
    module: string,
    log: LogOutputChannel,
    readonly trainedVectors: string | undefined,
  ) {
    this.#module = module;
    this.#log = log;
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

  /** Sends a request, first starting a server if none is running. */
  async request<Result>(method: string, params: object = {}): Promise<Result> {
    const client = await this.#ready();
    return client.sendRequest<Result>(method, params).catch((error: unknown) => {
      throw new Error(withoutLinks((error as Error).message.replace(/^Request \S+ failed with message: /, '')));
    });
  }

  async restart(): Promise<void> {
    // A server that is still starting cannot be stopped, and a busy one is killed with an error.
    await this.#ready().then(this.stop.bind(this)).catch(this.#log.warn.bind(this.#log));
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
      outputChannel: this.#log,
      initializationOptions: (): StartOptions => ({
        hasCommands: true,
        trainedVectors: this.trainedVectors,
        untrusted: !workspace.isTrusted,
        translations: l10n.bundle,
      }),
    });
    client.onNotification(STATUS_NOTIFICATION, this.#states.fire.bind(this.#states));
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
