import type { Workspace } from '../../workspace/workspace';

const CHECK_MS = 500;

/**
 * Has a workspace's links cached as soon as they are all known, and then no more: the next start takes from them
 * whatever later edits have not touched. Returns a function that gives up.
 */
export function saveLinksOnce(workspace: Workspace): () => void {
  const timer = setInterval(() => {
    const isSettled = workspace.saveLinks();
    if (isSettled) stop();
  }, CHECK_MS).unref();
  const stop = (): void => {
    clearInterval(timer);
  };
  return stop;
}
