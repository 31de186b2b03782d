/** Chooses a real VS Code to run, and gets one if the machine has none. */
import { existsSync, realpathSync, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { downloadAndUnzipVSCode } from '@vscode/test-electron';
import { printFailure } from '../failure';
import { findPrograms, pathFromSetting, runProgram } from '../programs';

const CODE_SERVER_PACKAGE = 'code-server=4.114.0';
const CODE_SERVER_CACHE = '.cache/code-server';
const CODE_SCRIPT_ON_MACOS = '/Applications/Visual Studio Code.app/Contents/Resources/app/bin/code';
/** Where each platform keeps the application, seen from the folder of the `code` script. */
const APPLICATIONS = ['../code', '../Code.exe', '../../../MacOS/Code', '../../../MacOS/Electron'];

const CODE_SERVER_ADVICE = `code-server is needed and was not found. Do one of these (on Windows, inside WSL):
  - Install micromamba, mamba or conda and run this again: code-server is then put in .cache/.
  - Install code-server 4.114 or later (\`brew install code-server\`, or its .deb or .rpm) on PATH.
  - Set DUPLENS_CODE_SERVER to the program, or to the folder that it is installed in.`;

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

/** Throws, without downloading anything, if code-server is missing and nothing here could install it. */
export function checkCodeServerIsWithinReach(): void {
  if (!findCodeServer() && !findConda()) throw new Error(CODE_SERVER_ADVICE);
}

function hasDisplay(): boolean {
  return process.platform !== 'linux' || Boolean(process.env.DISPLAY) || Boolean(process.env.WAYLAND_DISPLAY);
}

/** `code` is a script that returns at once. The tests need the application behind it. */
function findDesktop(): Desktop | undefined {
  const scriptFolders = findPrograms(CODE_SCRIPT_ON_MACOS, 'code').map((script) => dirname(realpathSync(script)));
  const candidates = scriptFolders.flatMap((folder) => APPLICATIONS.map((application) => join(folder, application)));
  const executable = findPrograms(...candidates).at(0);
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
  const cached = resolve(CODE_SERVER_CACHE, 'bin/code-server');
  const path = pathFromSetting('DUPLENS_CODE_SERVER') ?? findPrograms('code-server', cached).at(0);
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

/** A program that installs from conda-forge, which has no code-server for Windows. */
function findConda(): string | undefined {
  return process.platform === 'win32' ? undefined : findPrograms('micromamba', 'mamba', 'conda').at(0);
}

function installCodeServer(): CodeServer {
  const conda = findConda();
  if (!conda) throw new Error(CODE_SERVER_ADVICE);
  const folder = resolve(CODE_SERVER_CACHE);
  console.error(`Installing ${CODE_SERVER_PACKAGE} in ${folder}`);
  try {
    runProgram(conda, ['create', '-y', '-p', folder, '--override-channels', '-c', 'conda-forge', CODE_SERVER_PACKAGE]);
  } catch (error) {
    printFailure(error);
    throw new Error(CODE_SERVER_ADVICE, { cause: error });
  }
  return codeServerAt(folder);
}
