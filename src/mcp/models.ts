import { setTimeout as sleep } from 'node:timers/promises';
import type { CompareInput } from '../engine/scoring/compare-texts';
import type { Comparison } from '../engine/scoring/comparison';
import { ModelClient } from '../models/model-client';
import { hasSentenceModel } from '../models/sentence/model-files';
import { InputError, reasonOf } from '../platform/errors';
import { hitsNeededFor, type SearchResult, searchResults } from '../reports/search-results';
import type { Workspace } from '../workspace/workspace';

/** Clients give up on a call after about a minute, and a large folder's models may take longer. */
const PATIENCE_MS = 20_000;

async function withinPatience(work: Promise<unknown>): Promise<void> {
  const waiting = new AbortController();
  const giveUp = async (): Promise<never> => {
    await sleep(PATIENCE_MS, undefined, { signal: waiting.signal });
    throw new InputError('The folder is still being read for this. Ask again in a minute.');
  };
  try {
    await Promise.race([work, giveUp()]);
  } finally {
    waiting.abort();
  }
}

/** A workspace's models. They are fitted in the background, and link only the texts that a question is about. */
export class Models {
  readonly #workspace: Workspace;
  readonly #client: ModelClient;
  readonly #usesMeaning: boolean;
  #fitting: Promise<void> | undefined;
  #embedding: Promise<void> | undefined;

  constructor(workspace: Workspace, warn: (message: string) => void) {
    const { index, targets, config } = workspace;
    this.#workspace = workspace;
    this.#usesMeaning = config.meaning && hasSentenceModel(config);
    const source = { index, targets, config: { ...config, meaning: this.#usesMeaning }, checkedPaths: [] };
    this.#client = new ModelClient(source, { warn, hidesRewordings: true, expectsSearch: true });
  }

  /** What an answer should say if it has had to do without the sentence model. */
  get notes(): string[] {
    if (this.#usesMeaning || !this.#workspace.config.meaning) return [];
    return ['Only words were compared: the sentence model is not at hand. Run duplens scan --meaning once to get it.'];
  }

  /** A first comparison loads what the others need. The question that needs a model meets any failure again. */
  prepare(): void {
    this.#fitted()
      .then(() => this.compare({ a: 'a', b: 'b' }))
      .then(() => this.#embedded())
      .catch(() => undefined);
  }

  /** Runs an action while the index has the rewordings of the reported documents. `notes` say what it lacks. */
  async withOtherWords<Result>(action: (notes: string[]) => Result): Promise<Result> {
    const { index, checkedPaths = [] } = this.#workspace;
    const notes = this.notes;
    try {
      await withinPatience(this.#fitted());
      await this.#client.findRewordingsIn(checkedPaths);
      if (this.#usesMeaning) await this.#findMeanings(checkedPaths);
    } catch (error) {
      notes.push(`Not all text in other words was checked. ${reasonOf(error)}`);
    }
    try {
      return action(notes);
    } finally {
      index.forgetRewordings();
    }
  }

  async search(query: string, limit: number): Promise<SearchResult[]> {
    await withinPatience(this.#fitted());
    const vectors = this.#usesMeaning ? 'ready' : 'none';
    return searchResults(await this.#client.search(query, hitsNeededFor(limit), { vectors }), limit);
  }

  async compare(pair: CompareInput): Promise<Comparison> {
    await withinPatience(this.#fitted());
    const [comparison] = await this.#client.ask('compare', { pairs: [pair], waitsForTopics: false });
    return comparison;
  }

  dispose(): void {
    this.#client.dispose();
  }

  async #findMeanings(checked: readonly string[]): Promise<void> {
    await withinPatience(this.#embedded());
    await this.#client.findMeanings({ checked });
  }

  async #fitted(): Promise<void> {
    if (this.#client.isFitDue) {
      this.#fitting ??= this.#client.fit().finally(() => {
        this.#fitting = undefined;
      });
    }
    await this.#fitting;
  }

  async #embedded(): Promise<void> {
    if (!this.#usesMeaning) return;
    this.#embedding ??= this.#client.findMeanings().finally(() => {
      this.#embedding = undefined;
    });
    await this.#embedding;
  }
}
