/** Opens a real VS Code with the extension on a copy of `examples`, or on the folder given as an argument. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { addHistory, copyExamples } from '../src/extension/examples/scratch-copy';
import { reasonOf } from '../src/platform/errors';
import { serve } from './editors/code-server';
import { getEditor, type CodeServer, type Desktop } from './editors/locate';
import { printFailure } from './failure';
import { PLATFORM, writeVsix } from './vsix';

interface Visit {
  folder: string;
  /** The examples are the project's own, and Restricted Mode would hide their history. */
  isTrusted: boolean;
}

async function prepareVisit(given: string | undefined): Promise<Visit> {
  if (given === undefined) {
    const folder = await copyExamples('examples');
    await addHistory(folder).catch((error: unknown) => {
      console.warn(`Git could not be run, so the examples show no copy left behind: ${reasonOf(error)}`);
    });
    return { folder, isTrusted: true };
  }
  const folder = resolve(given);
  if (!existsSync(folder)) throw new Error(`There is no folder ${folder}.`);
  return { folder, isTrusted: false };
}

async function openDesktop({ executable }: Desktop, { folder, isTrusted }: Visit): Promise<void> {
  // VS Code's own terminal and tasks may set this, and it would turn the application into plain Node.
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: undefined };
  const args = ['--new-window', `--extensionDevelopmentPath=${resolve('.')}`, folder];
  if (isTrusted) args.push('--disable-workspace-trust');
  const child = spawn(executable, args, { env, detached: true, stdio: 'ignore' });
  await once(child, 'spawn');
  child.unref();
  console.log(`Opening ${folder} in VS Code, with DupLens.`);
}

function describePassword(configFile: string): string {
  if (process.env.PASSWORD) return 'the value of $PASSWORD';
  const password = /^password: (.+)$/m.exec(readFileSync(configFile, 'utf8'))?.[1];
  return password ?? `see ${configFile}`;
}

async function openCodeServer(editor: CodeServer, { folder, isTrusted }: Visit): Promise<void> {
  const profile = resolve('.cache/start');
  const vsix = join(profile, 'duplens.vsix');
  await writeVsix(vsix, PLATFORM);
  const settings = {
    // DupLens works in Restricted Mode, so the question about trust can wait.
    'security.workspace.trust.startupPrompt': 'never',
    // Restricted Mode would draw a box around every Chinese character.
    'editor.unicodeHighlight.nonBasicASCII': false,
    'editor.minimap.enabled': false,
  };
  const { origin, configFile } = await serve(editor, { profile, vsix, settings, trustsFolders: isTrusted });
  const readableFolder = encodeURIComponent(folder).replaceAll('%2F', '/');
  console.log(`\nVS Code is running with DupLens. Press Ctrl+C to stop it.\n`);
  console.log(`  Address:   ${origin}/?folder=${readableFolder}`);
  console.log(`  Password:  ${describePassword(configFile)}`);
}

try {
  const visit = await prepareVisit(process.argv.at(2));
  const editor = await getEditor();
  if (editor.kind === 'desktop') await openDesktop(editor, visit);
  else await openCodeServer(editor, visit);
} catch (error) {
  printFailure(error);
  process.exit(1);
}
