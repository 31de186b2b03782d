/** One code-server with the VSIX installed, shared by every scenario. Each scenario gets a window of its own. */
import { cpSync, mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Browser } from 'playwright-core';
import { launchBrowser, workbenchUrl } from '../../scripts/editors/browser';
import { serve, type RunningCodeServer } from '../../scripts/editors/code-server';
import { getCodeServer } from '../../scripts/editors/locate';
import { PLATFORM, writeVsix } from '../../scripts/vsix';
import { writeFiles, type Files } from '../editor/folder';
import { Workbench } from './workbench';

/** A suite that is run by itself may have to install the browser and the editor first. */
const SETUP_TIME_LIMIT_MS = 600_000;

interface WindowOptions {
  folder?: string;
  /** An absolute path. */
  file?: string;
  editor?: RunningCodeServer;
}

const temp = realpathSync(mkdtempSync(join(tmpdir(), 'duplens-e2e-')));
const windows: Workbench[] = [];
let browser: Browser | undefined;
let server: RunningCodeServer | undefined;

/** A temporary folder that holds these files. */
export function folderWith(files: Files): string {
  const folder = join(mkdtempSync(join(temp, 'scenario-')), 'manual');
  writeFiles(folder, files);
  return folder;
}

/** A temporary copy of `examples`. */
export function copyOfExamples(): string {
  const folder = folderWith({});
  cpSync('examples', folder, { recursive: true });
  return folder;
}

/** Opens a window on a folder, on a file, or on both. It closes after the test. */
export async function openWindow({ folder, file, editor = server! }: WindowOptions): Promise<Workbench> {
  const page = await browser!.newPage({
    viewport: { width: 1400, height: 900 },
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  const workbench = new Workbench(page);
  windows.push(workbench);
  await page.goto(workbenchUrl(editor.origin, folder, file ? { openFile: file } : {}));
  await workbench.statusBar.waitFor();
  return workbench;
}

/** A clean editor with the package for `target` installed. */
export async function startEditor(name: string, target: string | undefined): Promise<RunningCodeServer> {
  const vsix = join(temp, `${name}.vsix`);
  await writeVsix(vsix, target);
  const settings = {
    // A view that refreshes can take the focus from a quick pick that has only just opened.
    'workbench.quickOpen.closeOnFocusLost': false,
    'files.autoSave': 'off',
    'editor.wordWrap': 'on',
    'editor.minimap.enabled': false,
  };
  return serve(getCodeServer(), { profile: join(temp, name), vsix, settings, unattended: true });
}

before(async function () {
  this.timeout(SETUP_TIME_LIMIT_MS);
  browser = await launchBrowser();
  server = await startEditor('platform', PLATFORM);
});

afterEach(async function () {
  const test = this.currentTest!;
  for (const workbench of windows.splice(0)) {
    if (test.state !== 'passed') await workbench.screenshot(`failed-${test.title.replace(/\W+/g, '-')}`);
    await workbench.close();
  }
});

after(async () => {
  await browser?.close();
  await server?.stop();
  rmSync(temp, { recursive: true, force: true, maxRetries: 5 });
});
