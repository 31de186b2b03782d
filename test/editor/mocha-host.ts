/** Runs Mocha inside the extension host and records the result for `run.ts`. */
import { writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { format } from 'node:util';

export interface SuiteResult {
  passes: number;
  failures: number;
  pending: number;
}

export async function runMocha(defineTests: () => void): Promise<void> {
  const { DUPLENS_TEST_PROJECT: project, DUPLENS_TEST_RESULT: resultFile, DUPLENS_TEST_GREP: grep } = process.env;
  if (!project || !resultFile) throw new Error('Start this suite with `npm run test:editor`.');

  // The staged extension has no node_modules of its own.
  const loaded = createRequire(project)('mocha');
  const Runner: typeof Mocha = loaded.default ?? loaded;
  // The workbench does not fill in a message's placeholders, and its own chatter shares the level of `console.log`.
  Runner.reporters.Base.consoleLog = (...args: unknown[]) => console.warn(format(...args));
  const mocha = new Runner({ ui: 'bdd', timeout: 90_000, slow: 20_000, grep, forbidOnly: true });
  mocha.suite.emit('pre-require', globalThis, 'suite', mocha);
  defineTests();

  const result = await new Promise<SuiteResult>((resolve) => {
    const runner = mocha.run(() => resolve(runner.stats!));
  });
  writeFileSync(resultFile, JSON.stringify(result));
  if (result.failures > 0) throw new Error(`${result.failures} failed.`);
}
