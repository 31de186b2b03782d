/** Progress bars on stderr. */
import type { TaskOptions } from '../platform/time-slices';

export type OnProgress = (done: number, total: number) => void;

/** Runs a task under a progress bar, if a person is watching. */
export async function withProgress<Result>(
  label: string,
  run: (onProgress?: OnProgress) => Promise<Result>,
): Promise<Result> {
  if (!process.stderr.isTTY) return run();
  const { default: progress } = await import('cli-progress');
  const bar = new progress.SingleBar(
    { format: `${label} {bar} {value}/{total}`, clearOnComplete: true, linewrap: true },
    progress.Presets.rect,
  );
  try {
    return await run((done, total) => {
      if (!bar.isActive) bar.start(total, done);
      bar.setTotal(total);
      bar.update(done);
    });
  } finally {
    bar.stop();
  }
}

/** The same for a task of the model process, which tells its progress as a share. */
export function withPercentProgress<Result>(
  label: string,
  run: (task: TaskOptions) => Promise<Result>,
): Promise<Result> {
  return withProgress(label, (onProgress) =>
    run({ onProgress: (share) => onProgress?.(Math.round(share * 100), 100) }),
  );
}
