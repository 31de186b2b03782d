import * as l10n from '@vscode/l10n';
import type { Connection } from 'vscode-languageserver';
import { proseOf } from '../../engine/formats/format';
import type { Place } from '../../engine/index/document';
import type { VectorUse } from '../../engine/semantic/search';
import type { ModelClient } from '../../models/model-client';
import type { PlacedHit } from '../../models/model-session';
import { reasonOf } from '../../platform/errors';
import { type FoundPlace, SEARCH_REQUEST, type SearchAnswer } from '../../protocol/search';
import { hitsNeededFor, searchResults } from '../../reports/search-results';
import type { Context } from '../context';
import { cellOf, overlaps, rangeOf } from '../locations';
import { withProgress } from '../progress';

const MOST_RESULTS = 30;

type Hits = Omit<SearchAnswer, 'found'> & { hits: PlacedHit[] };

/** Searches with one model. A search uses the vectors that are there, and has the others made in the background. */
class Searcher {
  readonly #connection: Connection;
  readonly #model: ModelClient;
  #hasReadAll = false;
  /** Reading that was cancelled or has failed does not start again. */
  #reading: 'idle' | 'running' | 'stopped' = 'idle';

  constructor(connection: Connection, model: ModelClient) {
    this.#connection = connection;
    this.#model = model;
  }

  async byTerms(query: string): Promise<Hits> {
    const hits = await this.#search(l10n.t('DupLens: preparing the search'), query, 'none');
    return { hits: hits ?? [], basis: 'terms', isReading: false };
  }

  async byMeaning(query: string): Promise<Hits> {
    const basis = this.#hasReadAll ? 'meaning' : 'someMeaning';
    try {
      const hits = await this.#search(l10n.t('DupLens: preparing the search'), query, 'ready');
      if (hits && this.#reading === 'idle') void this.#readAll(query);
      return { hits: hits ?? [], basis, isReading: basis === 'someMeaning' && this.#reading === 'running' };
    } catch (error) {
      return { ...(await this.byTerms(query)), failure: reasonOf(error) };
    }
  }

  /** After the first time, only the texts that have changed are read. */
  async #readAll(query: string): Promise<void> {
    this.#reading = 'running';
    try {
      const hits = await this.#search(l10n.t('DupLens: reading the texts for a search by meaning'), query, 'all');
      this.#hasReadAll = hits !== null;
    } catch (error) {
      this.#hasReadAll = false;
      const message = l10n.t('Not every text can be searched by its meaning: {0}', reasonOf(error));
      if (!this.#model.isDisposed) this.#connection.console.error(message);
    }
    this.#reading = this.#hasReadAll ? 'idle' : 'stopped';
  }

  /** Gives `null` if the user cancels. */
  #search(title: string, query: string, vectors: VectorUse): Promise<PlacedHit[] | null> {
    return withProgress(this.#connection, title, (task) =>
      this.#model.search(query, hitsNeededFor(MOST_RESULTS), { ...task, vectors }),
    );
  }
}

export function addSearch({ connection, roots, documents, notebooks }: Context): void {
  const searchers = new WeakMap<ModelClient, Searcher>();
  connection.onRequest(SEARCH_REQUEST, async ({ text, uri = '', selection }) => {
    const { root, workspace, model } = await roots.ready(uri);
    documents.flush();
    const source = workspace.index.document(workspace.pathOf(roots.fileOf(uri)));
    const query = selection && source ? proseOf(text, source.format) : text;
    const searcher = searchers.get(model) ?? new Searcher(connection, model);
    searchers.set(model, searcher);
    const { hits, ...answer } = await (workspace.config.meaning ? searcher.byMeaning(query) : searcher.byTerms(query));

    const isInEditor = (place: Place): boolean =>
      place.document.path === source?.path && cellOf(place) === notebooks.cellNumberOf(uri);
    const isSelected = (place: Place): boolean =>
      selection !== undefined && isInEditor(place) && overlaps(rangeOf(place), selection);
    const located = (place: Place): FoundPlace => ({
      location: root.locationOf(place),
      path: place.document.path,
      cell: cellOf(place),
    });
    const found = searchResults(hits, MOST_RESULTS, isSelected).map(({ place, copies, ...result }) => ({
      ...result,
      ...located(place),
      copies: copies.map(located),
    }));
    return { ...answer, found };
  });
}
