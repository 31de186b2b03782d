import { type Dense, isZero, type Sparse } from '../math/vectors';
import type { Embedding, SemanticIndex } from '../semantic/semantic-index';
import type { TopicMethod, TopicModel } from '../semantic/topics';
import { stemOf, type Vocabulary } from '../semantic/vocabulary';
import { charactersOf, ngramsOf } from '../tokenizers/ngrams';
import { type EnglishTagger, type Tagged, tagSentences } from '../tokenizers/parts-of-speech';
import { nounVerbNoun, subjectPredicateObject } from '../tokenizers/triples';
import { wordsOf } from '../tokenizers/words';
import type { WordVectors } from '../word2vec/word-vectors';
import { andThen, isReason, type OrReason } from './availability';
import { type Reason, REASONS, type UnitKind, type Weighting } from './comparison';

/** What the metrics draw on. Those that need something that is missing are reported as pending. */
export interface Resources {
  vocabulary?: Vocabulary;
  tagger?: EnglishTagger;
  rarity?: { of(kind: UnitKind, unit: string): number };
  semantic?: SemanticIndex;
  vectors?: OrReason<WordVectors>;
  /** A method is missing here if the corpus is too small for it. */
  topics?: Partial<Record<TopicMethod, TopicModel>>;
}

const CUTTERS: Record<UnitKind, (text: AnalysedText) => OrReason<string[]>> = {
  char: ({ plain }) => charactersOf(plain),
  bigram: (text) => andThen(text.units('char'), (characters) => ngramsOf(characters, 2)),
  trigram: (text) => andThen(text.units('char'), (characters) => ngramsOf(characters, 3)),
  word: (text) => andThen(text.words(), (words) => words.map(stemOf)),
  triple: (text) => andThen(text.sentences(), nounVerbNoun),
  svo: (text) => andThen(text.sentences(), subjectPredicateObject),
};

const REASON_FOR_NO_UNITS: Record<UnitKind, Reason> = {
  char: REASONS.empty,
  bigram: REASONS.short,
  trigram: REASONS.short,
  word: REASONS.short,
  triple: REASONS.unparsed,
  svo: REASONS.unparsed,
};

/** A plain text, cut and projected on demand. Each result is cached. */
export class AnalysedText {
  readonly #cache = new Map<string, unknown>();

  constructor(
    readonly plain: string,
    readonly resources: Resources,
  ) {}

  /** Never an empty list. */
  units(kind: UnitKind): OrReason<string[]> {
    return this.#cached(kind, () => {
      const units = CUTTERS[kind](this);
      if (isReason(units)) return units;
      return units.length > 0 ? units : REASON_FOR_NO_UNITS[kind];
    });
  }

  /** As they are spelled, where `units` has their stems. */
  words(): OrReason<string[]> {
    const { vocabulary } = this.resources;
    if (!vocabulary) return REASONS.pending;
    return this.#cached('words', () => wordsOf(this.plain, vocabulary.segmenter));
  }

  sentences(): OrReason<Tagged[][]> {
    const { vocabulary, tagger } = this.resources;
    if (!vocabulary || !tagger) return REASONS.pending;
    return this.#cached('sentences', () => tagSentences(this.plain, vocabulary.segmenter, tagger) ?? REASONS.untagged);
  }

  embedding(): OrReason<Embedding> {
    const counts = this.#termCounts();
    if (isReason(counts)) return counts;
    return this.#cached('embedding', () => this.resources.semantic?.embed(counts) ?? REASONS.pending);
  }

  lsaVector(): OrReason<Dense> {
    const embedding = this.embedding();
    if (isReason(embedding)) return embedding;
    if (!embedding.lsa) return REASONS.smallCorpus;
    return isZero(embedding.lsa) ? REASONS.unknownWords : embedding.lsa;
  }

  topicMix(method: TopicMethod): OrReason<Dense> {
    const { topics } = this.resources;
    if (!topics) return REASONS.pending;
    const model = topics[method];
    if (!model) return REASONS.smallCorpus;
    const counts = this.#termCounts();
    if (isReason(counts)) return counts;
    return this.#cached(method, () => model.infer(counts) ?? REASONS.unknownWords);
  }

  sentenceVector(weighting: Weighting): OrReason<Dense> {
    const { vectors = REASONS.pending } = this.resources;
    if (isReason(vectors)) return vectors;
    const words = this.words();
    if (isReason(words)) return words;
    const vector = weighting === 'mean' ? vectors.transform(words) : vectors.weightedMean(words);
    return isZero(vector) ? REASONS.noVectorWords : vector;
  }

  #termCounts(): OrReason<Sparse> {
    const words = this.words();
    if (isReason(words)) return words;
    return this.#cached('terms', () => this.resources.vocabulary?.countWords(words) ?? REASONS.pending);
  }

  #cached<Value>(name: string, make: () => Value): Value {
    if (!this.#cache.has(name)) this.#cache.set(name, make());
    return this.#cache.get(name) as Value;
  }
}
