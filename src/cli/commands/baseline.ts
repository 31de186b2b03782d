import type { Command } from 'commander';
import { clip } from '../../engine/matching/differences';
import type { Baseline } from '../../workspace/baseline/baseline';
import { InputError } from '../../platform/errors';
import { createWorkspace } from '../../workspace/open-workspace';
import { notice, print, printable } from '../terminal';

const FOLDER_FLAG = ['--folder <path>', 'the folder that was scanned', '.'] as const;

interface BaselineFlags {
  folder: string;
}

async function openBaseline({ folder }: BaselineFlags): Promise<Baseline> {
  return (await createWorkspace([folder])).openBaseline();
}

export function addBaselineCommand(program: Command): void {
  const command = program.command('baseline').description('list and restore accepted duplicates');
  command
    .command('list')
    .description('list the accepted groups')
    .option(...FOLDER_FLAG)
    .action(async (flags: BaselineFlags) => {
      const { entries } = await openBaseline(flags);
      if (entries.length === 0) notice('No group is accepted.');
      for (const { id, keepInSync, copies } of entries) {
        const paths = copies.flatMap((copy) => copy.paths);
        await print(
          printable(`${id}  ${keepInSync ? 'kept in sync' : 'accepted'}  ${clip(paths.join(', '), 100)}`) +
            `\n    ${printable(clip(copies[0].text, 100))}`,
        );
      }
    });
  command
    .command('restore')
    .description('have accepted groups reported again')
    .argument('<ids...>', 'as `baseline list` shows them')
    .option(...FOLDER_FLAG)
    .action(async (ids: string[], flags: BaselineFlags) => {
      const baseline = await openBaseline(flags);
      const unknown = ids.filter((id) => !baseline.entries.some((entry) => entry.id === id));
      if (unknown.length > 0) throw new InputError(`No accepted group has the id ${unknown.join(', ')}.`);
      for (const id of ids) baseline.restore(id);
    });
}
