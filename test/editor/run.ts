/** Runs `suite/*.test.ts` inside a real VS Code. An argument selects the tests whose titles match it. */
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { runTests } from '@vscode/test-electron';
import { build } from 'esbuild';
import { seedSettings } from '../../scripts/editors/code-server';
import { getEditor } from '../../scripts/editors/locate';
import { printFailure } from '../../scripts/failure';
import { stageExtension } from '../../scripts/vsix';
import '../support/no-hub';
import type { SuiteResult } from './mocha-host';

/** Bundles the suite into the extension's folder, where it shares the extension's instance of the `vscode` API. */
async function bundleSuite(extension: string): Promise<string> {
  const outfile = join(extension, 'suite.cjs');
  const tests = readdirSync('test/editor/suite').filter((name) => name.endsWith('.test.ts'));
  const loadTests = tests.map((name) => `require('./suite/${name}');`).join(' ');
  const contents = `
    import { runMocha } from './mocha-host';
    export const run = () => runMocha(() => { ${loadTests} });`;
  await build({
    stdin: { contents, resolveDir: resolve('test/editor') },
    outfile,
    bundle: true,
    platform: 'node',
    external: ['vscode', 'mocha'],
    logLevel: 'warning',
  });
  return outfile;
}

/** A workspace file lets tests add and remove roots without restarting the extension host. */
function createWorkspace(temp: string): string {
  const file = join(temp, 'tests.code-workspace');
  mkdirSync(join(temp, 'first-root'));
  writeFileSync(file, JSON.stringify({ folders: [{ path: 'first-root' }] }));
  return file;
}

function createLauncher(temp: string): string {
  const file = join(temp, 'launch-code-server');
  const script = '#!/bin/sh\nexec "$DUPLENS_TEST_NODE" --import tsx test/editor/launch-code-server.ts "$@"\n';
  writeFileSync(file, script, { mode: 0o755 });
  return file;
}

/** An extension host that crashes exits with 0, so only the result that the suite wrote counts. */
function checkResult(resultFile: string): void {
  if (!existsSync(resultFile)) throw new Error('The editor ended before the suite did.');
  const { passes, failures, pending } = JSON.parse(readFileSync(resultFile, 'utf8')) as SuiteResult;
  if (passes === 0 || failures > 0 || pending > 0) {
    throw new Error(`${passes} passed, ${failures} failed, ${pending} skipped.`);
  }
}

async function runSuite(temp: string): Promise<void> {
  const editor = await getEditor();
  const extension = join(temp, 'extension');
  const resultFile = join(temp, 'result.json');
  const userData = join(temp, 'user');
  await stageExtension(extension);
  seedSettings(userData, { 'files.autoSave': 'off' });

  await runTests({
    vscodeExecutablePath: editor.kind === 'desktop' ? editor.executable : createLauncher(temp),
    extensionDevelopmentPath: extension,
    extensionTestsPath: await bundleSuite(extension),
    launchArgs: [createWorkspace(temp), `--user-data-dir=${userData}`, `--extensions-dir=${join(temp, 'extensions')}`],
    extensionTestsEnv: {
      ELECTRON_RUN_AS_NODE: undefined,
      DUPLENS_TEST_NODE: process.execPath,
      DUPLENS_TEST_PROJECT: resolve('package.json'),
      DUPLENS_TEST_RESULT: resultFile,
      DUPLENS_TEST_GREP: process.argv[2],
    },
  });
  checkResult(resultFile);
}

const temp = realpathSync(mkdtempSync(join(tmpdir(), 'duplens-editor-')));
try {
  await runSuite(temp);
} catch (error) {
  printFailure(error);
  process.exitCode = 1;
} finally {
  rmSync(temp, { recursive: true, force: true, maxRetries: 5 });
}
