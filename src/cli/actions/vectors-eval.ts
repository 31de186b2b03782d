import { basename } from 'node:path';
import * as l10n from '@vscode/l10n';
import {
  evaluateAnalogies,
  evaluateSentiment,
  evaluateSimilarity,
  evaluateTagging,
  type Figure,
  type Labelled,
} from '../../engine/word2vec/evaluation';
import type { WordVectors } from '../../engine/word2vec/word-vectors';
import { ModelClient } from '../../models/model-client';
import { InputError } from '../../platform/errors';
import { figureTable } from '../../reports/text/evaluation-text';
import { createWorkspace } from '../../workspace/open-workspace';
import { readAnalogies, readRatings, readReviews, readTokens, type Review } from '../labelled-files';
import { notice, print } from '../terminal';
import { type VectorsFlags, vectorsFor } from './vectors-query';

export interface EvalFlags extends VectorsFlags {
  similarity?: string[];
  analogy?: string;
  /** A training file and a test file. */
  sentiment?: string[];
  /** A training file and a test file. */
  tagging?: string[];
}

function checkFlags({ similarity, analogy, sentiment, tagging }: EvalFlags): void {
  if (!similarity && !analogy && !sentiment && !tagging) {
    throw new InputError(l10n.t('Give at least one of --similarity, --analogy, --sentiment and --tagging.'));
  }
  if ([sentiment, tagging].some((paths) => paths && paths.length !== 2)) {
    throw new InputError(l10n.t('--sentiment and --tagging each take a training file and a test file.'));
  }
}

async function cutIntoWords(model: ModelClient, reviews: readonly Review[]): Promise<Labelled[]> {
  const texts = reviews.map(({ text }) => text);
  const wordLists = await model.call('cutIntoWords', texts);
  return reviews.map(({ label }, i) => ({ words: wordLists[i], label }));
}

async function sentimentFigure(vectors: WordVectors, [trainingPath, testPath]: string[]): Promise<Figure> {
  const trainingReviews = readReviews(trainingPath);
  const testReviews = readReviews(testPath);
  const model = new ModelClient(await createWorkspace([]), { warn: notice });
  try {
    const training = await cutIntoWords(model, trainingReviews);
    const test = await cutIntoWords(model, testReviews);
    return evaluateSentiment(vectors, basename(testPath), training, test);
  } finally {
    model.dispose();
  }
}

function taggingFigure(vectors: WordVectors, [trainingPath, testPath]: string[]): Figure {
  return evaluateTagging(vectors, basename(testPath), readTokens(trainingPath), readTokens(testPath));
}

export async function evaluate(flags: EvalFlags): Promise<void> {
  checkFlags(flags);
  const { similarity = [], analogy, sentiment, tagging } = flags;
  const vectors = await vectorsFor(flags);
  const figures = similarity.map((path) => evaluateSimilarity(vectors, basename(path), readRatings(path)));
  if (analogy) figures.push(...evaluateAnalogies(vectors, readAnalogies(analogy)));
  if (sentiment) figures.push(await sentimentFigure(vectors, sentiment));
  if (tagging) figures.push(taggingFigure(vectors, tagging));
  await print(flags.format === 'json' ? JSON.stringify(figures) : figureTable(figures));
}
