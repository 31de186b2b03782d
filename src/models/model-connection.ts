import type { ChildProcess } from 'node:child_process';
import {
  CancellationTokenSource,
  createMessageConnection,
  IPCMessageReader,
  IPCMessageWriter,
  type MessageConnection,
} from 'vscode-jsonrpc/node';
import type { TaskOptions } from '../platform/time-slices';
import {
  type Argument,
  type Method,
  type ModelSetup,
  PROGRESS,
  requestType,
  type Result,
  SETUP,
  WARNING,
} from './requests';

/** The parent's end of the JSON-RPC connection to a model process. */
export class ModelConnection {
  readonly #connection: MessageConnection;
  #nextProgressToken = 0;

  constructor(child: ChildProcess, setup: ModelSetup, warn: (message: string) => void) {
    this.#connection = createMessageConnection(new IPCMessageReader(child), new IPCMessageWriter(child));
    this.#connection.onNotification(WARNING, warn);
    this.#connection.listen();
    void this.#connection.sendNotification(SETUP, setup);
  }

  async request<Name extends Method>(
    method: Name,
    argument: Argument<Name>,
    { onProgress, signal }: TaskOptions,
  ): Promise<Result<Name>> {
    const progressToken = this.#nextProgressToken++;
    const progress = this.#connection.onProgress(PROGRESS, progressToken, (done) => onProgress?.(done));

    const cancellation = new CancellationTokenSource();
    const cancel = cancellation.cancel.bind(cancellation);
    if (signal?.aborted) cancel();
    signal?.addEventListener('abort', cancel);

    try {
      return await this.#connection.sendRequest(requestType(method), { argument, progressToken }, cancellation.token);
    } finally {
      signal?.removeEventListener('abort', cancel);
      progress.dispose();
    }
  }

  /** Rejects the requests that have not been answered. */
  dispose(): void {
    this.#connection.dispose();
  }
}
