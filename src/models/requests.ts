/** What the model process can be asked, and what it answers. */
import { NotificationType, ProgressType, RequestType } from 'vscode-jsonrpc/node';
import type { Config } from '../config/config';
import type { Rewording } from '../engine/index/rewording-provider';
import type { CompareInput } from '../engine/scoring/compare-texts';
import type { Comparison } from '../engine/scoring/comparison';
import type { Signals } from '../engine/scoring/signals';
import type { Cluster } from '../engine/semantic/clusters';
import type { Hit, VectorUse } from '../engine/semantic/search';
import type { TopicMethod } from '../engine/semantic/topics';
import type { TrainingOptions } from '../engine/word2vec/trained-model';
import type { Synonym } from '../engine/word2vec/word-vectors';

export interface ModelSetup {
  config: Config;
  /** What the corpus is read from. It names the cached model. */
  targets: readonly string[];
  /** Whether a cached model will do that was fitted on nearly the same paragraphs, and not exactly the same. */
  acceptsNearModel: boolean;
  /** Set when jieba has crashed an earlier process. */
  avoidJieba: boolean;
}

/** One block of a document. */
export interface SourceText {
  id: number;
  source: string;
  /** The name of the format that `source` is written in, or '' for plain text. */
  format: string;
  /** Whether it is a paragraph. Any other block is only there to be found by a search. */
  isCompared: boolean;
  partition: number;
}

export interface CorpusChanges {
  added: SourceText[];
  removed: number[];
}

export interface CorpusReport {
  rewordings: Rewording[];
  /** Whether there is no model yet, or enough has changed for a new one. */
  isFitDue: boolean;
}

export interface FitJob {
  /** The texts whose links are wanted, unless all are. */
  checked?: number[];
}

export interface MeaningJob extends FitJob {
  /** The texts that go first, and get links before all the others are embedded. */
  urgent: number[];
}

export interface MeaningReport {
  /** How many texts are yet to be embedded. */
  left: number;
  rewordings: Rewording[];
  /** Whether these are all the links, and not only further ones. */
  isComplete: boolean;
}

export interface SearchQuery {
  text: string;
  limit: number;
  vectors?: VectorUse;
}

export interface CompareJob {
  pairs: CompareInput[];
  /** Without it, the topic metrics are given only if their models have been fitted already. */
  waitsForTopics: boolean;
}

export interface ClusterJob {
  texts: string[];
  /** How many topics to find, or 0 to choose by the number of texts. */
  count: number;
  method: TopicMethod;
}

export interface TrainingJob {
  files: string[];
  /** Whether the files are lines of words between spaces, to be taken as they are. */
  segmented: boolean;
  options: Partial<TrainingOptions>;
  output: string;
  /** A corpus with fewer usable words is refused. */
  fewestWords?: number;
}

interface Signatures {
  /** Loads the segmenter. */
  prepare: { argument: undefined; result: unknown };
  cutIntoWords: { argument: string[]; result: string[][] };
  /** Folds changes into the present model, and reports the rewordings of the added texts. */
  update: { argument: CorpusChanges; result: CorpusReport };
  /** Fits a new model, and reports the rewordings. */
  fit: { argument: FitJob; result: CorpusReport };
  /** The rewordings of some texts, by their ids. */
  rewordingsOf: { argument: number[]; result: Rewording[] };
  /** Writes the last fitted model to the cache. */
  cacheModel: { argument: undefined; result: unknown };
  /** Embeds some of the texts that are new, and reports what the sentence model has found. */
  advanceMeanings: { argument: MeaningJob; result: MeaningReport };
  search: { argument: SearchQuery; result: Hit[] };
  compare: { argument: CompareJob; result: Comparison[] };
  /** What a classifier would see of each pair. */
  signals: { argument: CompareInput[]; result: Signals[] };
  cluster: { argument: ClusterJob; result: Cluster[] };
  /** Trains and saves word vectors. The result is the number of words that got one. */
  trainVectors: { argument: TrainingJob; result: number };
  /** Reads the vectors at a path. The result is the number of words that would be loaded. */
  checkVectors: { argument: string; result: number };
  similarWords: { argument: string; result: Synonym[] };
}

export type Method = keyof Signatures;
export type Argument<Name extends Method> = Signatures[Name]['argument'];
export type Result<Name extends Method> = Signatures[Name]['result'];

interface Params<Name extends Method> {
  argument: Argument<Name>;
  progressToken: number;
}

export function requestType<Name extends Method>(method: Name): RequestType<Params<Name>, Result<Name>, void> {
  return new RequestType(method);
}

/** The first message to the model process. */
export const SETUP = new NotificationType<ModelSetup>('setup');
/** A message for the user, from the model process. */
export const WARNING = new NotificationType<string>('warning');
/** The share of a request that is done, from 0 to 1. */
export const PROGRESS = new ProgressType<number>();
