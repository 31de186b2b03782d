import { type Command, Option } from 'commander';
import type { BaselineFlags } from '../actions/baseline';

function folderOption(): Option {
  return new Option('--folder <path>', 'the folder that was scanned').default('.');
}

export function addBaselineCommand(program: Command): void {
  const baseline = program.command('baseline').description('list and restore accepted duplicates');
  baseline
    .command('list')
    .description('list the accepted groups')
    .addOption(folderOption())
    .action(async (flags: BaselineFlags) => {
      const { list } = await import('../actions/baseline');
      await list(flags);
    });
  baseline
    .command('restore')
    .description('have accepted groups reported again')
    .argument('<ids...>', 'as `baseline list` shows them')
    .addOption(folderOption())
    .action(async (ids: string[], flags: BaselineFlags) => {
      const { restore } = await import('../actions/baseline');
      await restore(ids, flags);
    });
}
