import { type Command, Option } from 'commander';
import { REPORT_FORMATS } from '../../reports/formats';
import type { ScanFlags } from '../actions/scan';
import { addWorkspaceFlags, collect, formatOption, noLayoutOption, parseCount, parsePercent } from '../flags';

export function addScanCommand(program: Command): void {
  const command = program
    .command('scan')
    .description('report duplicated paragraphs')
    .argument('[paths...]', 'files and folders (default: the current folder)')
    .addOption(formatOption(Object.keys(REPORT_FORMATS)))
    .option('--reworded', 'also find paragraphs that say the same in other words')
    .option('--against <path>', 'check only against this reference library; may be repeated', collect)
    .option('--max-rate <percent>', 'fail only if a document is more duplicated than this', parsePercent)
    .option(
      '--changed [ref]',
      'report only what is new since the last commit or <ref>, and the copies that it left behind',
    )
    .option('--history', 'also find the copies that earlier commits left behind')
    .addOption(new Option('--update-baseline', 'accept every finding').conflicts(['changed', 'against']))
    .option('-o, --output <file>', 'write the report to a file')
    .option('--limit <groups>', 'the most groups in a text report; 0 shows every group and copy', parseCount, 25);
  command.addOption(noLayoutOption());
  addWorkspaceFlags(command).action(async (paths: string[], flags: ScanFlags) => {
    const { scan } = await import('../actions/scan');
    await scan(paths, flags);
  });
}
