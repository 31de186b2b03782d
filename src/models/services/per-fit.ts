import type { Corpus } from '../../engine/semantic/corpus';

/** A value that is made from a corpus when it is first needed, and again after the corpus has been refitted. */
export class PerFit<Value> {
  readonly #corpus: Corpus;
  #made: { index: Corpus['index']; value: Value } | undefined;

  constructor(corpus: Corpus) {
    this.#corpus = corpus;
  }

  get(make: () => Value): Value {
    const { index } = this.#corpus;
    if (!this.#made || this.#made.index !== index) this.#made = { index, value: make() };
    return this.#made.value;
  }
}
