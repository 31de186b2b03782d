import { type ChildProcess, fork } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import * as l10n from '@vscode/l10n';
import { currentLanguage } from '../../../platform/language';
import type { Outcome } from '../extracted-text';
import type { Answer, Job, Limits } from './messages';

const USUAL_LIMITS: Limits = { seconds: 60, megabytes: 2048 };
/** A process that has had no file for so long is ended, and gives its memory back. */
const IDLE_MS = 2000;

function answerOf(child: ChildProcess, job: Job): Promise<Answer> {
  return new Promise((resolve) => {
    const settle = (answer: Answer): void => {
      child.off('message', settle).off('exit', crash).off('error', crash);
      resolve(answer);
    };
    const crash = (): void => {
      settle({ kind: 'crashed' });
    };
    child.on('message', settle).on('exit', crash).on('error', crash);
    // A process that could not be started has no channel, and reports an error.
    if (child.connected) child.send(job);
  });
}

function reasonFor(kind: Exclude<Answer['kind'], 'done'>, { seconds, megabytes }: Limits): string {
  if (kind === 'tooSlow') return l10n.t('reading it made no progress for {0} seconds', seconds);
  if (kind === 'tooLarge') return l10n.t('reading it takes more than {0} MB of memory', megabytes);
  return l10n.t('the process that was reading it ended');
}

/** Reads files that are not text in other processes: as many as the caller has files under way. */
export class ExtractorPool {
  readonly #limits: Limits;
  readonly #entryPoint: URL;
  /** Each with the timer that ends it. */
  readonly #idle = new Map<ChildProcess, NodeJS.Timeout>();

  constructor(limits = USUAL_LIMITS, entryPoint = new URL('extractor.js', import.meta.url)) {
    this.#limits = limits;
    this.#entryPoint = entryPoint;
  }

  /** A file that hangs its process, or exhausts its memory, fails alone. */
  async extract(bytes: Buffer, formatName: string): Promise<Outcome> {
    const child = this.#takeIdle() ?? this.#start();
    const answer = await answerOf(child, { bytes, formatName, language: currentLanguage(), limits: this.#limits });
    if (answer.kind === 'done') {
      this.#rest(child);
      return answer.outcome;
    }
    this.#end(child);
    return { reason: reasonFor(answer.kind, this.#limits), isLasting: false };
  }

  #start(): ChildProcess {
    const child = fork(fileURLToPath(this.#entryPoint), {
      serialization: 'advanced',
      execArgv: [],
      stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
    });
    const end = (): void => {
      this.#end(child);
    };
    return child.on('error', end).on('exit', end);
  }

  #takeIdle(): ChildProcess | undefined {
    const child = [...this.#idle.keys()].at(-1);
    if (!child) return undefined;
    this.#forget(child);
    child.ref();
    child.channel?.ref();
    return child;
  }

  /** An idle process does not keep this one alive, and ends with it. */
  #rest(child: ChildProcess): void {
    child.unref();
    child.channel?.unref();
    const timer = setTimeout(() => {
      this.#end(child);
    }, IDLE_MS);
    this.#idle.set(child, timer.unref());
  }

  #end(child: ChildProcess): void {
    this.#forget(child);
    if (child.pid !== undefined) child.kill();
  }

  #forget(child: ChildProcess): void {
    clearTimeout(this.#idle.get(child));
    this.#idle.delete(child);
  }
}
