import { accessSync, constants, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import * as l10n from '@vscode/l10n';
import { Listing } from '../../documents/listing';
import { named } from '../../documents/read-text';
import { skippedLines } from '../../documents/skipped-lines';
import { ModelClient } from '../../models/model-client';
import { trainingOptions } from '../../models/vectors/training-options';
import { realPath } from '../../platform/paths';
import { counted } from '../../reports/numbers';
import { createWorkspace } from '../../workspace/open-workspace';
import type { Workspace } from '../../workspace/workspace';
import { refuseToOverwrite } from '../overwriting';
import { withPercentProgress } from '../progress';
import { notice } from '../terminal';

/** The other flags have the names of training options, and are passed on as they are. */
export interface TrainFlags {
  output: string;
  segmented?: boolean;
  epochs?: number;
  threads?: number;
  encoding?: string;
}

/** A word2vec file opens with the number of its words and of their dimensions. */
const WORD2VEC_HEADER = /^\d+ \d+\r?\n/;

/** The files that were named, and then those in the named folders. */
function corpusFiles(workspace: Workspace): string[] {
  const folders = workspace.targets.filter((path) => statSync(path).isDirectory());
  const listing = new Listing(folders, workspace.config);
  const skipped = Array.from(listing.skipped, ([file, reason]) => ({ path: workspace.pathOf(file), reason }));
  for (const { text } of skippedLines(skipped)) notice(l10n.t('skipped {0}', text));
  const namedFiles = workspace.targets.filter((path) => !listing.folders.has(path));
  return [...namedFiles, ...[...listing.files].sort()];
}

export async function train(paths: string[], flags: TrainFlags): Promise<void> {
  const { output, segmented = false, epochs, threads, encoding, ...otherOptions } = flags;
  const options = trainingOptions({ ...otherOptions, maxIter: epochs, numPartitions: threads });
  const workspace = await createWorkspace(paths, { overrides: { encoding } });
  const target = realPath(resolve(output));
  const files = corpusFiles(workspace);

  // Training can take an hour, so the output is checked before it starts.
  refuseToOverwrite(output, { inputs: files, isEarlierOutput: (opening) => WORD2VEC_HEADER.test(opening) });
  named(output, () => {
    accessSync(dirname(target), constants.W_OK);
  });

  const model = new ModelClient(workspace, { warn: notice });
  try {
    const wordCount = await withPercentProgress(l10n.t('Training'), (task) =>
      model.call('trainVectors', { files, segmented, options, output: target }, task),
    );
    notice(l10n.t('Wrote vectors for {0} to {1}.', counted(wordCount, 'word'), output));
  } finally {
    model.dispose();
  }
}
