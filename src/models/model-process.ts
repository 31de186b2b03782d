import { type ChildProcess, fork } from 'node:child_process';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { childEnvironment } from '../documents/cache-switch';
import { InputError, reasonOf } from '../platform/errors';
import { currentLanguage } from '../platform/language';
import type { TaskOptions } from '../platform/time-slices';
import type { ModelConnection } from './model-connection';
import { CrashEvidence, type Ending, type ModelCrash } from './model-crash';
import type { Argument, Method, ModelSetup, Result } from './requests';

const STOP_INTERVAL_MS = 100;

/** One run of the model process, seen from its parent. */
export class ModelProcess {
  /** Set once the process has ended. */
  crash: ModelCrash | undefined;
  readonly #child: ChildProcess;
  readonly #evidence = new CrashEvidence();
  readonly #connecting: Promise<ModelConnection>;

  constructor(setup: ModelSetup, warn: (message: string) => void) {
    this.#child = fork(fileURLToPath(new URL('model.js', import.meta.url)), [currentLanguage()], {
      // JSON would lose NaN, undefined and typed arrays.
      serialization: 'advanced',
      execArgv: [],
      env: childEnvironment(),
      stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
    });
    if (this.#child.stderr) {
      createInterface(this.#child.stderr).on('line', (line) => {
        this.#evidence.addLine(line);
      });
    }
    this.#child.on('error', ({ message }) => {
      this.#end(message);
    });
    // Unlike 'exit', this comes after the last of stderr.
    this.#child.on('close', (code, signal) => {
      this.#end(signal ?? code);
    });
    this.#connecting = this.#connect(setup, warn);
  }

  /** Rejects with a `ModelCrash` if the process ends before it answers. */
  async call<Name extends Method>(
    method: Name,
    argument: Argument<Name>,
    task: TaskOptions = {},
  ): Promise<Result<Name>> {
    const connection = await this.#connecting;
    try {
      return await connection.request(method, argument, task);
    } catch (error) {
      throw this.crash ?? new InputError(reasonOf(error));
    }
  }

  /** A signal is lost if it comes just as a process stops listening, as after it writes a file. So it is repeated. */
  stop(): void {
    if (this.#child.kill()) setTimeout(this.stop.bind(this), STOP_INTERVAL_MS).unref();
  }

  /** The JSON-RPC library is loaded here, so that a run which starts no model process does not pay for it. */
  async #connect(setup: ModelSetup, warn: (message: string) => void): Promise<ModelConnection> {
    const { ModelConnection } = await import('./model-connection');
    return new ModelConnection(this.#child, setup, warn);
  }

  #end(ending: Ending): void {
    this.crash ??= this.#evidence.explain(ending);
    void this.#connecting.then((connection) => {
      connection.dispose();
    });
  }
}
