/** Finds and runs the programs of this machine. */
import { spawnSync, type SpawnSyncOptions } from 'node:child_process';
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import which from 'which';

const LINES_OF_FAILURE = 10;
const STACK_FRAME = /^\s+at /;

/** The path in an environment variable. A wrong one is an error, so that it never selects another program. */
export function pathFromSetting(variable: string): string | undefined {
  const value = process.env[variable];
  if (!value) return undefined;
  if (!existsSync(value)) throw new Error(`${variable} is set to ${value}, which does not exist.`);
  return resolve(value);
}

/** The paths of those programs that exist, in the order given. Each is a name on PATH, or a path. */
export function findPrograms(...names: string[]): string[] {
  return names.flatMap((name) => which.sync(name, { nothrow: true }) ?? []);
}

/** Runs a program quietly. If it fails, the error holds the end of what it printed, without any stack trace. */
export function runProgram(program: string, args: string[], options: SpawnSyncOptions = {}): void {
  const result = spawnSync(program, args, { ...options, encoding: 'utf8', maxBuffer: Infinity });
  if (result.status === 0) return;
  const output = result.error?.message ?? result.stdout + result.stderr;
  const lines = output.split('\n').filter((line) => line.trim() !== '' && !STACK_FRAME.test(line));
  const command = [program, ...args].join(' ');
  throw new Error([`\`${command}\` failed:`, ...lines.slice(-LINES_OF_FAILURE)].join('\n  '));
}
