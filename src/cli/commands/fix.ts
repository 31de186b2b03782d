import * as l10n from '@vscode/l10n';
import { type Command, Option } from 'commander';
import type { FixFlags } from '../actions/fix';
import { addWorkspaceFlags, collect, noLayoutOption } from '../flags';

export function addFixCommand(program: Command): void {
  const preferOption = new Option(
    '--prefer <side>',
    l10n.t('whose words stand where both copies changed the same ones'),
  );
  const groupOption = new Option('--group <id>', l10n.t('fix only this group, kept in sync or not; may be repeated'));
  const command = program
    .command('fix')
    .description(l10n.t('carry edits to the copies that lack them, as a diff'))
    .argument('[paths...]', l10n.t('files and folders (default: the current folder)'))
    .option('--changed [ref]', l10n.t('carry the edits since the last commit, or since the work left <ref>'))
    .option('--history', l10n.t('also carry the edits of earlier commits'))
    .addOption(groupOption.argParser(collect).conflicts(['changed', 'history']))
    .option('--from <path[:line]>', l10n.t('the copy that is right'))
    .addOption(preferOption.choices(['changed', 'own']))
    .option('--write', l10n.t('edit the files, all or none, and print no diff'));
  command.addOption(noLayoutOption());
  addWorkspaceFlags(command).action(async (paths: string[], flags: FixFlags) => {
    const { fix } = await import('../actions/fix');
    await fix(paths, flags);
  });
}
