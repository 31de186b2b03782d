/**
 * `npx tsx bench/meaning.ts PYTHON CHECKED LIBRARY` times `scan --meaning` beside sentence-transformers, which PYTHON
 * must have. Both download the default model in a first run that is not counted.
 */
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { DEFAULT_MODEL } from '../src/models/sentence/model-location';
import { type Contender, race } from './measure';

const RUNS = 1;

const [python, checked, library] = process.argv.slice(2);
const cache = mkdtempSync(join(tmpdir(), 'duplens-bench-'));
process.env.DUPLENS_CACHE = cache;

const scan = [process.execPath, resolve('dist/cli.js'), 'scan', checked, '--against', library, '--meaning'];
const KEEP_ONLY_MODEL = 'find "$DUPLENS_CACHE" -mindepth 1 -maxdepth 1 ! -name sentence-models -exec rm -r {} +';
const contenders: Contender[] = [
  {
    name: 'sentence-transformers',
    command: [python, resolve('bench/peer-meaning.py'), DEFAULT_MODEL, checked, library],
  },
  // 1 means that there are findings.
  {
    name: 'DupLens, no cache',
    command: ['sh', '-c', `${KEEP_ONLY_MODEL}; exec "$@"`, 'sh', ...scan],
    succeeds: [0, 1],
  },
  { name: 'DupLens, again', command: scan, succeeds: [0, 1] },
];
try {
  const measurements = race(contenders, '.', RUNS);
  for (const [i, { milliseconds }] of measurements.entries()) {
    const ratio = milliseconds / measurements[0].milliseconds;
    console.log(`${contenders[i].name}: ${(milliseconds / 1000).toFixed(1)} s, ${ratio.toFixed(2)}×`);
  }
} finally {
  rmSync(cache, { recursive: true });
}
