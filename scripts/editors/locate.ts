/** Chooses a real VS Code to run, and gets one if the machine has none. */
import { execFileSync } from 'node:child_process';
import { existsSync, realpathSync, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { downloadAndUnzipVSCode } from '@vscode/test-electron';
import { findOnPath, isExecutable, pathFromSetting } from './programs';

const CODE_SERVER_PACKAGE = 'code-server=4.114.0';
const CODE_SERVER_CACHE = resolve('.cache/code-server');

export interface Desktop {
  kind: 'desktop';
  executable: string;
}

/** code-server: the workbench and extension host of VS Code, served to a browser. */
export interface CodeServer {
  kind: 'code-server';
  executable: string;
  /** These come before any other argument. */
  args: string[];
}

/** An editor named by a setting wins, then one that is installed. Only then is one fetched. */
export async function getEditor(): Promise<Desktop | CodeServer> {
  const desktop = pathFromSetting('DUPLENS_VSCODE');
  if (desktop) return { kind: 'desktop', executable: desktop };
  if (process.env.DUPLENS_CODE_SERVER || !hasDisplay()) return getCodeServer();
  return findDesktop() ?? findCodeServer() ?? (await downloadDesktop()) ?? installCodeServer();
}

export function getCodeServer(): CodeServer {
  return findCodeServer() ?? installCodeServer();
}

function hasDisplay(): boolean {
  return process.platform !== 'linux' || Boolean(process.env.DISPLAY) || Boolean(process.env.WAYLAND_DISPLAY);
}

function findDesktop(): Desktop | undefined {
  const candidates = ['/Applications/Visual Studio Code.app/Contents/Resources/app/bin/code', findOnPath('code')];
  // `code` is a script that returns at once. The tests need the application behind it.
  const applications = ['../code', '../Code.exe', '../../../MacOS/Code', '../../../MacOS/Electron'];
  const executable = candidates
    .flatMap((script) => (script && existsSync(script) ? [dirname(realpathSync(script))] : []))
    .flatMap((folder) => applications.map((application) => join(folder, application)))
    .find(isExecutable);
  return executable ? { kind: 'desktop', executable } : undefined;
}

async function downloadDesktop(): Promise<Desktop | undefined> {
  try {
    return { kind: 'desktop', executable: await downloadAndUnzipVSCode() };
  } catch (error) {
    console.error(`Could not download VS Code, so trying code-server. ${String(error)}`);
    return undefined;
  }
}

function findCodeServer(): CodeServer | undefined {
  const cached = join(CODE_SERVER_CACHE, 'bin/code-server');
  const path =
    pathFromSetting('DUPLENS_CODE_SERVER') ?? findOnPath('code-server') ?? (existsSync(cached) ? cached : undefined);
  return path ? codeServerAt(path) : undefined;
}

/** Takes the program, or the folder that it is installed in. */
function codeServerAt(path: string): CodeServer {
  const executable = realpathSync(statSync(path).isDirectory() ? join(path, 'bin/code-server') : path);
  const entry = join(executable, '../../share/code-server/out/node/entry.js');
  const node = join(executable, '../node');
  // conda-forge's wrapper runs whichever `node` is on PATH, and the extension host hangs under an older one.
  return existsSync(entry) && existsSync(node)
    ? { kind: 'code-server', executable: node, args: [entry] }
    : { kind: 'code-server', executable, args: [] };
}

function installCodeServer(): CodeServer {
  const installer = findOnPath('micromamba', 'mamba', 'conda');
  if (!installer || process.platform === 'win32') {
    throw new Error(
      [
        'code-server is needed and was not found. Do one of these (on Windows, inside WSL):',
        '  - Install micromamba, mamba or conda and run this again: code-server is then put in .cache/.',
        '  - Install code-server 4.114 or later (`brew install code-server`, or its .deb or .rpm) on PATH.',
        '  - Set DUPLENS_CODE_SERVER to the program, or to the folder that it is installed in.',
      ].join('\n'),
    );
  }
  console.error(`Installing ${CODE_SERVER_PACKAGE} in ${CODE_SERVER_CACHE}`);
  const args = ['create', '-y', '-q', '-p', CODE_SERVER_CACHE, '--override-channels', '-c', 'conda-forge'];
  execFileSync(installer, [...args, CODE_SERVER_PACKAGE], { stdio: 'inherit' });
  return codeServerAt(CODE_SERVER_CACHE);
}
