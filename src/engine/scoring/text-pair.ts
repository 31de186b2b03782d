import { hashText } from '../math/hash';
import { type Fingerprint, Simhash } from '../math/simhash';
import type { EmbeddedText } from '../meaning/embedded-text';
import { AnalysedText, type Resources } from './analysed-text';
import { andThen, isReason, type OrReason } from './availability';
import { mapSides, REASONS, type Sides, type UnitKind } from './comparison';
import { MeaningPair } from './meaning-pair';
import { type RoleSwap, roleSwapOf } from './roles';

/** Two texts over one numbering of the units that either has. */
export interface Bags {
  /** By number. */
  units: string[];
  /** The numbers of each text's units, in order. */
  sequences: Sides<Int32Array>;
  /** By number, how often each text has the unit. */
  counts: Sides<Float64Array>;
}

/** The number of each unit. One that `numbers` lacks is added with the next free number. */
function numberUnits(units: readonly string[], numbers: Map<string, number>): Int32Array {
  const sequence = new Int32Array(units.length);
  for (let i = 0; i < units.length; i++) {
    let number = numbers.get(units[i]);
    if (number === undefined) {
      number = numbers.size;
      numbers.set(units[i], number);
    }
    sequence[i] = number;
  }
  return sequence;
}

function countNumbers(sequence: Int32Array, distinct: number): Float64Array {
  const counts = new Float64Array(distinct);
  for (let i = 0; i < sequence.length; i++) counts[sequence[i]]++;
  return counts;
}

function bagsOf(sides: Sides<string[]>): Bags {
  const numbers = new Map<string, number>();
  const sequences = mapSides(sides, (units) => numberUnits(units, numbers));
  const counts = mapSides(sequences, (sequence) => countNumbers(sequence, numbers.size));
  return { units: [...numbers.keys()], sequences, counts };
}

const simhash = new Simhash();

function fingerprintOf(units: readonly string[], counts: Float64Array): Fingerprint {
  for (let i = 0; i < units.length; i++) {
    if (counts[i] > 0) simhash.add(hashText(units[i]), counts[i]);
  }
  return simhash.finish();
}

/** Two texts, and their features side by side. */
export class TextPair {
  readonly texts: Sides<AnalysedText>;
  readonly meaning: OrReason<MeaningPair>;
  readonly roleSwap: RoleSwap | undefined;
  readonly #bags = new Map<UnitKind, OrReason<Bags>>();

  constructor(
    plain: Sides<string>,
    readonly resources: Resources,
    embedded: OrReason<Sides<EmbeddedText>> = REASONS.noModel,
  ) {
    this.texts = mapSides(plain, (text) => new AnalysedText(text, resources));
    this.meaning = andThen(embedded, (texts) => new MeaningPair(plain, texts));
    this.roleSwap = resources.vocabulary && roleSwapOf(plain, resources.vocabulary.segmenter);
  }

  /** Known only with the sentence model. */
  get languagesDiffer(): boolean {
    return !isReason(this.meaning) && this.meaning.languagesDiffer;
  }

  /** A feature of both texts, or the reason why one of them lacks it. */
  both<Value extends object>(featureOf: (text: AnalysedText) => OrReason<Value>): OrReason<Sides<Value>> {
    const a = featureOf(this.texts.a);
    if (isReason(a)) return a;
    const b = featureOf(this.texts.b);
    if (isReason(b)) return b;
    return { a, b };
  }

  bags(kind: UnitKind): OrReason<Bags> {
    let bags = this.#bags.get(kind);
    if (!bags) {
      const units = this.both((text) => text.units(kind));
      bags = andThen(units, bagsOf);
      this.#bags.set(kind, bags);
    }
    return bags;
  }

  sequences(kind: UnitKind): OrReason<Sides<Int32Array>> {
    return andThen(this.bags(kind), ({ sequences }) => sequences);
  }

  counts(kind: UnitKind): OrReason<Sides<Float64Array>> {
    return andThen(this.bags(kind), ({ counts }) => counts);
  }

  /** 1 for each unit that a text has, and 0 for each that it lacks. */
  sets(kind: UnitKind): OrReason<Sides<Float64Array>> {
    return andThen(this.counts(kind), (sides) => mapSides(sides, (counts) => counts.map(Math.sign)));
  }

  tfidf(kind: UnitKind): OrReason<Sides<Float64Array>> {
    const bags = this.bags(kind);
    if (isReason(bags)) return bags;
    const { rarity } = this.resources;
    if (!rarity) return REASONS.pending;
    const weights = bags.units.map((unit) => rarity.of(kind, unit));
    return mapSides(bags.counts, (counts) => counts.map((count, i) => count * weights[i]));
  }

  fingerprints(kind: UnitKind): OrReason<Sides<Fingerprint>> {
    const bags = this.bags(kind);
    if (isReason(bags)) return bags;
    return mapSides(bags.counts, (counts) => fingerprintOf(bags.units, counts));
  }
}
