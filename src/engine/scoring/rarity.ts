import { forEachStep, type Steps } from '../math/steps';
import { inverseFrequency } from '../semantic/tfidf';
import { stemOf, type Vocabulary } from '../semantic/vocabulary';
import { STOP_WORDS } from '../tokenizers/stop-words';
import { AnalysedText } from './analysed-text';
import { orEmpty } from './availability';
import type { UnitKind } from './comparison';

export const WEIGHTED_UNITS = ['char', 'bigram', 'trigram', 'word'] as const;
/** More texts would change the weights too little to be worth the wait. */
const MOST_TEXTS = 6000;
const STOP_STEMS = new Set(STOP_WORDS.map(stemOf));
const COMMONNESS_OF_STOP_WORDS = 0.25;

/** The inverse document frequency, in a corpus, of every kind of unit that TF-IDF is offered for. */
export class Rarity {
  /** By kind and unit, the number of texts that hold it. */
  readonly #holders = new Map<UnitKind, Map<string, number>>(WEIGHTED_UNITS.map((kind) => [kind, new Map()]));
  readonly #vocabulary: Vocabulary;
  #texts = 0;

  private constructor(vocabulary: Vocabulary) {
    this.#vocabulary = vocabulary;
  }

  static *count(corpus: readonly string[], vocabulary: Vocabulary): Steps<Rarity> {
    const rarity = new Rarity(vocabulary);
    const stride = Math.ceil(corpus.length / MOST_TEXTS);
    const sample = corpus.filter((_, i) => i % stride === 0);
    yield* forEachStep(sample, (plain) => {
      rarity.#add(plain);
    });
    return rarity;
  }

  of(kind: UnitKind, unit: string): number {
    const holders = this.#holders.get(kind)?.get(unit) ?? 0;
    return inverseFrequency(holders, this.#texts, () => this.#everydayCommonness(kind, unit));
  }

  #add(plain: string): void {
    const text = new AnalysedText(plain, { vocabulary: this.#vocabulary });
    for (const [kind, holders] of this.#holders) {
      const distinctUnits = new Set(orEmpty(text.units(kind)));
      for (const unit of distinctUnits) holders.set(unit, (holders.get(unit) ?? 0) + 1);
    }
    this.#texts++;
  }

  #everydayCommonness(kind: UnitKind, unit: string): number | undefined {
    if (kind !== 'word') return undefined;
    return STOP_STEMS.has(unit) ? COMMONNESS_OF_STOP_WORDS : this.#vocabulary.segmenter.commonness(unit);
  }
}
