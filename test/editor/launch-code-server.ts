/** Stands in for the desktop executable: takes the arguments of `runTests` and runs the suite in code-server. */
import { dirname } from 'node:path';
import { parseArgs } from 'node:util';
import { launchBrowser, workbenchUrl } from '../../scripts/editors/browser';
import { serve } from '../../scripts/editors/code-server';
import { getCodeServer } from '../../scripts/editors/locate';

const TIME_LIMIT_MINUTES = 10;
/** The levels at which the workbench talks about itself. */
const CHATTER = new Set(['trace', 'debug', 'info']);

const { values, positionals } = parseArgs({ strict: false });
setTimeout(() => {
  console.error(`The suite did not finish in ${TIME_LIMIT_MINUTES} minutes.`);
  process.exit(1);
}, TIME_LIMIT_MINUTES * 60_000);

const browser = await launchBrowser();
const server = await serve(getCodeServer(), { profile: dirname(String(values['user-data-dir'])), unattended: true });
const page = await browser.newPage();
await page.exposeFunction('codeAutomationLog', (level: string, args: unknown[]) => {
  if (!CHATTER.has(level)) console.log(...args);
});
await page.exposeFunction('codeAutomationExit', finish);
page.once('crash', () => {
  console.error('The browser crashed.');
  process.exit(1);
});
await page.goto(
  workbenchUrl(server.origin, positionals[0], {
    extensionDevelopmentPath: String(values.extensionDevelopmentPath),
    extensionTestsPath: String(values.extensionTestsPath),
  }),
);

async function finish(exitCode: number): Promise<void> {
  await browser.close();
  await server.stop();
  process.exit(exitCode);
}
