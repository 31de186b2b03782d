/** What a comparison of two texts gives. */
import type { ConflictQuotes } from '../conflicts/conflicts';
import type { Segment } from '../matching/differences';
import type { MatchKind } from '../matching/verifier';

/** `triple` is a sentence's first noun, verb and next noun. `svo` is a clause's subject, predicate and object. */
export type UnitKind = 'char' | 'bigram' | 'trigram' | 'word' | 'triple' | 'svo';
export type FeatureKind =
  'sequence' | 'set' | 'tf' | 'tfidf' | 'simhash' | 'lsa' | 'plsa' | 'lda' | 'word2vec' | 'model' | 'metrics';
export type MeasureKind =
  | 'levenshtein'
  | 'euclidean'
  | 'manhattan'
  | 'cosine'
  | 'pearson'
  | 'jaccard'
  | 'containment'
  | 'hamming'
  | 'classifier';

/** For word vectors: their plain mean, or one in which common words weigh less. */
export type Weighting = 'mean' | 'frequency';

export interface MetricName {
  measure: MeasureKind;
  /** The sentence model's metrics are over the whole `text`, or over each `sentence`. */
  units: UnitKind | 'text' | 'sentence';
  features: FeatureKind;
  weighting?: Weighting;
}

/** Why a metric has no value. */
export const REASONS = {
  pending: 'The model is not ready yet.',
  empty: 'A text is empty.',
  short: 'A text is too short to have these units.',
  unparsed: 'No such pattern was found in one of the texts.',
  untagged: 'Chinese parts of speech need nodejieba, which is not available.',
  constant: 'It is undefined when all of a text’s values are equal.',
  long: 'The texts are too long and too different for an exact answer.',
  smallCorpus: 'The model needs a workspace of at least 50 paragraphs.',
  unknownWords: 'The workspace has none of the words of one text.',
  noVectors: 'No word vectors are loaded.',
  noVectorWords: 'The vectors have none of the words of one text.',
  noModel: 'The sentence model is not in use.',
  modelMissing: 'The sentence model has not been downloaded.',
  modelFailed: 'The sentence model failed.',
  longForModel: 'The sentence model is given texts of up to 50,000 characters.',
} as const;

export type Reason = (typeof REASONS)[keyof typeof REASONS];

export type Metric = MetricName &
  (
    | {
        value: number;
        similarity: number;
        /** Whether an edit can be counted on to score higher on it than unrelated text does. */
        reliable: boolean;
        unavailable?: undefined;
      }
    | { unavailable: Reason; value?: undefined; similarity?: undefined; reliable?: undefined }
  );

export interface Sides<Value> {
  a: Value;
  b: Value;
}

/** A topic's words, and its share of each text. */
export interface TopicShare extends Sides<number> {
  words: string[];
}

export interface WordPair extends Sides<string> {
  similarity: number;
}

/** What the metrics were computed from. Long lists are cut. */
export interface Evidence {
  units: Partial<Record<UnitKind, Sides<string[]>>>;
  /** The rarest first. */
  sharedTerms: string[];
  /** 64 ones and zeros each. */
  simhash?: Sides<string>;
  /** Words of A that B lacks, each with the nearest word of B by their vectors. */
  wordPairs?: WordPair[];
  topics: Partial<Record<'plsa' | 'lda', TopicShare[]>>;
}

/** A sentence of A and one of B that say the same, with their cosine; or one sentence that has no counterpart. */
export interface SentenceRow extends Partial<Sides<string>> {
  similarity?: number;
}

/** The verdict and the score in a few words. `no copy` stands only while there is no score. */
export type Headline =
  | MatchKind
  | 'changed copy'
  | 'passage only'
  | 'loosely reworded'
  | 'loosely translated'
  | 'same meaning'
  | 'similar words'
  | 'partly alike'
  | 'other roles'
  | 'different'
  | 'too short'
  | 'no copy';

export interface Comparison {
  headline: Headline;
  /** What the score rests on: words alone, or the sentence model as well. */
  compared: 'words' | 'meaning';
  /** By the rules of a scan. */
  verdict: MatchKind | 'different';
  /** The similarity that a diagnostic would give. */
  similarity?: number;
  /** From 0 to 1. It means little if `notice` is `too short`. */
  score: number;
  /**
   * `below minimum`: a scan would not compare these texts.
   * `same file`: they would be duplicates in two files, but not within one.
   */
  notice?: 'too short' | 'below minimum' | 'same file';
  /** `here` is quoted from A, and `there` from B. */
  conflicts?: ConflictQuotes[];
  /** Two phrases that have changed places in a clause: the one that A has first, and the one that B has first. */
  swappedRoles?: Sides<string>;
  /** From the sentence model. */
  sentences?: SentenceRow[];
  /** Why the sentence model failed, so that only words were compared. */
  modelError?: string;
  metrics: Metric[];
  segments: Sides<Segment[]>;
  evidence: Evidence;
}

export function mapSides<From, To>({ a, b }: Sides<From>, map: (value: From) => To): Sides<To> {
  return { a: map(a), b: map(b) };
}
