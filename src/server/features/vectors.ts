import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import * as l10n from '@vscode/l10n';
import { SIMILAR_WORDS_REQUEST, type SimilarWord, TRAIN_REQUEST, type TrainParams } from '../../protocol/messages';
import { ModelClient } from '../../models/model-client';
import type { Context } from '../context';
import { fileOfUri } from '../locations';
import { withProgress } from '../progress';

/** With less text than this, which words are near each other is mostly chance. */
const FEWEST_WORDS = 50_000;
/** A workspace is small for word2vec, so it is read many times, and its words learn from their characters too. */
const FOR_A_WORKSPACE = { maxIter: 10, sample: 1e-3, subwords: true };

export function addVectors({ connection, roots }: Context): void {
  connection.onRequest(TRAIN_REQUEST, async ({ uri = '', output }: TrainParams): Promise<number | null> => {
    const { workspace } = await roots.ready(fileOfUri(uri));
    // A process of its own, which a rescan does not end.
    const model = new ModelClient(workspace, { warn: connection.console.warn.bind(connection.console) });
    const job = {
      files: [...workspace.listing.files].sort(),
      segmented: false,
      options: FOR_A_WORKSPACE,
      output,
      fewestWords: FEWEST_WORDS,
    };
    mkdirSync(dirname(output), { recursive: true });
    return (
      (await withProgress(connection, l10n.t('DupLens: training word vectors'), (task) =>
        model.call('trainVectors', job, task),
      ).finally(model.dispose.bind(model))) ?? null
    );
  });

  connection.onRequest(
    SIMILAR_WORDS_REQUEST,
    async ({ word, uri = '' }: { word: string; uri?: string }): Promise<SimilarWord[] | null> => {
      const { workspace, model } = await roots.ready(fileOfUri(uri));
      return workspace.config.vectors ? model.call('similarWords', word) : null;
    },
  );
}
