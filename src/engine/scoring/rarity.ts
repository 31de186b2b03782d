import { inverseFrequency } from '../semantic/tfidf';
import { stemOf, type Vocabulary } from '../semantic/vocabulary';
import { forEachStep, type Steps } from '../math/steps';
import { STOP_WORDS } from '../tokenizers/stop-words';
import { AnalysedText } from './analysed-text';
import type { UnitKind } from './comparison';

export const WEIGHTED_UNITS = ['char', 'bigram', 'trigram', 'word'] as const;
/** More texts would change the weights too little to be worth the wait. */
const MOST_TEXTS = 6000;
const STOP_STEMS = new Set(STOP_WORDS.map(stemOf));
const COMMONNESS_OF_STOP_WORDS = 0.25;

/** The inverse document frequency, in a corpus, of every kind of unit that TF-IDF is offered for. */
export class Rarity {
  readonly #holders = new Map<UnitKind, Map<string, number>>(WEIGHTED_UNITS.map((kind) => [kind, new Map()]));
  readonly #vocabulary: Vocabulary;
  #texts = 0;

  private constructor(vocabulary: Vocabulary) {
    this.#vocabulary = vocabulary;
  }

  static *count(corpus: readonly string[], vocabulary: Vocabulary): Steps<Rarity> {
    const rarity = new Rarity(vocabulary);
    const stride = Math.ceil(corpus.length / MOST_TEXTS);
    yield* forEachStep(
      corpus.filter((_, i) => i % stride === 0),
      (plain) => {
        const text = new AnalysedText(plain, { vocabulary });
        rarity.#texts++;
        for (const [kind, holders] of rarity.#holders) {
          const units = text.units(kind);
          if (typeof units !== 'string')
            for (const unit of new Set(units)) holders.set(unit, (holders.get(unit) ?? 0) + 1);
        }
      },
    );
    return rarity;
  }

  of(kind: UnitKind, unit: string): number {
    return inverseFrequency(this.#holders.get(kind)?.get(unit) ?? 0, this.#texts, () => {
      if (kind === 'word' && STOP_STEMS.has(unit)) return COMMONNESS_OF_STOP_WORDS;
      return kind === 'word' ? this.#vocabulary.segmenter.commonness(unit) : undefined;
    });
  }
}
