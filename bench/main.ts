/** `npm run bench -- FOLDER [CORPUS]`: DupLens beside jscpd on a folder of Markdown, and its growth on a corpus of a paragraph a line. */
import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { timeEditing } from './editing';
import { splitCorpus } from './growth';
import { race } from './measure';

const RUNS = 11;
const DUPLENS = [process.execPath, resolve('dist/cli.js')];

/** jscpd's native binary, without the Node launcher that would add to its time. */
function findJscpd(): string {
  const name = readdirSync('node_modules').find((each) => each.startsWith(`jscpd-${process.platform}-${process.arch}`));
  if (!name) throw new Error('jscpd has no binary for this machine.');
  return resolve('node_modules', name, 'bin/jscpd');
}

function print(work: string, ours: number, theirs: number, unit: string, peer = 'jscpd'): void {
  const figure = (value: number): string => `${value.toFixed(0)} ${unit}`.padStart(9);
  console.log(
    `${work.padEnd(28)} DupLens ${figure(ours)}   ${peer.padEnd(9)} ${figure(theirs)}   ${(ours / theirs).toFixed(2)}×`,
  );
}

/** A typical long page to edit, and the longest paragraphs of another to paste into it. */
function editingSample(folder: string): { file: string; passage: string } {
  const files = readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((path) => path.endsWith('.md'))
    .map((path) => ({ path: join(folder, path), size: statSync(join(folder, path)).size }))
    .sort((a, b) => b.size - a.size)
    .map(({ path }) => path);
  const [file, ...others] = files.slice(Math.floor(files.length / 10));
  for (const other of others) {
    const passage = /(?:^\p{L}.{60,}\n\n){4}/mu.exec(readFileSync(other, 'utf8'))?.[0];
    if (passage) return { file, passage };
  }
  throw new Error('No page has four one-line paragraphs in a row to paste.');
}

if (process.argv.length < 3) throw new Error('Usage: npm run bench -- FOLDER [CORPUS]');
const [folder, ...corpora] = process.argv.slice(2).map((path) => resolve(process.env.INIT_CWD ?? '.', path));
const temp = mkdtempSync(join(tmpdir(), 'duplens-bench-'));
const jscpd = findJscpd();
const scan = {
  name: 'DupLens',
  command: [...DUPLENS, 'scan', '.', '-f', 'json', '-o', join(temp, 'report.json')],
  succeeds: [0, 1],
};
try {
  console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.version}, median of ${RUNS} runs`);
  const peerScan = {
    name: 'jscpd',
    command: [jscpd, '.', '-f', 'markdown', '-r', 'json', '-o', temp, '--silent', '--no-gitignore'],
  };
  const [ours, theirs] = race([scan, peerScan], folder, RUNS);
  print('Scan, time', ours.milliseconds, theirs.milliseconds, 'ms');
  print('Scan, peak memory', ours.mebibytes, theirs.mebibytes, 'MiB');

  const { file, passage } = editingSample(folder);
  for (const name of ['a.md', 'b.md']) writeFileSync(join(temp, name), passage);
  const [small, bare] = race([scan, { name: 'node', command: [process.execPath, '-e', '0'] }], temp, RUNS);
  print('Scan of two small files', small.milliseconds, bare.milliseconds, 'ms', 'node -e 0');

  const served = await timeEditing([...DUPLENS, 'lsp'], folder, file, passage);
  const peerServed = await timeEditing([jscpd, '--lsp'], folder, file, passage);
  print('Start to first diagnostics', served.first, peerServed.first, 'ms');
  print('Edit to diagnostics, p95', served.p95, peerServed.p95, 'ms');

  for (const corpus of corpora.slice(0, 1)) {
    const [whole, tenth] = Object.values(splitCorpus(corpus, temp)).map((each) => race([scan], each, 1)[0]);
    print('Scan of the corpus', whole.milliseconds, tenth.milliseconds, 'ms', 'a tenth');
    print('Its peak memory', whole.mebibytes, tenth.mebibytes, 'MiB', 'a tenth');
  }
} finally {
  rmSync(temp, { recursive: true });
}
