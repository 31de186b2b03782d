#!/usr/bin/env node
import '../platform/tune-v8';
import * as l10n from '@vscode/l10n';
import { Command, CommanderError } from 'commander';
import { description as englishDescription, version } from '../../package.json';
import { description as chineseDescription } from '../../package.nls.zh-cn.json';
import { InputError } from '../platform/errors';
import { currentLanguage, useLanguage } from '../platform/language';
import { addCacheFlag } from './cache-flag';
import { translateCommander } from './commander-words';
import { addBaselineCommand } from './commands/baseline';
import { addClassifierCommand } from './commands/classifier';
import { addCompareCommand } from './commands/compare';
import { addDedupeCommand } from './commands/dedupe';
import { addExtractCommand } from './commands/extract';
import { addFixCommand } from './commands/fix';
import { addLspCommand } from './commands/lsp';
import { addMcpCommand } from './commands/mcp';
import { addScanCommand } from './commands/scan';
import { addSearchCommand } from './commands/search';
import { addTopicsCommand } from './commands/topics';
import { addVectorsCommand } from './commands/vectors';
import { ExitCode } from './exit-code';
import { languageOption, wantedLocale } from './language-flag';
import { notice } from './terminal';

await useLanguage(wantedLocale());

const program = new Command('duplens')
  .description(currentLanguage() === 'zh-CN' ? chineseDescription : englishDescription)
  .version(version, undefined, l10n.t('output the version number'))
  .addOption(languageOption())
  .exitOverride()
  .addHelpText('afterAll', `\n${l10n.t('Exit codes: 0 nothing to report, 1 findings, 2 the run could not be done.')}`);
addCacheFlag(program);
translateCommander(program);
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
addMcpCommand(program);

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
  if (error.code !== 'EPIPE') fail(new InputError(l10n.t('Cannot write the output: {0}', error.message)));
  process.exit();
});
// A write past the limit on file size, such as a cache's, must fail as on a full disk, and not end the process.
process.on('SIGXFSZ', () => undefined);
await program.parseAsync().catch(fail);
