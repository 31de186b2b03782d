import { type ChildProcess, fork } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { InputError } from '../platform/errors';
import type { TaskOptions } from '../platform/time-slices';
import type { Argument, FromModel, Method, Result, ToModel } from './messages';
import type { ModelSetup } from './service';

/** How native code dies: by these signals, or on Windows with one of these exit codes. */
const NATIVE_CRASHES = new Set<string | number | null>([
  'SIGABRT',
  'SIGSEGV',
  'SIGBUS',
  'SIGILL',
  3,
  0xc0000005,
  0xc0000409,
]);

/** The model process ended before it answered. */
export class ModelCrash extends InputError {
  constructor(readonly ending: string | number | null) {
    super(`The model process stopped (${ending ?? 'no reason given'}).`);
  }

  get isNative(): boolean {
    return NATIVE_CRASHES.has(this.ending);
  }
}

interface Call extends TaskOptions {
  resolve(result: unknown): void;
  reject(error: Error): void;
}

/** One run of the model process, seen from its parent. */
export class ModelProcess {
  /** Set once the process has ended. */
  crash: ModelCrash | undefined;
  readonly #child: ChildProcess;
  readonly #calls = new Map<number, Call>();
  #nextId = 0;

  constructor(setup: ModelSetup, warn: (message: string) => void) {
    this.#child = fork(fileURLToPath(new URL('model.js', import.meta.url)), {
      serialization: 'advanced',
      execArgv: [],
      stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
    });
    this.#child.on('message', (message: FromModel) => {
      if ('warning' in message) warn(message.warning);
      else this.#receive(message);
    });
    this.#child.on('error', ({ message }) => {
      this.#end(message);
    });
    this.#child.on('exit', (code, signal) => {
      this.#end(signal ?? code);
    });
    this.#send({ setup });
  }

  call<Name extends Method>(method: Name, argument: Argument<Name>, task: TaskOptions = {}): Promise<Result<Name>> {
    return new Promise((resolve, reject) => {
      if (this.crash) throw this.crash;
      const id = this.#nextId++;
      this.#calls.set(id, { ...task, resolve, reject });
      const cancel = this.#send.bind(this, { cancel: id });
      this.#send({ id, method, argument });
      if (task.signal?.aborted) cancel();
      else task.signal?.addEventListener('abort', cancel);
    });
  }

  stop(): void {
    this.#child.kill();
  }

  #send(message: ToModel): void {
    // A failure to send means that the process has ended, and the exit event tells why.
    this.#child.send(message, () => undefined);
  }

  #receive(message: Extract<FromModel, { id: number }>): void {
    const call = this.#calls.get(message.id);
    if ('progress' in message) {
      call?.onProgress?.(message.progress);
      return;
    }
    this.#calls.delete(message.id);
    if ('error' in message) call?.reject(new InputError(message.error));
    else call?.resolve(message.result);
  }

  #end(cause: string | number | null): void {
    this.crash ??= new ModelCrash(cause);
    for (const call of this.#calls.values()) call.reject(this.crash);
    this.#calls.clear();
  }
}
