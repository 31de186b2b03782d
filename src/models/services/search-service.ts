import type { Dense } from '../../engine/math/vectors';
import type { Corpus } from '../../engine/semantic/corpus';
import { type Hit, search } from '../../engine/semantic/search';
import type { Entry, SemanticIndex } from '../../engine/semantic/semantic-index';
import type { TaskOptions } from '../../platform/time-slices';
import type { SearchQuery } from '../requests';
import type { SentenceService } from './sentence-service';

type Embedder = Pick<SentenceService, 'embed'>;

/** A search that does not wait for all vectors gets those of this many texts, the best by their terms. */
const MOST_EMBEDDED_AT_ONCE = 24;
/** The vectors of this many texts are asked for at a time, and are kept if the rest is cancelled. */
const BATCH_SIZE = 256;

/** Finds the texts of the corpus that are most like a query. */
export class SearchService {
  readonly #corpus: Corpus;
  readonly #sentences: Embedder;
  /** A text that has no word is in it with no vector. */
  readonly #vectors = new WeakMap<Entry, Dense | undefined>();

  constructor(corpus: Corpus, sentences: Embedder) {
    this.#corpus = corpus;
    this.#sentences = sentences;
  }

  /** Finds nothing before the first fit. */
  async find(query: SearchQuery, task: TaskOptions = {}): Promise<Hit[]> {
    const { text, limit, vectors = 'none' } = query;
    const { index, vocabulary } = this.#corpus;
    if (!index) return [];
    if (vectors === 'none') return search(text, limit, index, vocabulary);

    const [embedded] = await this.#sentences.embed([text], { signal: task.signal });
    await this.#embed(vectors === 'all' ? allEntries(index) : this.#bestByTerms(text, index), task);
    const meanings = embedded && { query: embedded.vector, vectorOf: (entry: Entry) => this.#vectors.get(entry) };
    return search(text, limit, index, vocabulary, meanings);
  }

  #bestByTerms(text: string, index: SemanticIndex): Entry[] {
    const hits = search(text, MOST_EMBEDDED_AT_ONCE, index, this.#corpus.vocabulary);
    return hits.flatMap(({ id }) => index.get(id)?.entry ?? []);
  }

  async #embed(entries: readonly Entry[], { signal, onProgress }: TaskOptions): Promise<void> {
    const missing = entries.filter((entry) => !this.#vectors.has(entry));
    for (let start = 0; start < missing.length; start += BATCH_SIZE) {
      const batch = missing.slice(start, start + BATCH_SIZE);
      const texts = batch.map(({ text }) => text);
      const embedded = await this.#sentences.embed(texts, { signal });
      batch.forEach((entry, i) => this.#vectors.set(entry, embedded[i]?.vector));
      onProgress?.((start + batch.length) / missing.length);
    }
  }
}

/** Headings and short blocks come first. The check for paraphrases embeds the paragraphs, which are then cached. */
function allEntries({ embedded }: SemanticIndex): Entry[] {
  const entries = embedded.flatMap((each) => each?.entry ?? []);
  return [...entries.filter(({ units }) => !units), ...entries.filter(({ units }) => units)];
}
