/** One code-server with the VSIX installed, shared by every scenario, and the windows that they open in it. */
import assert from 'node:assert/strict';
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
let sharedWindow: Workbench | undefined;
let browser: Browser | undefined;
let server: RunningCodeServer | undefined;

/** A temporary folder that holds these files. */
export function folderWith(files: Files): string {
  const folder = join(mkdtempSync(join(temp, 'scenario-')), 'manual');
  writeFiles(folder, files);
  return folder;
}

/** A temporary copy of the pages in `examples`, with no history. */
export function copyOfExamples(): string {
  const folder = folderWith({});
  cpSync('examples/docs', folder, { recursive: true });
  return folder;
}

async function newWindow(): Promise<Workbench> {
  const page = await browser!.newPage({
    viewport: { width: 1400, height: 900 },
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  return new Workbench(page);
}

async function load(workbench: Workbench, { folder, file, editor = server! }: WindowOptions): Promise<void> {
  await workbench.page.goto(workbenchUrl(editor.origin, folder, file ? { openFile: file } : {}));
  await workbench.statusBar.waitFor();
}

/** Opens a window on a folder, on a file, or on both. It closes after the test. */
export async function openWindow(options: WindowOptions): Promise<Workbench> {
  const workbench = await newWindow();
  windows.push(workbench);
  await load(workbench, options);
  return workbench;
}

/** The window that an action in another one opens. It closes after the test. */
export async function windowOpenedBy(opener: Workbench, action: () => Promise<void>): Promise<Workbench> {
  const [page] = await Promise.all([opener.page.context().waitForEvent('page'), action()]);
  const workbench = new Workbench(page);
  windows.push(workbench);
  await workbench.statusBar.waitFor();
  return workbench;
}

/**
 * Opens one window for all the tests of a `describe`, since a window costs more than most tests do.
 * Call it in `before`, and pass `closeSharedWindow` to `after`. No test may rely on what another has done.
 */
export async function openSharedWindow(options: WindowOptions): Promise<Workbench> {
  assert.ok(!sharedWindow, 'The last shared window was not closed.');
  sharedWindow = await newWindow();
  await load(sharedWindow, options);
  return sharedWindow;
}

export async function closeSharedWindow(this: Mocha.Context): Promise<void> {
  const workbench = sharedWindow;
  sharedWindow = undefined;
  const suite = this.test!.parent!;
  // A failure in `before` reaches no `afterEach`.
  const hasRunNoTest = suite.tests.every(({ state }) => state === undefined);
  if (hasRunNoTest) await workbench?.screenshot(nameOfFailure(suite.title));
  await workbench?.close();
}

function nameOfFailure(title: string): string {
  return `failed-${title.replace(/\W+/g, '-')}`;
}

/** A clean editor with the package for `target` installed. */
export async function startEditor(
  name: string,
  target: string | undefined,
  furtherSettings = {},
): Promise<RunningCodeServer> {
  const vsix = join(temp, `${name}.vsix`);
  await writeVsix(vsix, target);
  const settings = {
    // A view that refreshes can take the focus from a quick pick that has only just opened.
    'workbench.quickOpen.closeOnFocusLost': false,
    // With no graphics card, animations are drawn by the processor that the tests need.
    'workbench.reduceMotion': 'on',
    'editor.cursorBlinking': 'solid',
    'git.enabled': false,
    'files.autoSave': 'off',
    'editor.wordWrap': 'on',
    'editor.minimap.enabled': false,
    ...furtherSettings,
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
  const lastWindow = windows.at(-1) ?? sharedWindow;
  if (test.state !== 'passed') await lastWindow?.screenshot(nameOfFailure(test.title));
  for (const workbench of windows.splice(0)) await workbench.close();
});

after(async () => {
  await browser?.close();
  await server?.stop();
  rmSync(temp, { recursive: true, force: true, maxRetries: 5 });
});
