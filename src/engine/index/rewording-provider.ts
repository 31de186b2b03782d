import type { Verdict } from '../matching/verifier';
import type { DistinctText } from './distinct-text';
import { type Link, type LinkProvider, otherEnd } from './link';
import { LinkTable } from './link-table';

/** Two distinct texts, by their serials, that say the same in other words. */
export interface Rewording {
  a: number;
  b: number;
  similarity: number;
}

/** The links that LSA finds. Its model runs in another process, so they arrive some time after their texts. */
export class RewordingProvider implements LinkProvider {
  readonly #links = new LinkTable();

  update(_added: readonly DistinctText[], removed: readonly DistinctText[]): void {
    this.#links.remove(removed);
  }

  linksOf(text: DistinctText): readonly Link[] {
    return this.#links.of(text);
  }

  clear(): void {
    this.#links.clear();
  }

  /** Passes over a pair whose text has gone from `textsBySerial` since the model saw it. */
  add(rewordings: readonly Rewording[], textsBySerial: ReadonlyMap<number, DistinctText>): void {
    for (const rewording of rewordings) {
      const a = textsBySerial.get(rewording.a);
      const b = textsBySerial.get(rewording.b);
      if (a && b) this.#link(a, b, rewording.similarity);
    }
    this.#links.sort();
  }

  #link(a: DistinctText, b: DistinctText, similarity: number): void {
    const isKnown = this.#links.of(a).some((link) => otherEnd(link, a) === b);
    if (isKnown || a.partition !== b.partition) return;
    const verdict: Verdict = { kind: 'reworded', similarity, holdsWithinFile: true, passages: undefined };
    this.#links.add({ a, b, verdict, provider: 'lsa', viaTemplate: false });
  }
}
