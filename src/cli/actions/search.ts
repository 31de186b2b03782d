import { InputError } from '../../platform/errors';
import { locate } from '../../reports/report';
import { searchResults } from '../../reports/search-results';
import { searchText } from '../../reports/text/search-text';
import { ExitCode } from '../exit-code';
import type { FormatFlags, WorkspaceFlags } from '../flags';
import { withModel } from '../opening';
import { notice, noticeSkipped, print, showsColour } from '../terminal';

export interface SearchFlags extends WorkspaceFlags, FormatFlags {
  limit: number;
}

export async function search(query: string, paths: string[], flags: SearchFlags): Promise<void> {
  if (!query.trim()) throw new InputError('The text to search for is empty.');
  const { workspace, results } = await withModel(paths, flags, async (run) => {
    const hits = await run.model.search(query, flags.limit, run.task);
    return { workspace: run.workspace, results: searchResults(hits) };
  });
  noticeSkipped(workspace);
  if (results.length > 0) process.exitCode = ExitCode.Findings;
  if (flags.format === 'json') {
    const located = results.map(({ place, ...result }) => ({ ...locate(place), ...result }));
    await print(JSON.stringify({ schema: 1, results: located, skipped: workspace.skipped() }));
  } else if (results.length === 0) {
    notice('Nothing is similar.');
  } else {
    await print(searchText(results, showsColour()));
  }
}
