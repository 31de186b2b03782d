import type { Verdict } from '../matching/verifier';
import type { DistinctText } from './distinct-text';
import { type Link, type LinkProvider, otherEnd, type ProviderName } from './link';
import { LinkTable } from './link-table';

/** Two distinct texts, by their serials, that say the same in other words. */
export interface Rewording {
  a: number;
  b: number;
  similarity: number;
  /** What the sentence model knows besides. */
  details?: Omit<Verdict, 'similarity'>;
}

const AS_A_WHOLE = { kind: 'reworded', holdsWithinFile: true, passages: undefined } as const;

/** The links that a model finds. It runs in another process, so they arrive some time after their texts. */
export class RewordingProvider implements LinkProvider {
  readonly #links = new LinkTable();

  constructor(readonly name: ProviderName) {}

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
      if (a && b) this.#link(a, b, rewording);
    }
    this.#links.sort();
  }

  #link(a: DistinctText, b: DistinctText, { similarity, details = AS_A_WHOLE }: Rewording): void {
    const isKnown = this.#links.of(a).some((link) => otherEnd(link, a) === b);
    if (isKnown || a.partition !== b.partition) return;
    this.#links.add({ a, b, verdict: { ...details, similarity }, provider: this.name, viaTemplate: false });
  }
}
