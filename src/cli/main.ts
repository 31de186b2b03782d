#!/usr/bin/env node
import './tune-v8';
import { Command, CommanderError } from 'commander';
import { version } from '../../package.json';
import { description } from '../../package.nls.json';
import { InputError } from '../platform/errors';
import { useLanguage } from '../platform/language';
import { addBaselineCommand } from './commands/baseline';
import { addClassifierCommand } from './commands/classifier';
import { addCompareCommand } from './commands/compare';
import { addDedupeCommand } from './commands/dedupe';
import { addExtractCommand } from './commands/extract';
import { addFixCommand } from './commands/fix';
import { addLspCommand } from './commands/lsp';
import { addScanCommand } from './commands/scan';
import { addSearchCommand } from './commands/search';
import { addTopicsCommand } from './commands/topics';
import { addVectorsCommand } from './commands/vectors';
import { ExitCode } from './exit-code';
import { languageOption, wantedLocale } from './language-flag';
import { notice } from './terminal';

await useLanguage(wantedLocale());

const program = new Command('duplens')
  .description(description)
  .version(version)
  .addOption(languageOption())
  .configureHelp({ showGlobalOptions: true })
  .exitOverride()
  .addHelpText('afterAll', '\nExit codes: 0 nothing to report, 1 findings, 2 the run could not be done.');
// A command only declares its flags. It loads its action when it runs, so that a short one starts quickly.
addScanCommand(program);
addFixCommand(program);
addExtractCommand(program);
addBaselineCommand(program);
addCompareCommand(program);
addSearchCommand(program);
addTopicsCommand(program);
addDedupeCommand(program);
addVectorsCommand(program);
addClassifierCommand(program);
addLspCommand(program);

function fail(error: unknown): void {
  if (error instanceof CommanderError) {
    // Commander has printed its message. It throws after the help and the version too.
    process.exitCode = error.exitCode === 0 ? ExitCode.Clean : ExitCode.Failed;
    return;
  }
  if (error instanceof InputError) notice(error.message);
  else console.error(error);
  process.exitCode = ExitCode.Failed;
}

process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  // A reader that has seen enough, such as `head`, is no failure.
  if (error.code !== 'EPIPE') fail(new InputError(`Cannot write the output: ${error.message}`));
  process.exit();
});
await program.parseAsync().catch(fail);
