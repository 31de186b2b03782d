import { resolve } from 'node:path';
import * as l10n from '@vscode/l10n';
import { configuredPath, loadConfig } from '../../config/config';
import type { Synonym, WordVectors } from '../../engine/word2vec/word-vectors';
import { printableLine } from '../../engine/text/printable';
import { loadVectors } from '../../models/vectors/vector-files';
import { InputError, reasonOf } from '../../platform/errors';
import type { FormatFlags } from '../flags';
import { notice, print } from '../terminal';

export interface VectorsFlags extends FormatFlags {
  vectors?: string;
  maxWords?: number;
}

export interface QueryFlags extends VectorsFlags {
  limit: number;
}

/** The vectors that the flag names, or else the config. */
export async function vectorsFor({ vectors, maxWords }: VectorsFlags): Promise<WordVectors> {
  const config = await loadConfig(resolve('.'));
  if (vectors === undefined && !config.vectors) {
    throw new InputError(l10n.t('Name a file of vectors with --vectors, or as "vectors" in .duplens.json.'));
  }
  const file = vectors ?? configuredPath(config, config.vectors);
  return loadVectors(file, maxWords ?? config.maxVectorWords);
}

async function printNearest(flags: QueryFlags, find: (vectors: WordVectors) => Synonym[]): Promise<void> {
  const vectors = await vectorsFor(flags);
  let nearest: Synonym[];
  try {
    nearest = find(vectors);
  } catch (error) {
    // A word that the vectors lack is a fault of the input.
    throw new InputError(reasonOf(error));
  }
  if (nearest.some(({ guessed }) => guessed)) {
    notice(l10n.t('The vectors have never seen a word of this query, so these are only a guess from its parts.'));
  }
  const lines = nearest.map(({ word, similarity }) => `${similarity.toFixed(3)}  ${printableLine(word)}`);
  await print(flags.format === 'json' ? JSON.stringify(nearest) : lines.join('\n'));
}

export function similar(word: string, flags: QueryFlags): Promise<void> {
  return printNearest(flags, (vectors) => vectors.findSynonyms(word, flags.limit));
}

/** A is to B as C is to what? */
export function analogy(a: string, b: string, c: string, flags: QueryFlags): Promise<void> {
  return printNearest(flags, (vectors) => vectors.analogy(a, b, c, flags.limit));
}
