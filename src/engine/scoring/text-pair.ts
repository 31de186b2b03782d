import { type Fingerprint, Simhash } from '../math/simhash';
import { hashText } from '../math/hash';
import { AnalysedText, type Or, type Resources, andThen } from './analysed-text';
import { mapSides, REASONS, type Sides, type UnitKind } from './comparison';

/** Two texts over one numbering of the units that either has. */
export interface Bags {
  units: string[];
  sequences: Sides<Int32Array>;
  counts: Sides<Float64Array>;
}

function bagsOf(sides: Sides<string[]>): Bags {
  const numbers = new Map<string, number>();
  const sequences = mapSides(sides, (units) => {
    const sequence = new Int32Array(units.length);
    for (let i = 0; i < units.length; i++)
      sequence[i] = numbers.get(units[i]) ?? numbers.set(units[i], numbers.size).size - 1;
    return sequence;
  });
  const counts = mapSides(sequences, (sequence) => {
    const tally = new Float64Array(numbers.size);
    for (let i = 0; i < sequence.length; i++) tally[sequence[i]]++;
    return tally;
  });
  return { units: [...numbers.keys()], sequences, counts };
}

const simhash = new Simhash();

/** Two texts, and their features side by side. */
export class TextPair {
  readonly texts: Sides<AnalysedText>;
  readonly #bags = new Map<UnitKind, Or<Bags>>();

  constructor(
    plain: Sides<string>,
    readonly resources: Resources,
  ) {
    this.texts = mapSides(plain, (text) => new AnalysedText(text, resources));
  }

  both<Value extends object>(get: (text: AnalysedText) => Or<Value>): Or<Sides<Value>> {
    return andThen(get(this.texts.a), (a) => andThen(get(this.texts.b), (b) => ({ a, b })));
  }

  bags(kind: UnitKind): Or<Bags> {
    const bags =
      this.#bags.get(kind) ??
      andThen(
        this.both((text) => text.units(kind)),
        bagsOf,
      );
    this.#bags.set(kind, bags);
    return bags;
  }

  tfidf(kind: UnitKind): Or<Sides<Float64Array>> {
    const { rarity } = this.resources;
    return andThen(this.bags(kind), ({ units, counts }) => {
      if (!rarity) return REASONS.pending;
      const weights = units.map((unit) => rarity.of(kind, unit));
      return mapSides(counts, (vector) => vector.map((count, i) => count * weights[i]));
    });
  }

  fingerprints(kind: UnitKind): Or<Sides<Fingerprint>> {
    return andThen(this.bags(kind), ({ units, counts }) =>
      mapSides(counts, (vector) => {
        for (let i = 0; i < units.length; i++) if (vector[i] > 0) simhash.add(hashText(units[i]), vector[i]);
        return simhash.finish();
      }),
    );
  }
}
