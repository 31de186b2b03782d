import * as l10n from '@vscode/l10n';
import { type Command, Option } from 'commander';
import type { BaselineFlags } from '../actions/baseline';
import type { AcceptFlags } from '../actions/baseline-accept';
import { addWorkspaceFlags, meaningOption, noLayoutOption } from '../flags';

function folderOption(): Option {
  return new Option('--folder <path>', l10n.t('the folder that was scanned')).default('.');
}

function addAcceptCommand(baseline: Command): void {
  const command = baseline
    .command('accept')
    .description(l10n.t('accept single groups'))
    .argument('<ids...>', l10n.t('as a report or `baseline list` shows them'))
    .option('--keep-in-sync', l10n.t('warn when one copy is edited and another is not'))
    .option('--reworded', l10n.t('the ids are from a scan with --reworded'))
    .addOption(folderOption());
  command.addOption(meaningOption()).addOption(noLayoutOption());
  addWorkspaceFlags(command).action(async (ids: string[], flags: AcceptFlags) => {
    const { accept } = await import('../actions/baseline-accept');
    await accept(ids, flags);
  });
}

export function addBaselineCommand(program: Command): void {
  const baseline = program.command('baseline').description(l10n.t('accept duplicates, list them and restore them'));
  addAcceptCommand(baseline);
  baseline
    .command('list')
    .description(l10n.t('list the accepted groups'))
    .addOption(folderOption())
    .action(async (flags: BaselineFlags) => {
      const { list } = await import('../actions/baseline');
      await list(flags);
    });
  baseline
    .command('restore')
    .description(l10n.t('have accepted groups reported again'))
    .argument('<ids...>', l10n.t('as `baseline list` shows them'))
    .addOption(folderOption())
    .action(async (ids: string[], flags: BaselineFlags) => {
      const { restore } = await import('../actions/baseline');
      await restore(ids, flags);
    });
}
