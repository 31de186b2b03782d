import type { Connection, WorkDoneProgressServerReporter } from 'vscode-languageserver';
import type { TaskOptions } from '../platform/time-slices';

/** Work that is over sooner than this shows nothing. */
const SHOWN_AFTER_MS = 400;

/** Runs a task with the editor's progress indicator and its Cancel button. A cancelled task gives nothing. */
export async function withProgress<Result>(
  connection: Connection,
  title: string,
  run: (task: TaskOptions) => Promise<Result>,
): Promise<Result | undefined> {
  const controller = new AbortController();
  let reporter: Promise<WorkDoneProgressServerReporter | undefined> | undefined;
  let shown = 0;
  const timer = setTimeout(() => {
    reporter = connection.window
      .createWorkDoneProgress()
      .then((created) => {
        created.begin(title, shown, undefined, true);
        created.token.onCancellationRequested(() => {
          controller.abort();
        });
        return created;
      })
      .catch(() => undefined);
  }, SHOWN_AFTER_MS);
  const onProgress = (done: number): void => {
    if (Math.round(done * 100) <= shown) return;
    shown = Math.round(done * 100);
    void reporter?.then((created) => {
      created?.report(shown);
    });
  };
  try {
    return await run({ onProgress, signal: controller.signal });
  } catch (error) {
    if (controller.signal.aborted) return undefined;
    throw error;
  } finally {
    clearTimeout(timer);
    (await reporter)?.done();
  }
}
