/** Shows a code-server workbench in headless Chromium. */
import { chromium, type Browser } from 'playwright-core';
import { findOnPath, isExecutable, pathFromSetting } from './programs';

export function launchBrowser(): Promise<Browser> {
  return chromium.launch({
    executablePath: findChromium(),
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

function findChromium(): string {
  const path =
    pathFromSetting('DUPLENS_CHROMIUM') ??
    findOnPath('chromium', 'chromium-browser', 'google-chrome', 'microsoft-edge') ??
    ['/Applications/Google Chrome.app/Contents/MacOS/Google Chrome', chromium.executablePath()].find(isExecutable);
  if (path) return path;
  throw new Error(
    'Chromium is needed and was not found. Install it (`apt-get install chromium fonts-wqy-microhei`, or ' +
      '`npx playwright-core install chromium`), or set DUPLENS_CHROMIUM to Chrome, Chromium or Edge.',
  );
}

/** The address of a window on a folder, on a `.code-workspace` file, or (`undefined`) on neither. */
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
