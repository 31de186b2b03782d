/** Opens a real VS Code with the extension on `examples`, or on the folder given as an argument. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { serve } from './editors/code-server';
import { getEditor, type CodeServer, type Desktop } from './editors/locate';
import { printFailure } from './failure';
import { PLATFORM, writeVsix } from './vsix';

async function openDesktop({ executable }: Desktop, folder: string): Promise<void> {
  // VS Code's own terminal and tasks may set this, and it would turn the application into plain Node.
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: undefined };
  const args = ['--new-window', `--extensionDevelopmentPath=${resolve('.')}`, folder];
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

async function openCodeServer(editor: CodeServer, folder: string): Promise<void> {
  const profile = resolve('.cache/start');
  const vsix = join(profile, 'duplens.vsix');
  await writeVsix(vsix, PLATFORM);
  // DupLens works in Restricted Mode, so the question about trust can wait.
  const settings = { 'workbench.startupEditor': 'readme', 'security.workspace.trust.startupPrompt': 'never' };
  const { origin, configFile } = await serve(editor, { profile, vsix, settings });
  const readableFolder = encodeURIComponent(folder).replaceAll('%2F', '/');
  console.log(`\nVS Code is running with DupLens. Press Ctrl+C to stop it.\n`);
  console.log(`  Address:   ${origin}/?folder=${readableFolder}`);
  console.log(`  Password:  ${describePassword(configFile)}`);
}

try {
  const folder = resolve(process.argv.at(2) ?? 'examples');
  if (!existsSync(folder)) throw new Error(`There is no folder ${folder}.`);
  const editor = await getEditor();
  if (editor.kind === 'desktop') await openDesktop(editor, folder);
  else await openCodeServer(editor, folder);
} catch (error) {
  printFailure(error);
  process.exit(1);
}
