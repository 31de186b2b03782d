import { accessSync, constants, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import type { Synonym, WordVectors } from '../../engine/word2vec/word-vectors';
import { configuredPath, loadConfig } from '../../config/config';
import { InputError, reasonOf } from '../../platform/errors';
import { Listing } from '../../documents/listing';
import { realPath } from '../../platform/paths';
import { named } from '../../documents/read-text';
import { refuseToOverwrite } from '../overwriting';
import { ModelClient } from '../../models/model-client';
import { createWorkspace } from '../../workspace/open-workspace';
import { trainingOptions } from '../../models/vectors/training';
import { loadVectors } from '../../models/vectors/vector-files';
import type { QueryFlags, TrainFlags } from '../commands/vectors';
import { counted, notice, print, printable, withProgress } from '../terminal';

export async function train(
  paths: string[],
  { output, segmented = false, epochs, threads, ...rest }: TrainFlags,
): Promise<void> {
  const options = trainingOptions({ ...rest, maxIter: epochs, numPartitions: threads });
  const workspace = await createWorkspace(paths);
  const target = realPath(resolve(output));
  const listing = new Listing(
    workspace.targets.filter((path) => statSync(path).isDirectory()),
    workspace.config,
  );
  const files = [...workspace.targets.filter((path) => !listing.folders.has(path)), ...[...listing.files].sort()];
  for (const [path, reason] of listing.skipped) notice(`skipped ${workspace.pathOf(path)}: ${reason}`);
  // Better now than after an hour of training.
  refuseToOverwrite(output, { inputs: files, isEarlierOutput: (opening) => /^\d+ \d+\r?\n/.test(opening) });
  named(output, () => {
    accessSync(dirname(target), constants.W_OK);
  });

  const model = new ModelClient(workspace, { warn: notice });
  const words = await withProgress('Training', (onProgress) =>
    model.call(
      'trainVectors',
      { files, segmented, options, output: target },
      { onProgress: (done) => onProgress?.(Math.round(done * 100), 100) },
    ),
  ).finally(model.dispose.bind(model));
  notice(`Wrote vectors for ${counted(words, 'word')} to ${output}.`);
}

export async function vectorsFor({ vectors, maxWords }: QueryFlags): Promise<WordVectors> {
  const config = await loadConfig(resolve('.'));
  if (vectors === undefined && !config.vectors)
    throw new InputError('Name a file of vectors with --vectors, or as "vectors" in .duplens.json.');
  return loadVectors(vectors ?? configuredPath(config, config.vectors), maxWords ?? config.maxVectorWords);
}

export async function query(flags: QueryFlags, ask: (vectors: WordVectors) => Synonym[]): Promise<void> {
  const vectors = await vectorsFor(flags);
  let found: Synonym[];
  try {
    found = ask(vectors);
  } catch (error) {
    throw new InputError(reasonOf(error));
  }
  await print(
    flags.format === 'json'
      ? JSON.stringify(found)
      : found.map(({ word, similarity }) => `${similarity.toFixed(3)}  ${printable(word)}`).join('\n'),
  );
}
