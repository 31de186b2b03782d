/**
 * `npm run bench -- FOLDER [CORPUS]` times DupLens beside jscpd on a folder of Markdown.
 * With a corpus of one paragraph a line, it also shows how a scan grows with its input.
 */
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { printFailure } from '../scripts/failure';
import { timeEditing } from './editing';
import { splitCorpus } from './growth';
import { race, type Contender } from './measure';
import { editingSample, type EditingSample } from './sample';

const RUNS = 11;
const DUPLENS = [process.execPath, resolve('dist/cli.js')];
const COLUMN_WIDTHS = { work: 28, peer: 9, figure: 9 };

/** jscpd's native binary, without the Node launcher that would add to its time. */
function findJscpd(): string {
  const prefix = `jscpd-${process.platform}-${process.arch}`;
  const folder = readdirSync('node_modules').find((name) => name.startsWith(prefix));
  if (!folder) throw new Error('jscpd has no binary for this machine.');
  return resolve('node_modules', folder, 'bin/jscpd');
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

function duplensScan(temp: string): Contender {
  const command = [...DUPLENS, 'scan', '.', '--no-layout', '-f', 'json', '-o', join(temp, 'report.json')];
  // 1 means that there are findings.
  return { name: 'DupLens', command, succeeds: [0, 1] };
}

function measureScan(folder: string, temp: string): void {
  const command = [findJscpd(), '.', '-f', 'markdown', '-r', 'json', '-o', temp, '--silent', '--no-gitignore'];
  const [ours, theirs] = race([duplensScan(temp), { name: 'jscpd', command }], folder, RUNS);
  printRow('Scan, time', ours.milliseconds, theirs.milliseconds, 'ms');
  printRow('Scan, peak memory', ours.mebibytes, theirs.mebibytes, 'MiB');
}

function measureStartUp(passage: string, temp: string): void {
  for (const name of ['a.md', 'b.md']) writeFileSync(join(temp, name), passage);
  const bareNode = { name: 'node', command: [process.execPath, '-e', '0'] };
  const [ours, bare] = race([duplensScan(temp), bareNode], temp, RUNS);
  printRow('Scan of two small files', ours.milliseconds, bare.milliseconds, 'ms', 'node -e 0');
}

async function measureEditing(folder: string, sample: EditingSample): Promise<void> {
  const ours = await timeEditing([...DUPLENS, 'lsp'], folder, sample);
  const theirs = await timeEditing([findJscpd(), '--lsp'], folder, sample);
  printRow('Start to first diagnostics', ours.first, theirs.first, 'ms');
  printRow('Edit to diagnostics, p95', ours.p95, theirs.p95, 'ms');
}

function measureGrowth(corpus: string, temp: string): void {
  const folders = splitCorpus(corpus, temp);
  const [whole] = race([duplensScan(temp)], folders.whole, 1);
  const [tenth] = race([duplensScan(temp)], folders.tenth, 1);
  printRow('Scan of the corpus', whole.milliseconds, tenth.milliseconds, 'ms', 'a tenth');
  printRow('Its peak memory', whole.mebibytes, tenth.mebibytes, 'MiB', 'a tenth');
}

// npm runs a script in the project's folder, and gives the folder that it was called from in INIT_CWD.
const paths = process.argv.slice(2).map((path) => resolve(process.env.INIT_CWD ?? '.', path));
const folder = paths.at(0);
const corpus = paths.at(1);
const temp = mkdtempSync(join(tmpdir(), 'duplens-bench-'));
try {
  if (!folder) throw new Error('Usage: npm run bench -- FOLDER [CORPUS]');
  const sample = editingSample(folder);
  console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.version}, median of ${RUNS} runs`);
  measureScan(folder, temp);
  measureStartUp(sample.passage, temp);
  await measureEditing(folder, sample);
  if (corpus) measureGrowth(corpus, temp);
} catch (error) {
  printFailure(error);
  process.exitCode = 1;
} finally {
  rmSync(temp, { recursive: true });
}
