import type { Corpus } from '../../engine/semantic/corpus';
import { type Hit, search } from '../../engine/semantic/search';
import type { SearchQuery } from '../requests';

/** Finds the texts of the corpus that are most like a query. */
export class SearchService {
  readonly #corpus: Corpus;

  constructor(corpus: Corpus) {
    this.#corpus = corpus;
  }

  /** Finds nothing before the first fit. */
  find({ text, limit }: SearchQuery): Hit[] {
    const { index, vocabulary } = this.#corpus;
    return index ? search(text, limit, index, vocabulary) : [];
  }
}
