/** Times whole processes. They take turns, so that a change in the machine's load falls on all of them alike. */
import { spawnSync } from 'node:child_process';

export interface Contender {
  name: string;
  command: string[];
  /** The exit codes of a run that did its work. */
  succeeds?: number[];
}

export interface Measurement {
  name: string;
  milliseconds: number;
  mebibytes: number;
}

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

function runOnce({ name, command, succeeds = [0] }: Contender, cwd: string): Measurement {
  const isMac = process.platform === 'darwin';
  const started = performance.now();
  const { status, stderr, error } = spawnSync('/usr/bin/time', [isMac ? '-l' : '-v', ...command], {
    cwd,
    encoding: 'utf8',
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  const milliseconds = performance.now() - started;
  if (error) throw new Error(`/usr/bin/time is needed to measure memory: ${error.message}`);
  if (status === null || !succeeds.includes(status)) throw new Error(`${name} failed:\n${stderr}`);
  const peak = Number(/\d+/.exec(/^.*maximum resident set size.*$/im.exec(stderr)?.[0] ?? '')?.[0]);
  return { name, milliseconds, mebibytes: peak / 2 ** (isMac ? 20 : 10) };
}

/** The median of each contender's runs, after one that warms the file cache. */
export function race(contenders: readonly Contender[], cwd: string, runs: number): Measurement[] {
  const rounds = Array.from({ length: runs + 1 }, () => contenders.map((contender) => runOnce(contender, cwd))).slice(
    1,
  );
  return contenders.map(({ name }, i) => ({
    name,
    milliseconds: median(rounds.map((round) => round[i].milliseconds)),
    mebibytes: median(rounds.map((round) => round[i].mebibytes)),
  }));
}
