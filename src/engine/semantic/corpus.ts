import type { Rewording } from '../index/rewording-provider';
import { hashSequence } from '../math/hash';
import { forEachStep, part, type Steps } from '../math/steps';
import type { Sparse } from '../math/vectors';
import { readUnits } from '../text/unit-reader';
import { fitLsa, LEAST_PARAGRAPHS, Lsa, type LsaModel } from './lsa';
import { candidatesOf, type Candidate, RewordingJudge } from './rewordings';
import { type Entry, SemanticIndex } from './semantic-index';
import { TfIdf } from './tfidf';
import type { Vocabulary } from './vocabulary';

/** The share of the paragraphs that may change before the model is fitted again. */
export const REFIT_SHARE = 0.1;
/** The progress of a fit when the model is made, and the texts are yet to be folded in. */
const MODEL_MADE = 0.5;
/** The progress of filling an index when the texts are in, and their pairs are yet to be judged. */
const TEXTS_ADDED = 0.8;

/** Keeps a fitted model between runs. `keys` stand for the paragraphs that it was fitted on. */
export interface ModelStore {
  load(keys: ReadonlySet<number>): LsaModel | undefined;
  save(keys: ReadonlySet<number>, model: LsaModel): void;
}

export interface FitOptions {
  store?: ModelStore;
  /** The ids of the texts whose rewordings are wanted, unless all are. */
  checked?: readonly number[];
}

/** How far one set of paragraphs is from another, as a share of the second. */
export function changedShare(current: ReadonlySet<number>, earlier: ReadonlySet<number>): number {
  let kept = 0;
  for (const key of current) {
    if (earlier.has(key)) kept++;
  }
  const changed = Math.max(current.size, earlier.size) - kept;
  return changed / Math.max(earlier.size, 1);
}

/** The texts of a workspace, and the model that was last fitted to them. Texts may come and go during a fit. */
export class Corpus {
  index: SemanticIndex | undefined;
  readonly #entries = new Map<number, Entry>();
  /** For each compared entry, a hash of its text. */
  readonly #keys = new Map<Entry, number>();
  #keysAtLastFit: ReadonlySet<number> | undefined;
  /** How far the paragraphs are from those. Missing once one has come or gone. */
  #changedShare: number | undefined;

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
    if (entry.units) {
      this.#keys.set(entry, hashSequence(entry.units, entry.units.length));
      this.#changedShare = undefined;
    }
    this.index?.add(entry);
    return this.rewordingsOf([id]);
  }

  /** None before the first fit. */
  rewordingsOf(ids: readonly number[]): Rewording[] {
    const { index } = this;
    if (!index) return [];
    const judge = new RewordingJudge(index);
    return ids.flatMap((id) => candidatesOf(id, index)).flatMap((candidate) => judge.rewordingOf(candidate) ?? []);
  }

  delete(id: number): void {
    const entry = this.#entries.get(id);
    const wasCompared = entry !== undefined && this.#keys.delete(entry);
    if (wasCompared) this.#changedShare = undefined;
    this.#entries.delete(id);
    this.index?.delete(id);
  }

  /** The compared entries, in an order that depends on their texts alone. */
  paragraphs(): Entry[] {
    return [...this.#keys].sort(([, a], [, b]) => a - b).map(([entry]) => entry);
  }

  /** Whether enough has changed since a fit last began. One that was cancelled counts, so it does not start again. */
  get isFitDue(): boolean {
    if (!this.#keysAtLastFit) return true;
    this.#changedShare ??= changedShare(new Set(this.#keys.values()), this.#keysAtLastFit);
    return this.#changedShare > REFIT_SHARE;
  }

  /** Fits a model, puts it in place of the old one, and returns the rewordings. */
  *fit({ store, checked }: FitOptions = {}): Steps<Rewording[]> {
    const keys = new Set(this.#keys.values());
    this.#keysAtLastFit = keys;
    this.#changedShare = 0;
    const paragraphs = this.paragraphs();
    const rows = paragraphs.map(({ counts }) => counts);
    const tfidf = new TfIdf(rows, this.vocabulary);
    const lsa = yield* part(this.#makeLsa(rows, tfidf, keys, store), 0, MODEL_MADE);
    const soughtShare = checked?.length ? checked.length / paragraphs.length : 1;
    const index = new SemanticIndex(tfidf, lsa, soughtShare);
    const rewordings = yield* part(this.#fill(index, paragraphs, checked), MODEL_MADE, 1);
    this.index = index;
    return rewordings;
  }

  /** From the store if that has a model for these paragraphs. Nothing if they are too few, or share no term. */
  *#makeLsa(
    rows: readonly Sparse[],
    tfidf: TfIdf,
    keys: ReadonlySet<number>,
    store: ModelStore | undefined,
  ): Steps<Lsa | undefined> {
    if (rows.length < LEAST_PARAGRAPHS) return undefined;
    let model = store?.load(keys);
    if (!model) {
      const weighted = rows.map((counts) => tfidf.weigh(counts));
      model = yield* fitLsa(weighted, this.vocabulary, this.dimensions);
      store?.save(keys, model);
    }
    return model.dimensions > 0 ? new Lsa(model, this.vocabulary) : undefined;
  }

  /**
   * Adds every entry to a new index, `paragraphs` first and in their order, and returns the rewordings. Each text is
   * held against those before it, or else each checked one against all.
   */
  *#fill(index: SemanticIndex, paragraphs: readonly Entry[], checked: FitOptions['checked']): Steps<Rewording[]> {
    const candidates: Candidate[] = [];
    const seekFor = (id: number): void => {
      candidates.push(...candidatesOf(id, index));
    };
    const addOnce = (entry: Entry): void => {
      if (index.has(entry.id)) return;
      index.add(entry);
      if (!checked) seekFor(entry.id);
    };
    yield* part(forEachStep([...paragraphs, ...this.#entries.values()], addOnce), 0, TEXTS_ADDED);
    yield* part(forEachStep(checked ?? [], seekFor), TEXTS_ADDED, TEXTS_ADDED);

    // Only with all texts in is it known how like each one its neighbours are.
    const judge = new RewordingJudge(index);
    const rewordings: Rewording[] = [];
    const decide = (candidate: Candidate): void => {
      const rewording = judge.rewordingOf(candidate);
      if (rewording) rewordings.push(rewording);
    };
    yield* part(forEachStep(candidates.splice(0), decide), TEXTS_ADDED, 1);

    // Texts may have come and gone during the pauses.
    for (const id of index.ids()) {
      if (!this.#entries.has(id)) index.delete(id);
    }
    for (const entry of this.#entries.values()) addOnce(entry);
    candidates.forEach(decide);
    return rewordings.filter(({ a, b }) => index.has(a) && index.has(b));
  }
}
