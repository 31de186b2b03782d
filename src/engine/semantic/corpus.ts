import type { Rewording } from '../index/rewording-provider';
import { fitLsa, LEAST_PARAGRAPHS, Lsa, type LsaModel } from './lsa';
import { TfIdf } from './tfidf';
import type { Vocabulary } from './vocabulary';
import { hashSequence } from '../math/hash';
import { forEachStep, part, type Steps } from '../math/steps';
import { readUnits } from '../text/unit-reader';
import { type Entry, SemanticIndex } from './semantic-index';

/** The share of the paragraphs that may change before the model is fitted again. */
export const REFIT_SHARE = 0.1;

/** Keeps a fitted model between runs. `keys` stand for the paragraphs that it was fitted on. */
export interface ModelStore {
  load(keys: ReadonlySet<number>): LsaModel | undefined;
  save(keys: ReadonlySet<number>, model: LsaModel): void;
}

/** How far one set of paragraphs is from another, as a share of the second. */
export function changedShare(now: ReadonlySet<number>, then: ReadonlySet<number>): number {
  let kept = 0;
  for (const key of now) if (then.has(key)) kept++;
  return (Math.max(now.size, then.size) - kept) / Math.max(then.size, 1);
}

/** The texts of a workspace, and the model that was last fitted to them. Texts may come and go during a fit. */
export class Corpus {
  index: SemanticIndex | undefined;
  readonly #entries = new Map<number, Entry>();
  /** For each compared entry, a hash of its text. */
  readonly #keys = new Map<Entry, number>();
  #keysAtLastFit: ReadonlySet<number> | undefined;

  constructor(
    readonly vocabulary: Vocabulary,
    readonly dimensions: number,
  ) {}

  /** Adds a plain text, and returns the rewordings that the present model finds for it. */
  add(id: number, text: string, isCompared: boolean): Rewording[] {
    const entry = {
      id,
      text,
      counts: this.vocabulary.count(text),
      units: isCompared ? readUnits(text).hashes : undefined,
    };
    this.#entries.set(id, entry);
    if (entry.units) this.#keys.set(entry, hashSequence(entry.units, entry.units.length));
    return this.index?.add(entry) ?? [];
  }

  delete(id: number): void {
    const entry = this.#entries.get(id);
    if (entry) this.#keys.delete(entry);
    this.#entries.delete(id);
    this.index?.delete(id);
  }

  /** The compared entries, in an order that depends on their texts alone. */
  paragraphs(): Entry[] {
    return [...this.#keys].sort(([, a], [, b]) => a - b).map(([entry]) => entry);
  }

  /** Whether enough has changed since a fit last began. One that was cancelled counts, so it does not start again. */
  get isFitDue(): boolean {
    return !this.#keysAtLastFit || changedShare(new Set(this.#keys.values()), this.#keysAtLastFit) > REFIT_SHARE;
  }

  /** Fits a model, puts it in place of the old one, and returns every rewording. */
  *fit(store?: ModelStore): Steps<Rewording[]> {
    const keys = (this.#keysAtLastFit = new Set(this.#keys.values()));
    const paragraphs = this.paragraphs();
    const tfidf = new TfIdf(
      paragraphs.map(({ counts }) => counts),
      this.vocabulary,
    );
    let model: LsaModel | undefined;
    if (paragraphs.length >= LEAST_PARAGRAPHS && !(model = store?.load(keys))) {
      model = yield* part(
        fitLsa(
          paragraphs.map(({ counts }) => tfidf.weigh(counts)),
          this.vocabulary,
          this.dimensions,
        ),
        0,
        0.5,
      );
      store?.save(keys, model);
    }

    const index = new SemanticIndex(tfidf, model?.dimensions ? new Lsa(model, this.vocabulary) : undefined);
    const rewordings: Rewording[] = [];
    const add = (entry: Entry): void => {
      if (!index.has(entry.id)) rewordings.push(...index.add(entry));
    };
    yield* part(forEachStep([...paragraphs, ...this.#entries.values()], add), 0.5, 1);
    for (const id of index.ids()) if (!this.#entries.has(id)) index.delete(id);
    for (const entry of this.#entries.values()) add(entry);
    this.index = index;
    return rewordings.filter(({ a, b }) => index.has(a) && index.has(b));
  }
}
