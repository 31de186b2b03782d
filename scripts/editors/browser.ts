/** Shows a code-server workbench in headless Chromium. */
import { chromium, type Browser } from 'playwright-core';
import { getChromium } from './chromium';

export function launchBrowser(): Promise<Browser> {
  return chromium.launch({
    executablePath: getChromium(),
    args: [
      '--disable-gpu',
      '--disable-quic',
      '--no-first-run',
      '--disable-background-networking',
      '--disable-component-update',
      '--disable-sync',
      // Nothing under test may depend on the network.
      '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
    ],
  });
}

/**
 * The address of a window on a folder, on a `.code-workspace` file, or (`undefined`) on neither.
 * `paths` are the workbench's start-up options that name a file, such as `openFile`.
 */
export function workbenchUrl(
  origin: string,
  workspace: string | undefined,
  paths: Record<string, string> = {},
): string {
  const url = new URL(origin);
  if (workspace === undefined) url.searchParams.set('ew', 'true');
  else url.searchParams.set(workspace.endsWith('.code-workspace') ? 'workspace' : 'folder', workspace);
  const payload = Object.entries(paths).map(([key, path]) => [key, `vscode-remote://${url.host}${encodeURI(path)}`]);
  url.searchParams.set('payload', JSON.stringify([...payload, ['skipWelcome', 'true']]));
  return url.href;
}
