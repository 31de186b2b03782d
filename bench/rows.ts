/** The rows of the benchmark's table. */
import { mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pasting, timeEdits, timeOpening, typing, type Visit } from './editing';
import { splitCorpus } from './growth';
import { type Contender, percentile, race, runOnce } from './measure';
import { DUPLENS, findJscpd } from './programs';
import type { EditingSample } from './sample';
import { emptyCache, type ScratchCopy } from './scratch-copy';
import { TYPING_CASES } from './typing-cases';

const COLUMN_WIDTHS = { work: 44, peer: 9, figure: 9 };
/** How long the editor stays open on the visit that fills the cache. */
const FIRST_VISIT_MS = 5000;
/** A tenth of the corpus is quick, and so can be run more than once. */
const RUNS_ON_TENTH = 3;

export interface Bench extends ScratchCopy {
  sample: EditingSample;
  corpus: string | undefined;
  runs: number;
}

function printRow(work: string, ours: number, theirs: number, unit: string, peer = 'jscpd'): void {
  const figure = (value: number): string => `${value.toFixed(0)} ${unit}`.padStart(COLUMN_WIDTHS.figure);
  const columns = [
    `${work.padEnd(COLUMN_WIDTHS.work)} DupLens ${figure(ours)}`,
    `${peer.padEnd(COLUMN_WIDTHS.peer)} ${figure(theirs)}`,
    `${(ours / theirs).toFixed(2)}×`,
  ];
  console.log(columns.join('   '));
}

function newFolder({ temp }: Bench): string {
  return mkdtempSync(join(temp, 'tree-'));
}

function duplensScan({ temp }: Bench, flags: readonly string[] = []): Contender {
  const command = [...DUPLENS, 'scan', '.', '--no-layout', '-f', 'json', '-o', join(temp, 'report.json'), ...flags];
  // 1 means that there are findings.
  return { name: 'DupLens', command, succeeds: [0, 1] };
}

function firstScan(bench: Bench, flags: readonly string[] = []): Contender {
  const prepare = (): void => {
    emptyCache(bench);
  };
  return { ...duplensScan(bench, flags), prepare };
}

function measureScans(bench: Bench): void {
  const { folder, sample, temp, runs } = bench;
  const edits = pasting(sample);
  const original = readFileSync(sample.file);
  let editCount = 0;
  // Each run meets a text that no cache has seen.
  const prepare = (): void => {
    editCount++;
    writeFileSync(sample.file, `${edits.textOf(0).trimEnd()} ${editCount}\n`);
  };
  const jscpd = [findJscpd(), '.', '-f', 'markdown', '-r', 'json', '-o', temp, '--silent', '--no-gitignore'];
  const contenders = [
    firstScan(bench),
    { ...duplensScan(bench), prepare },
    { ...duplensScan(bench, ['--changed']), prepare },
    { name: 'jscpd', command: jscpd },
  ];
  const [first, again, changed, theirs] = race(contenders, folder, runs);
  writeFileSync(sample.file, original);
  printRow('First scan, empty cache', first.milliseconds, theirs.milliseconds, 'ms');
  printRow('Its peak memory', first.mebibytes, theirs.mebibytes, 'MiB');
  printRow('Scan after one edit', again.milliseconds, theirs.milliseconds, 'ms');
  printRow('Its peak memory', again.mebibytes, theirs.mebibytes, 'MiB');
  printRow('--changed after one edit', changed.milliseconds, theirs.milliseconds, 'ms');
}

function measureStartUp(bench: Bench): void {
  const folder = newFolder(bench);
  for (const name of ['a.md', 'b.md']) writeFileSync(join(folder, name), bench.sample.passage);
  const bareNode = { name: 'node', command: [process.execPath, '-e', '0'] };
  const [ours, bare] = race([duplensScan(bench), bareNode], folder, bench.runs);
  printRow('Scan of two small files', ours.milliseconds, bare.milliseconds, 'ms', 'node -e 0');
}

function visitsTo({ folder, sample }: Bench): { ours: Visit; theirs: Visit } {
  const edits = pasting(sample);
  return {
    ours: { command: [...DUPLENS, 'lsp'], folder, edits },
    theirs: { command: [findJscpd(), '--lsp'], folder, edits },
  };
}

async function measureOpening(bench: Bench): Promise<void> {
  const { ours, theirs } = visitsTo(bench);
  const times = { cold: [] as number[], again: [] as number[], theirs: [] as number[] };
  for (let run = 0; run < bench.runs; run++) {
    emptyCache(bench);
    times.cold.push(await timeOpening(ours));
  }
  await timeOpening(ours, FIRST_VISIT_MS);
  for (let run = 0; run < bench.runs; run++) {
    times.again.push(await timeOpening(ours));
    times.theirs.push(await timeOpening(theirs));
  }
  const theirMedian = percentile(times.theirs, 0.5);
  printRow('First diagnostics, empty cache', percentile(times.cold, 0.5), theirMedian, 'ms');
  printRow('First diagnostics on reopening', percentile(times.again, 0.5), theirMedian, 'ms');
}

/** Every case is held against jscpd's time in the user's folder, since it has no baseline and reads no history. */
async function measureTyping(bench: Bench, caseKeys: readonly string[]): Promise<void> {
  const { ours, theirs } = visitsTo(bench);
  const theirTime = await timeEdits(theirs);
  printRow('An edit, p95', await timeEdits(ours), theirTime, 'ms');
  for (const key of caseKeys) {
    const { name, write } = TYPING_CASES[key];
    const folder = newFolder(bench);
    const edits = typing(write(folder));
    printRow(`A keystroke, p95: ${name}`, await timeEdits({ ...ours, folder, edits }), theirTime, 'ms');
  }
}

function measureCorpus(bench: Bench, corpus: string): void {
  const folders = splitCorpus(corpus, bench.temp);
  const [tenth] = race([firstScan(bench)], folders.tenth, RUNS_ON_TENTH);
  const whole = runOnce(firstScan(bench), folders.whole);
  printRow('First scan of the corpus', whole.milliseconds, tenth.milliseconds, 'ms', 'a tenth');
  printRow('Its peak memory', whole.mebibytes, tenth.mebibytes, 'MiB', 'a tenth');

  const essay = newFolder(bench);
  writeFileSync(join(essay, 'essay.md'), folders.paragraph);
  const against = ['--against', folders.whole];
  const first = runOnce(firstScan(bench, against), essay);
  const again = runOnce(duplensScan(bench, against), essay);
  printRow('One paragraph --against it, empty cache', first.milliseconds, whole.milliseconds, 'ms', 'its scan');
  printRow('The same again', again.milliseconds, whole.milliseconds, 'ms', 'its scan');
}

export const ROW_NAMES = ['scans', 'start', 'opening', 'typing', ...Object.keys(TYPING_CASES), 'corpus'];

/** `typing` is the edit in the user's folder. It comes with any of the generated cases too. */
export async function measureRows(bench: Bench, names: readonly string[]): Promise<void> {
  const caseKeys = names.filter((name) => name in TYPING_CASES);
  if (names.includes('scans')) measureScans(bench);
  if (names.includes('start')) measureStartUp(bench);
  if (names.includes('opening')) await measureOpening(bench);
  if (names.includes('typing') || caseKeys.length > 0) await measureTyping(bench, caseKeys);
  if (names.includes('corpus') && bench.corpus) measureCorpus(bench, bench.corpus);
}
