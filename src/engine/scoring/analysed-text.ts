import type { TopicMethod, TopicModel } from '../semantic/topics';
import { stemOf, type Vocabulary } from '../semantic/vocabulary';
import type { Dense, Sparse } from '../math/vectors';
import type { Embedding, SemanticIndex } from '../semantic/semantic-index';
import { charactersOf, ngramsOf } from '../tokenizers/ngrams';
import { type EnglishTagger, type Tagged, tagSentences } from '../tokenizers/parts-of-speech';
import { nounVerbNoun, subjectPredicateObject } from '../tokenizers/triples';
import { wordsOf } from '../tokenizers/words';
import type { WordVectors } from '../word2vec/word-vectors';
import { type Reason, REASONS, type UnitKind } from './comparison';

/** What the metrics draw on. Those that need something that is missing are reported as pending. */
export interface Resources {
  vocabulary?: Vocabulary;
  tagger?: EnglishTagger;
  rarity?: { of(kind: UnitKind, unit: string): number };
  semantic?: SemanticIndex;
  vectors?: WordVectors | Reason;
  /** A method is missing here if the corpus is too small for it. */
  topics?: Partial<Record<TopicMethod, TopicModel>>;
}

/** A value, or why there is none. */
export type Or<Value extends object> = Value | Reason;

/** Goes on with a value, or passes the reason along. */
export function andThen<From extends object, To extends object>(
  value: Or<From>,
  next: (value: From) => Or<To>,
): Or<To> {
  return typeof value === 'string' ? value : next(value);
}

const CUTTERS: Record<UnitKind, (text: AnalysedText) => Or<string[]>> = {
  char: ({ plain }) => charactersOf(plain),
  bigram: (text) => andThen(text.units('char'), (characters) => ngramsOf(characters, 2)),
  trigram: (text) => andThen(text.units('char'), (characters) => ngramsOf(characters, 3)),
  word: (text) => andThen(text.words(), (words) => words.map(stemOf)),
  triple: (text) => andThen(text.sentences(), nounVerbNoun),
  svo: (text) => andThen(text.sentences(), subjectPredicateObject),
};

/** A plain text, cut and projected on demand. Each result is kept. */
export class AnalysedText {
  readonly #kept = new Map<string, unknown>();

  constructor(
    readonly plain: string,
    readonly resources: Resources,
  ) {}

  /** Never an empty list. */
  units(kind: UnitKind): Or<string[]> {
    const none =
      kind === 'char' ? REASONS.empty : kind === 'triple' || kind === 'svo' ? REASONS.unparsed : REASONS.short;
    return this.#keep(kind, () => andThen(CUTTERS[kind](this), (units) => (units.length > 0 ? units : none)));
  }

  /** As they are spelled, where `units` has their stems. */
  words(): Or<string[]> {
    const { vocabulary } = this.resources;
    return this.#keep('words', () => (vocabulary ? wordsOf(this.plain, vocabulary.segmenter) : REASONS.pending));
  }

  sentences(): Or<Tagged[][]> {
    const { vocabulary, tagger } = this.resources;
    return this.#keep('sentences', () =>
      vocabulary && tagger
        ? (tagSentences(this.plain, vocabulary.segmenter, tagger) ?? REASONS.untagged)
        : REASONS.pending,
    );
  }

  embedding(): Or<Embedding> {
    return this.#keep('embedding', () =>
      andThen(this.#termCounts(), (counts) => this.resources.semantic?.embed(counts) ?? REASONS.pending),
    );
  }

  topicMix(method: TopicMethod): Or<Dense> {
    const { topics } = this.resources;
    const model = topics?.[method];
    if (!model) return topics ? REASONS.smallCorpus : REASONS.pending;
    return this.#keep(method, () =>
      andThen(this.#termCounts(), (counts) => model.infer(counts) ?? REASONS.unknownWords),
    );
  }

  sentenceVector(weighting: 'mean' | 'frequency'): Or<Dense> {
    return andThen(this.resources.vectors ?? REASONS.pending, (vectors) =>
      andThen(this.words(), (words) => {
        const vector = weighting === 'mean' ? vectors.transform(words) : vectors.weightedMean(words);
        return vector.some(Boolean) ? vector : REASONS.noVectorWords;
      }),
    );
  }

  #termCounts(): Or<Sparse> {
    return this.#keep('terms', () =>
      andThen(this.words(), (words) => this.resources.vocabulary?.countWords(words) ?? REASONS.pending),
    );
  }

  #keep<Value>(name: string, make: () => Value): Value {
    if (!this.#kept.has(name)) this.#kept.set(name, make());
    return this.#kept.get(name) as Value;
  }
}
