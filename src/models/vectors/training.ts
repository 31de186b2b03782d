import * as l10n from '@vscode/l10n';
import { TrainedModel, type TrainingOptions } from '../../engine/word2vec/trained-model';
import type { WordVectors } from '../../engine/word2vec/word-vectors';
import { InputError } from '../../platform/errors';
import { type TaskOptions, TimeSlices } from '../../platform/time-slices';
import { kernelModule } from './kernel-module';
import { Spool } from './spool';
import { NO_ROW, type SharedWork } from './trainer-job';
import { runTrainerThreads } from './trainer-threads';
import { trainingOptions } from './training-options';

export type Sentences = Iterable<readonly string[]> | AsyncIterable<readonly string[]>;

/** A small corpus still needs many chunks, since the step size falls from one to the next. */
const WANTED_CHUNKS = 500;
const SMALLEST_CHUNK = 500;
const LARGEST_CHUNK = 20_000;
/** A training that diverges spoils the commonest words first, so only these many are looked at. */
const WORDS_CHECKED_FOR_DIVERGENCE = 100;

/** The words that are common enough to get a vector. */
interface KeptWords {
  /** Their ids in the spool, the commonest first. A word's place here is its row in the model. */
  ids: number[];
  occurrences: number;
}

async function fillSpool(spool: Spool, sentences: Sentences, signal: AbortSignal | undefined): Promise<void> {
  const slices = new TimeSlices();
  for await (const sentence of sentences) {
    spool.add(sentence);
    if (slices.isSpent) await slices.next();
    signal?.throwIfAborted();
  }
  spool.finish();
}

/** Refuses a corpus that has too few of them. */
function chooseWords({ counts }: Spool, minCount: number, fewestWords: number): KeptWords {
  const ids = [...counts.keys()].filter((id) => counts[id] >= minCount).sort((a, b) => counts[b] - counts[a]);
  const occurrences = ids.reduce((sum, id) => sum + counts[id], 0);
  if (occurrences < fewestWords) {
    throw new InputError(
      l10n.t(
        'The documents are too small to learn from: they have {0} usable words, and {1} are needed. {2}',
        occurrences,
        fewestWords,
        l10n.t('Load published vectors instead.'),
      ),
    );
  }
  if (ids.length < 2) {
    throw new InputError(
      l10n.t('The corpus is too small to learn from: fewer than two words occur {0} times.', minCount),
    );
  }
  return { ids, occurrences };
}

/** The subsampling of words that occur more than `threshold` times, as the word2vec tool computes it. */
function keepChance(count: number, threshold: number): number {
  return threshold > 0 ? Math.sqrt(threshold / count) + threshold / count : 1;
}

function planWork(spool: Spool, kept: KeptWords, options: TrainingOptions): SharedWork {
  const rows = new Int32Array(spool.words.length).fill(NO_ROW);
  for (const [row, id] of kept.ids.entries()) rows[id] = row;
  const threshold = options.sample * kept.occurrences;
  const wantedChunkSize = Math.ceil(spool.length / WANTED_CHUNKS);
  const chunkSize = Math.min(Math.max(wantedChunkSize, SMALLEST_CHUNK), LARGEST_CHUNK);
  return {
    options,
    spoolDescriptor: spool.descriptor,
    chunkSize,
    chunkCount: Math.ceil(spool.length / chunkSize),
    rows,
    keepChances: Float32Array.from(spool.counts, (count) => keepChance(count, threshold)),
    chunksTaken: new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT)),
  };
}

function hasDiverged(vectors: WordVectors): boolean {
  const mean = vectors.transform(vectors.words.slice(0, WORDS_CHECKED_FOR_DIVERGENCE));
  return !mean.every(Number.isFinite);
}

/** Trains word vectors. The sentences are read once. A corpus of fewer than `fewestWords` is refused. */
export async function trainVectors(
  sentences: Sentences,
  given: Partial<TrainingOptions> = {},
  task: TaskOptions = {},
  fewestWords = 0,
): Promise<WordVectors> {
  const options = trainingOptions(given);
  const spool = new Spool();
  try {
    await fillSpool(spool, sentences, task.signal);
    const kept = chooseWords(spool, options.minCount, fewestWords);
    const words = kept.ids.map((id) => spool.words[id]);
    const counts = kept.ids.map((id) => spool.counts[id]);
    const table = options.components ? await import('../../engine/word2vec/components') : undefined;
    const model = new TrainedModel(kernelModule(), { words, counts }, options, table?.partsOfCharacters());
    await runTrainerThreads(model, planWork(spool, kept, options), task);

    const vectors = model.vectors();
    if (hasDiverged(vectors)) throw new InputError(l10n.t('The training diverged. Use a smaller step size.'));
    return vectors;
  } finally {
    spool.close();
  }
}
