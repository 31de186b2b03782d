import * as l10n from '@vscode/l10n';
import type { Command } from 'commander';
import type { ExtractFlags } from '../actions/extract';
import { addWorkspaceFlags, noLayoutOption } from '../flags';

export function addExtractCommand(program: Command): void {
  const command = program
    .command('extract')
    .description(l10n.t('move identical copies to one file and include it in their places, as a diff'))
    .argument('<group>', l10n.t('the id of a group or a section, from a scan'))
    .argument('[paths...]', l10n.t('the files and folders of that scan (default: the current folder)'))
    .option('--to <file>', l10n.t("the snippet (default: a name in the site's usual place)"))
    .option('--write', l10n.t('create the snippet and edit the files, all or none, and print no diff'))
    .addOption(noLayoutOption());
  addWorkspaceFlags(command).action(async (id: string, paths: string[], flags: ExtractFlags) => {
    const { extract } = await import('../actions/extract');
    await extract(id, paths, flags);
  });
}
