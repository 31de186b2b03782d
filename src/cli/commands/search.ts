import type { Command } from 'commander';
import { InputError } from '../../platform/errors';
import { locate } from '../../reports/report';
import { addWorkspaceFlags, formatOption, parsePositive, type WorkspaceFlags } from '../options';
import { ExitCode, notice, noticeSkipped, printable } from '../terminal';
import { withModel } from '../with-model';

interface SearchFlags extends WorkspaceFlags {
  format: 'text' | 'json';
  limit: number;
}

export function addSearchCommand(program: Command): void {
  const command = program
    .command('search')
    .description('rank paragraphs and headings by how like a text or a question they are')
    .argument('<text>', 'the text or question')
    .argument('[paths...]', 'files and folders (default: the current folder)')
    .addOption(formatOption())
    .option('--limit <results>', 'the most results', parsePositive, 10);
  addWorkspaceFlags(command).action(search);
}

async function search(query: string, paths: string[], flags: SearchFlags): Promise<void> {
  if (!query.trim()) throw new InputError('The text to search for is empty.');
  const [{ searchResults }, { labelOf }, { coloursFor }] = await Promise.all([
    import('../../reports/search-results'),
    import('../../reports/messages'),
    import('../../reports/marked-text'),
  ]);
  const { workspace, hits } = await withModel(paths, flags, async (run) => ({
    ...run,
    hits: await run.model.search(query, flags.limit, run.task),
  }));
  const found = searchResults(hits);
  const results = found.map(({ place, ...result }) => ({ ...locate(place), ...result }));
  noticeSkipped(workspace);
  process.exitCode = results.length > 0 ? ExitCode.Findings : ExitCode.Clean;
  if (flags.format === 'json') {
    console.log(JSON.stringify({ schema: 1, results, skipped: workspace.skipped() }));
    return;
  }
  if (results.length === 0) notice('Nothing is similar.');
  const { cyan, dim } = coloursFor(false);
  for (const { place, score, terms, text, body, otherCopies } of found) {
    const copies = otherCopies > 0 ? ` and ${otherCopies} more` : '';
    console.log(`${cyan(printable(labelOf(place)))}${copies}  ${score.toFixed(2)}  ${dim(terms.join(', '))}`);
    console.log(`    ${printable(text)}\n${body ? `    ${dim(printable(body))}\n` : ''}`);
  }
}
