import * as l10n from '@vscode/l10n';
import type { Place } from '../../engine/index/document';
import { proseOf } from '../../engine/formats/format';
import { type FoundText, SEARCH_REQUEST, type SearchParams } from '../../protocol/messages';
import { searchResults } from '../../reports/search-results';
import type { Context } from '../context';
import { isBefore } from '../findings-at';
import { fileOfUri, rangeOf } from '../locations';
import { withProgress } from '../progress';

const MOST_RESULTS = 30;

export function addSearch({ connection, roots, documents }: Context): void {
  connection.onRequest(SEARCH_REQUEST, async ({ text, uri, selection }: SearchParams): Promise<FoundText[]> => {
    const file = fileOfUri(uri ?? '');
    const { root, workspace, model } = await roots.ready(file);
    documents.flush();
    const source = workspace.index.document(workspace.pathOf(file));
    const query = selection && source ? proseOf(text, source.format) : text;
    const isQuery = (place: Place): boolean => {
      if (!selection || place.document.path !== source?.path) return false;
      const { start, end } = rangeOf(place);
      return isBefore(start, selection.end) && isBefore(selection.start, end);
    };
    const hits = await withProgress(connection, l10n.t('DupLens: preparing the search'), (task) =>
      model.search(query, MOST_RESULTS, task),
    );
    return searchResults(hits ?? [], isQuery).map(({ place, ...result }) => ({
      ...result,
      location: root.locationOf(place),
      path: place.document.path,
    }));
  });
}
