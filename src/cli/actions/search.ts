import * as l10n from '@vscode/l10n';
import type { PlacedHit } from '../../models/model-session';
import { getSentenceModel } from '../../models/sentence/model-files';
import { InputError, reasonOf } from '../../platform/errors';
import { locate } from '../../reports/report';
import { hitsNeededFor, type SearchResult, searchResults } from '../../reports/search-results';
import { searchText } from '../../reports/text/search-text';
import { ExitCode } from '../exit-code';
import type { FormatFlags, WorkspaceFlags } from '../flags';
import { type ModelRun, withModel } from '../opening';
import { withPercentProgress } from '../progress';
import { notice, noticeSkipped, print, showsColour } from '../terminal';

export interface SearchFlags extends WorkspaceFlags, FormatFlags {
  limit: number;
  copies?: boolean;
}

/** Nothing if the sentence model fails, which is said. */
async function searchByMeaning(query: string, limit: number, run: ModelRun): Promise<PlacedHit[] | undefined> {
  try {
    await withPercentProgress(l10n.t('Getting the model'), (task) => getSentenceModel(run.workspace.config, task));
    return await withPercentProgress(l10n.t('Reading for meaning'), (task) =>
      run.model.search(query, limit, { ...task, vectors: 'all' }),
    );
  } catch (error) {
    notice(l10n.t('The search is by words alone, and not by meaning: {0}', reasonOf(error)));
    return undefined;
  }
}

function jsonOf({ place, copies, ...result }: SearchResult): object {
  return { ...locate(place), ...result, otherCopies: copies.length, copies: copies.map((copy) => locate(copy)) };
}

export async function search(query: string, paths: string[], flags: SearchFlags): Promise<void> {
  if (!query.trim()) throw new InputError(l10n.t('The text to search for is empty.'));
  const { workspace, hits, isByMeaning } = await withModel(paths, flags, async (run) => {
    const limit = hitsNeededFor(flags.limit);
    const byTerms = await run.model.search(query, limit, run.task);
    const byMeaning = run.workspace.config.meaning ? await searchByMeaning(query, limit, run) : undefined;
    return { workspace: run.workspace, hits: byMeaning ?? byTerms, isByMeaning: byMeaning !== undefined };
  });
  const results = searchResults(hits, flags.limit);
  noticeSkipped(workspace);
  if (workspace.config.meaning && !isByMeaning) process.exitCode = ExitCode.Failed;
  else if (results.length > 0) process.exitCode = ExitCode.Findings;
  if (flags.format === 'json') {
    const skipped = workspace.skipped();
    await print(JSON.stringify({ schema: 1, meaning: isByMeaning, results: results.map(jsonOf), skipped }));
  } else if (results.length === 0) {
    notice(
      isByMeaning
        ? l10n.t('Nothing is similar.')
        : l10n.t('Nothing is similar. Only words were compared, not their meaning.'),
    );
  } else {
    await print(searchText(results, { isColoured: showsColour(), listsCopies: flags.copies === true }));
  }
}
