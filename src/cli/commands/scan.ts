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

/** Reads "identical,edited", and adds it to the kinds of an earlier use of the flag. */
function parseKinds(value: string, earlier: readonly Kind[] = []): Kind[] {
  const names = value.split(',').map((name) => name.trim());
  return [...new Set([...earlier, ...kindsNamed(names.filter((name) => name !== ''))])];
}

export function addScanCommand(program: Command): void {
  const command = program
    .command('scan')
    .description('report duplicated paragraphs')
    .argument('[paths...]', 'files and folders (default: the current folder)')
    .addOption(formatOption(Object.keys(REPORT_FORMATS)))
    .option('--reworded', 'also find paragraphs that say the same in other words')
    .option('--against <path>', 'check only against this reference library; may be repeated', collect)
    .option(
      '--boilerplate <path>',
      'leave out this text wherever it is quoted, such as a tender; may be repeated',
      collect,
    )
    .option('--max-rate <percent>', 'fail only if a document is more duplicated than this', parsePercent)
    .option(
      '--changed [ref]',
      'report only what is new since the last commit or <ref>, and the copies that it left behind',
    )
    .option('--history', 'also find the copies that earlier commits left behind')
    .option('--only <kinds>', `report only these kinds, with commas between: ${KINDS.join(', ')}`, parseKinds)
    .addOption(new Option('--update-baseline', 'accept every finding').conflicts(['changed', 'against', 'only']))
    .option('-o, --output <file>', 'write the report to a file')
    .option('--limit <rows>', 'the most groups and sections in a text report; 0 shows everything', parseCount, 25);
  command.addOption(meaningOption()).addOption(noLayoutOption());
  addWorkspaceFlags(command).action(async (paths: string[], flags: ScanFlags) => {
    const { scan } = await import('../actions/scan');
    await scan(paths, flags);
  });
}
