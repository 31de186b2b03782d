import * as l10n from '@vscode/l10n';
import { type Command, Option } from 'commander';
import { REPORT_FORMATS } from '../../reports/formats';
import { type Kind, KINDS, kindsNamed } from '../../reports/kinds';
import type { ScanFlags } from '../actions/scan';
import {
  addWorkspaceFlags,
  collect,
  formatOption,
  meaningOption,
  noLayoutOption,
  parseCount,
  parsePercent,
} from '../flags';

const USUAL_LIMIT = 25;

/** Reads "identical,edited", and adds it to the kinds of an earlier use of the flag. */
function parseKinds(value: string, earlier: readonly Kind[] = []): Kind[] {
  const names = value.split(',').map((name) => name.trim());
  return [...new Set([...earlier, ...kindsNamed(names.filter((name) => name !== ''))])];
}

function acrossOption(): Option {
  const description = l10n.t('compare submissions with each other: a path for each party, or one folder of them');
  return new Option('--across', description).conflicts([
    'against',
    'changed',
    'history',
    'only',
    'updateBaseline',
    'failOn',
  ]);
}

function stdinOption(): Option {
  const description = l10n.t('check the text on standard input, as the file <name>, against the paths');
  return new Option('--stdin <name>', description).conflicts(['across', 'changed', 'history', 'updateBaseline']);
}

function failOnOption(): Option {
  const description = l10n.t('fail only on a finding of this severity or above');
  return new Option('--fail-on <severity>', description).choices(['error', 'warning', 'information']);
}

/** What is compared with what. */
function addSourceFlags(command: Command): void {
  command
    .option('--against <path>', l10n.t('check only against this reference library; may be repeated'), collect)
    .addOption(acrossOption())
    .addOption(stdinOption())
    .option(
      '--boilerplate <path>',
      l10n.t('leave out this text wherever it is quoted, such as a tender; may be repeated'),
      collect,
    )
    .option(
      '--changed [ref]',
      l10n.t('report only what is new since the last commit or <ref>, and the copies that it left behind'),
    )
    .option('--history', l10n.t('also find the copies that earlier commits left behind'))
    .option('--tracked', l10n.t('leave out the files that are neither committed nor staged in Git'));
}

function addResultFlags(command: Command): void {
  const updateBaseline = new Option('--update-baseline', l10n.t('accept every finding'));
  command
    .addOption(failOnOption())
    .option('--max-rate <percent>', l10n.t('fail only if a document is more duplicated than this'), parsePercent)
    .option('--only <kinds>', l10n.t('report only these kinds, with commas between: {0}', KINDS.join(', ')), parseKinds)
    .addOption(updateBaseline.conflicts(['changed', 'against', 'only']))
    .option('-o, --output <file>', l10n.t('write the report to a file'))
    .option(
      '--limit <rows>',
      l10n.t('the most groups and sections in a text report; 0 shows everything'),
      parseCount,
      USUAL_LIMIT,
    );
}

export function addScanCommand(program: Command): void {
  const command = program
    .command('scan')
    .description(l10n.t('report duplicated paragraphs'))
    .argument('[paths...]', l10n.t('files and folders (default: the current folder)'))
    .addOption(formatOption(Object.keys(REPORT_FORMATS)))
    .option('--reworded', l10n.t('also find paragraphs that say the same in other words'));
  addSourceFlags(command);
  addResultFlags(command);
  command.addOption(meaningOption()).addOption(noLayoutOption());
  addWorkspaceFlags(command).action(async (paths: string[], flags: ScanFlags) => {
    const { scan } = await import('../actions/scan');
    await scan(paths, flags);
  });
}
