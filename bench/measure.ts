/** Times whole processes. They take turns, so that a change in the machine's load falls on all of them alike. */
import { spawnSync } from 'node:child_process';

/** How each `/usr/bin/time` is asked for the peak memory, and what it answers: bytes on macOS, KiB in GNU's. */
const MACOS_TIME = { flag: '-l', peak: /(\d+)\s+maximum resident set size/, unitsPerMebibyte: 2 ** 20 };
const GNU_TIME = { flag: '-v', peak: /Maximum resident set size \(kbytes\): (\d+)/, unitsPerMebibyte: 2 ** 10 };
const TIME = process.platform === 'darwin' ? MACOS_TIME : GNU_TIME;

export interface Contender {
  name: string;
  command: string[];
  /** The exit codes of a run that did its work. */
  succeeds?: number[];
  /** Called before each run, and not timed. */
  prepare?: () => void;
}

export interface Measurement {
  milliseconds: number;
  mebibytes: number;
}

/** The least value that this share of the values does not exceed (the nearest-rank method). */
export function percentile(values: readonly number[], share: number): number {
  const sorted = values.toSorted((a, b) => a - b);
  return sorted[Math.ceil(sorted.length * share) - 1];
}

/** The median of each contender's runs, after one that warms the file cache. */
export function race(contenders: readonly Contender[], cwd: string, runs: number): Measurement[] {
  const runRound = (): Measurement[] => contenders.map((contender) => runOnce(contender, cwd));
  runRound();
  const rounds = Array.from({ length: runs }, runRound);
  return contenders.map((_, i) => medianOf(rounds.map((round) => round[i])));
}

function medianOf(runs: readonly Measurement[]): Measurement {
  const times = runs.map((run) => run.milliseconds);
  const peaks = runs.map((run) => run.mebibytes);
  return { milliseconds: percentile(times, 0.5), mebibytes: percentile(peaks, 0.5) };
}

export function runOnce({ name, command, succeeds = [0], prepare }: Contender, cwd: string): Measurement {
  prepare?.();
  const started = performance.now();
  const { status, stderr, error } = spawnSync('/usr/bin/time', [TIME.flag, ...command], {
    cwd,
    encoding: 'utf8',
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  const milliseconds = performance.now() - started;
  if (error) throw new Error(`/usr/bin/time is needed to measure memory: ${error.message}`);
  if (status === null || !succeeds.includes(status)) throw new Error(`${name} failed:\n${stderr}`);
  const peak = Number(TIME.peak.exec(stderr)?.[1]);
  return { milliseconds, mebibytes: peak / TIME.unitsPerMebibyte };
}
