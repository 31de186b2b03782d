import * as l10n from '@vscode/l10n';
import { proseOf } from '../../engine/formats/format';
import type { Place } from '../../engine/index/document';
import { SEARCH_REQUEST } from '../../protocol/messages';
import { searchResults } from '../../reports/search-results';
import type { Context } from '../context';
import { overlaps, rangeOf } from '../locations';
import { withProgress } from '../progress';

const MOST_RESULTS = 30;

export function addSearch({ connection, roots, documents }: Context): void {
  connection.onRequest(SEARCH_REQUEST, async ({ text, uri = '', selection }) => {
    const { root, workspace, model } = await roots.ready(uri);
    documents.flush();
    const source = workspace.index.document(workspace.pathOf(roots.fileOf(uri)));
    const query = selection && source ? proseOf(text, source.format) : text;
    const isSelected = (place: Place): boolean =>
      selection !== undefined && place.document.path === source?.path && overlaps(rangeOf(place), selection);
    const title = l10n.t('DupLens: preparing the search');
    const hits = await withProgress(connection, title, (task) => model.search(query, MOST_RESULTS, task));
    return searchResults(hits ?? [], isSelected).map(({ place, ...result }) => ({
      ...result,
      location: root.locationOf(place),
      path: place.document.path,
    }));
  });
}
