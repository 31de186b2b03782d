/**
 * `npm run bench -- FOLDER [CORPUS] [--rows NAME,…] [--runs N]` times DupLens beside jscpd on a folder of Markdown.
 * With a corpus of one paragraph a line, it also shows how a scan grows with its input.
 */
import { cpus } from 'node:os';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { printFailure } from '../scripts/failure';
import { measureRows, ROW_NAMES } from './rows';
import { editingSample } from './sample';
import { withScratchCopy } from './scratch-copy';

const USAGE = `Usage: npm run bench -- FOLDER [CORPUS] [--rows ${ROW_NAMES.join(',')}] [--runs N]`;
const OPTIONS = { rows: { type: 'string' }, runs: { type: 'string', default: '7' } } as const;

interface Request {
  source: string;
  corpus: string | undefined;
  rows: string[];
  runs: number;
}

function readRequest(): Request {
  const { values, positionals } = parseArgs({ options: OPTIONS, allowPositionals: true });
  // npm runs a script in the project's folder, and gives the folder that it was called from in INIT_CWD.
  const paths = positionals.map((path) => resolve(process.env.INIT_CWD ?? '.', path));
  const source = paths.at(0);
  const corpus = paths.at(1);
  const rows = values.rows?.split(',') ?? ROW_NAMES;
  const runs = Number(values.runs);
  const areOptionsRight = rows.every((row) => ROW_NAMES.includes(row)) && Number.isInteger(runs) && runs > 0;
  if (!source || !areOptionsRight) throw new Error(USAGE);
  if (values.rows && rows.includes('corpus') && !corpus) throw new Error('The row "corpus" needs a CORPUS.');
  return { source, corpus, rows, runs };
}

async function run({ source, corpus, rows, runs }: Request): Promise<void> {
  await withScratchCopy(source, async (copy) => {
    console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.version}, median of ${runs} runs`);
    await measureRows({ ...copy, sample: editingSample(copy.folder), corpus, runs }, rows);
  });
}

try {
  await run(readRequest());
} catch (error) {
  printFailure(error);
  process.exitCode = 1;
}
