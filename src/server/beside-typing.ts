/** Long answers about the roots, worked out in the gaps between the editor's other messages. */
import type { Steps } from '../engine/math/steps';
import { SLICE_BESIDE_TYPING_MS, type TaskOptions, TimeSlices } from '../platform/time-slices';
import type { Context } from './context';

function revisionsOf({ roots }: Context): string {
  return roots
    .all()
    .map(({ workspace }) => workspace?.index.revision)
    .join();
}

/** Gives nothing if the findings may have changed meanwhile, since the answer would mix two states of them. */
export async function unlessOvertaken<Result>(
  context: Context,
  steps: Steps<Result>,
  { signal }: TaskOptions = {},
): Promise<Result | undefined> {
  const revisions = revisionsOf(context);
  const changes = new AbortController();
  const listener = context.onDidChange(() => {
    changes.abort();
  });
  const slices = new TimeSlices(SLICE_BESIDE_TYPING_MS);
  try {
    for (;;) {
      const step = steps.next();
      if (step.done) return step.value;
      if (!slices.isSpent) continue;
      await slices.next();
      signal?.throwIfAborted();
      if (changes.signal.aborted || revisions !== revisionsOf(context)) return undefined;
    }
  } finally {
    listener.dispose();
  }
}
