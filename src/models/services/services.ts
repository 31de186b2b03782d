import { Corpus } from '../../engine/semantic/corpus';
import { Vocabulary } from '../../engine/semantic/vocabulary';
import { LazySegmenter } from '../lazy-segmenter';
import type { ModelSetup } from '../requests';
import { readUserDictionary } from '../user-dictionary';
import { CachedModelStore } from './cached-model-store';
import { CompareService } from './compare-service';
import { CorpusService } from './corpus-service';
import { MeaningService } from './meaning-service';
import { SearchService } from './search-service';
import { SentenceService } from './sentence-service';
import { TopicService } from './topic-service';
import { VectorService } from './vector-service';
import { WordService } from './word-service';

/** The jobs of the model process. They share one segmenter and one corpus. */
export interface Services {
  words: WordService;
  corpus: CorpusService;
  search: SearchService;
  sentences: SentenceService;
  meaning: MeaningService;
  topics: TopicService;
  vectors: VectorService;
  compare: CompareService;
}

export function createServices(setup: ModelSetup, warn: (message: string) => void): Services {
  const { config, targets, avoidJieba } = setup;
  const segmenter = new LazySegmenter(readUserDictionary(config), avoidJieba, warn);
  const corpus = new Corpus(new Vocabulary(segmenter, config.stopWords), config.lsaDimensions);
  // A corpus that is read from no files has no name to be cached under.
  const store = targets.length > 0 ? new CachedModelStore(setup, segmenter, warn) : undefined;
  const topics = new TopicService(corpus, config);
  const vectors = new VectorService(segmenter, config, warn);
  const sentences = new SentenceService(config, warn);
  return {
    words: new WordService(segmenter),
    corpus: new CorpusService(corpus, store),
    search: new SearchService(corpus, sentences),
    sentences,
    meaning: new MeaningService(sentences, config),
    topics,
    vectors,
    compare: new CompareService(corpus, config, topics, vectors, sentences),
  };
}
