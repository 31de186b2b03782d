/** Runs code-server on loopback, with a profile that leaves the user's own settings and extensions alone. */
import { spawn, type ChildProcess, type ChildProcessByStdio } from 'node:child_process';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { constants } from 'node:os';
import { dirname, join } from 'node:path';
import type { Readable } from 'node:stream';
import { runProgram } from '../programs';
import type { CodeServer } from './locate';

const QUIET_WINDOW = {
  'workbench.startupEditor': 'none',
  'workbench.secondarySideBar.defaultVisibility': 'hidden',
  'chat.disableAIFeatures': true,
};

const LISTENING = /listening on (?<origin>http:\/\/127\.0\.0\.1:\d+)\//;
const KEPT_OUTPUT_CHARACTERS = 10_000;
/** By convention, a process that a signal ends exits with this plus the signal's number. */
const SIGNAL_EXIT_BASE = 128;

export interface ServeOptions {
  /** The folder for the configuration, user data and extensions. */
  profile: string;
  /** The user settings of a new profile. */
  settings?: Record<string, unknown>;
  /** A package to install first. */
  vsix?: string;
  /** Turns Workspace Trust off for this run. By default, it is off only when `unattended`. */
  trustsFolders?: boolean;
  /** For tests only: no password. */
  unattended?: boolean;
}

export interface RunningCodeServer {
  /** Such as `http://127.0.0.1:41234`. */
  origin: string;
  /** Holds the password. */
  configFile: string;
  stop(): Promise<void>;
}

export async function serve(editor: CodeServer, options: ServeOptions): Promise<RunningCodeServer> {
  const { profile, settings, vsix, unattended, trustsFolders = unattended } = options;
  const userData = join(profile, 'user');
  const configFile = join(profile, 'config.yaml');
  seedSettings(userData, settings);

  const env = {
    ...process.env,
    EXTENSIONS_GALLERY: '{}',
    XDG_DATA_HOME: join(profile, 'xdg'),
    DUPLENS_CACHE: join(profile, 'cache'),
  };
  const extensions = join(profile, 'extensions');
  const args = [...editor.args, '--config', configFile, '--user-data-dir', userData, '--extensions-dir', extensions];
  if (vsix) runProgram(editor.executable, [...args, '--install-extension', vsix, '--force'], { env });

  args.push('--bind-addr', '127.0.0.1:0', '--disable-telemetry', '--disable-update-check', '--disable-proxy');
  args.push('--auth', unattended ? 'none' : 'password');
  if (trustsFolders) args.push('--disable-workspace-trust');
  // In a process group of its own, it can be ended together with its extension hosts and their servers.
  const child = spawn(editor.executable, args, { env, detached: true, stdio: ['ignore', 'pipe', 'pipe'] });
  const stop = tieToThisProcess(child);
  const origin = await originOnceListening(child);
  return { origin, configFile, stop };
}

/** Ends a child's process group when this process ends. Returns a function that ends it sooner. */
function tieToThisProcess(child: ChildProcess): () => Promise<void> {
  const exited = new Promise((resolve) => child.once('exit', resolve));
  const killGroup = (): void => {
    process.off('exit', killGroup);
    try {
      if (child.pid !== undefined) process.kill(-child.pid, 'SIGKILL');
    } catch {
      // The group has already ended.
    }
  };
  process.once('exit', killGroup);
  // A signal would end this process without the exit event.
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
    process.once(signal, () => process.exit(SIGNAL_EXIT_BASE + constants.signals[signal]));
  }
  return async () => {
    killGroup();
    await exited;
  };
}

function originOnceListening(child: ChildProcessByStdio<null, Readable, Readable>): Promise<string> {
  return new Promise((resolve, reject) => {
    let output = '';
    const read = (chunk: Buffer): void => {
      output = (output + chunk.toString()).slice(-KEPT_OUTPUT_CHARACTERS);
      const origin = LISTENING.exec(output)?.groups?.origin;
      if (origin) resolve(origin);
    };
    child.stdout.on('data', read);
    child.stderr.on('data', read);
    child.once('error', reject);
    child.once('close', () => {
      reject(new Error(`code-server ended before it was listening:\n${output}`));
    });
  });
}

/** Gives a new user-data folder, of either editor, settings that keep the window clear. */
export function seedSettings(userData: string, settings: Record<string, unknown> = {}): void {
  const file = join(userData, 'User/settings.json');
  if (existsSync(file)) return;
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, JSON.stringify({ ...QUIET_WINDOW, ...settings }, undefined, 2));
}
