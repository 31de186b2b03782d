import type { WordVectors } from '../engine/word2vec/word-vectors';
import { type Config, configuredPath } from '../config/config';

/** The word vectors that the config names, if any. */
export async function configuredVectors(config: Config): Promise<WordVectors | undefined> {
  if (!config.vectors) return undefined;
  const path = config.vectors === config.trainedVectors ? config.vectors : configuredPath(config, config.vectors);
  return (await import('./vectors/vector-files')).loadVectors(path, config.maxVectorWords);
}
