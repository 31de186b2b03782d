/**
 * `npm run bench:features -- FOLDER [cli|library|editor|agent]…` times each feature once on a folder of Markdown,
 * through each interface.
 */
import { resolve } from 'node:path';
import { printFailure } from '../../scripts/failure';
import { withScratchCopy } from '../scratch-copy';
import { timeAgent } from './agent';
import { timeEditor } from './editor';
import { timeCli, timeLibrary } from './processes';
import { prepare, type Setting } from './setting';

const INTERFACES: Record<string, (setting: Setting) => void | Promise<void>> = {
  cli: timeCli,
  library: timeLibrary,
  editor: timeEditor,
  agent: timeAgent,
};
const USAGE = `Usage: npm run bench:features -- FOLDER [${Object.keys(INTERFACES).join('|')}]…`;

try {
  const [source, ...named] = process.argv.slice(2);
  if (!source || !named.every((name) => name in INTERFACES)) throw new Error(USAGE);
  await withScratchCopy(resolve(process.env.INIT_CWD ?? '.', source), async (copy) => {
    const setting = prepare(copy);
    for (const name of named.length > 0 ? named : Object.keys(INTERFACES)) await INTERFACES[name](setting);
  });
} catch (error) {
  printFailure(error);
  process.exitCode = 1;
}
