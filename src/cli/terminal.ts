/** Results go to stdout. Notices and progress go to stderr. */
import type { Workspace } from '../workspace/workspace';

export const ExitCode = { Clean: 0, Findings: 1, Failed: 2 } as const;

/** Text from a file or a file name, with nothing left in it that a terminal would obey. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, '\ufffd');
}

/** Writes lines to stdout, and waits until they are taken. */
export function print(text: string): Promise<void> {
  return new Promise((resolve) => {
    process.stdout.write(`${text}\n`, () => {
      resolve();
    });
  });
}

export function notice(message: string): void {
  console.error(`duplens: ${message.split('\n').map(printable).join('\n')}`);
}

export function noticeSkipped(workspace: Workspace): void {
  for (const { path, reason } of workspace.skipped()) notice(`skipped ${path}: ${reason}`);
}

export function counted(count: number, noun: string): string {
  return `${String(count).replace(/\B(?=(\d{3})+$)/g, ',')} ${noun}${count === 1 ? '' : 's'}`;
}

export type OnProgress = (done: number, total: number) => void;

/** Runs a task under a progress bar, if a person is watching. */
export async function withProgress<Result>(
  label: string,
  task: (onProgress?: OnProgress) => Promise<Result>,
): Promise<Result> {
  if (!process.stderr.isTTY) return task();
  const { default: progress } = await import('cli-progress');
  const bar = new progress.SingleBar(
    { format: `${label} {bar} {value}/{total}`, clearOnComplete: true, linewrap: true },
    progress.Presets.rect,
  );
  try {
    return await task((done, total) => {
      if (!bar.isActive) bar.start(total, done);
      bar.setTotal(total);
      bar.update(done);
    });
  } finally {
    bar.stop();
  }
}
