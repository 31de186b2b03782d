import type { Verdict } from '../matching/verifier';
import type { Span } from '../text/span';
import type { DistinctText, DistinctTextTable } from './distinct-text';
import type { Link, LinkProvider, ProviderName } from './link';
import { LinkTable } from './link-table';

/** Two distinct texts, by their serials, that say the same in other words. */
export interface Rewording {
  a: number;
  b: number;
  similarity: number;
  /** What the sentence model knows besides. */
  details?: Omit<Verdict, 'similarity'>;
}

const AS_A_WHOLE: Omit<Verdict, 'similarity'> = { kind: 'reworded', holdsWithinFile: true, passages: undefined };

/** A model counts the units of the plain text. Where markup stands inside a word, the source has fewer. */
function within({ start, end }: Span, { units }: DistinctText): Span {
  return { start: Math.min(start, units.length - 1), end: Math.min(end, units.length) };
}

/** The links that a model finds. It runs in another process, so they arrive some time after their texts. */
export class RewordingProvider implements LinkProvider {
  /** Whether its model has answered, even with nothing. */
  hasAnswered = false;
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

  /** Passes over a pair whose text has gone from the table since the model saw it. */
  add(rewordings: readonly Rewording[], texts: DistinctTextTable): void {
    this.hasAnswered = true;
    for (const rewording of rewordings) {
      const a = texts.withSerial(rewording.a);
      const b = texts.withSerial(rewording.b);
      if (a && b) this.#link(a, b, rewording);
    }
  }

  #link(a: DistinctText, b: DistinctText, { similarity, details = AS_A_WHOLE }: Rewording): void {
    if (this.#links.between(a, b) || a.partition !== b.partition) return;
    const fitted = (pair: { a: Span; b: Span }): { a: Span; b: Span } => ({
      a: within(pair.a, a),
      b: within(pair.b, b),
    });
    const verdict = {
      ...details,
      similarity,
      passages: details.passages?.map(fitted),
      sentences: details.sentences?.map(fitted),
    };
    this.#links.add({ a, b, verdict, provider: this.name, viaTemplate: false });
  }
}
