import type { Connection, WorkDoneProgressServerReporter } from 'vscode-languageserver';
import type { TaskOptions } from '../platform/time-slices';

/** Work that is over sooner than this shows nothing. */
const SHOWN_AFTER_MS = 400;

/** The editor's progress indicator for one task, with its Cancel button. */
class ProgressIndicator {
  readonly #cancellation = new AbortController();
  readonly signal = this.#cancellation.signal;
  readonly #timer: NodeJS.Timeout;
  #reporter: Promise<WorkDoneProgressServerReporter | undefined> | undefined;
  #percent = 0;

  constructor(connection: Connection, title: string) {
    this.#timer = setTimeout(() => {
      // If the editor refuses to show it, the task goes on unseen.
      this.#reporter = this.#begin(connection, title).catch(() => undefined);
    }, SHOWN_AFTER_MS);
  }

  report(shareDone: number): void {
    const percent = Math.round(shareDone * 100);
    if (percent <= this.#percent) return;
    this.#percent = percent;
    void this.#reporter?.then((reporter) => {
      reporter?.report(this.#percent);
    });
  }

  async end(): Promise<void> {
    clearTimeout(this.#timer);
    const reporter = await this.#reporter;
    reporter?.done();
  }

  async #begin(connection: Connection, title: string): Promise<WorkDoneProgressServerReporter> {
    const reporter = await connection.window.createWorkDoneProgress();
    const isCancellable = true;
    reporter.begin(title, this.#percent, undefined, isCancellable);
    reporter.token.onCancellationRequested(() => {
      this.#cancellation.abort();
    });
    return reporter;
  }
}

/** Runs a task with the editor's progress indicator. A task that the user cancels gives `null`. */
export async function withProgress<Result>(
  connection: Connection,
  title: string,
  run: (task: Required<TaskOptions>) => Promise<Result>,
): Promise<Result | null> {
  const indicator = new ProgressIndicator(connection, title);
  try {
    return await run({ onProgress: indicator.report.bind(indicator), signal: indicator.signal });
  } catch (error) {
    if (indicator.signal.aborted) return null;
    throw error;
  } finally {
    await indicator.end();
  }
}
