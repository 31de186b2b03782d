/** Whether a run may read and write caches. A downloaded sentence model is used either way. */
import { AsyncLocalStorage } from 'node:async_hooks';

const SWITCHED_OFF = { DUPLENS_NO_CACHE: '1' };

/** A program may run several tasks of the library at once, and only some of them without caches. */
const isOffForTask = new AsyncLocalStorage<boolean>();

export function usesCaches(): boolean {
  return !process.env.DUPLENS_NO_CACHE && !isOffForTask.getStore();
}

/** For the whole process. */
export function switchCachesOff(): void {
  Object.assign(process.env, SWITCHED_OFF);
}

/** Runs a task, and all that it starts, without caches. */
export function withoutCaches<Result>(task: () => Result): Result {
  return isOffForTask.run(true, task);
}

/** The environment in which a child process uses caches only if its parent does. */
export function childEnvironment(): NodeJS.ProcessEnv {
  return usesCaches() ? process.env : { ...process.env, ...SWITCHED_OFF };
}
