/** Opens a real VS Code with the extension on `examples`, or on the folder given as an argument. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { serve } from './editors/code-server';
import { getEditor, type CodeServer, type Desktop } from './editors/locate';
import { writeVsix } from './vsix';

async function openDesktop({ executable }: Desktop, folder: string): Promise<void> {
  // VS Code's own terminal and tasks may set this, and it would turn the application into plain Node.
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: undefined };
  const args = ['--new-window', `--extensionDevelopmentPath=${resolve('.')}`, folder];
  const child = spawn(executable, args, { env, detached: true, stdio: 'ignore' });
  await once(child, 'spawn');
  child.unref();
  console.log(`Opening ${folder} in VS Code, with DupLens.`);
}

async function openCodeServer(editor: CodeServer, folder: string): Promise<void> {
  const profile = resolve('.cache/start');
  const vsix = join(profile, 'duplens.vsix');
  await writeVsix(vsix);
  // DupLens works in Restricted Mode, so the question about trust can wait.
  const settings = { 'workbench.startupEditor': 'readme', 'security.workspace.trust.startupPrompt': 'never' };
  const { origin, configFile } = await serve(editor, { profile, vsix, settings });
  const password = /^password: (.+)$/m.exec(readFileSync(configFile, 'utf8'))?.[1];
  console.log(`\nVS Code is running with DupLens. Press Ctrl+C to stop it.\n`);
  console.log(`  Address:   ${origin}/?folder=${encodeURIComponent(folder).replaceAll('%2F', '/')}`);
  console.log(`  Password:  ${process.env.PASSWORD ? 'the value of $PASSWORD' : (password ?? `see ${configFile}`)}`);
}

try {
  const folder = resolve(process.argv.at(2) ?? 'examples');
  if (!existsSync(folder)) throw new Error(`There is no folder ${folder}.`);
  const editor = await getEditor();
  await (editor.kind === 'desktop' ? openDesktop(editor, folder) : openCodeServer(editor, folder));
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exit(1);
}
