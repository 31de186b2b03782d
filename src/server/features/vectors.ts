import * as l10n from '@vscode/l10n';
import { CHECK_VECTORS_REQUEST, SIMILAR_WORDS_REQUEST, TRAIN_REQUEST } from '../../protocol/messages';
import type { Context } from '../context';
import { withProgress } from '../progress';
import { withSeparateModel } from '../separate-model';

/** With less text than this, which words are near each other is mostly chance. */
const FEWEST_WORDS = 50_000;
/** A workspace is small for word2vec, so it is read many times, and its words learn from their characters too. */
const TRAINING_OPTIONS = { maxIter: 10, sample: 1e-3, subwords: true };

export function addVectors({ connection, roots }: Context): void {
  connection.onRequest(TRAIN_REQUEST, async ({ uri, output }) => {
    const { workspace } = await roots.ready(uri);
    const files = [...workspace.listing.files].sort();
    const job = { files, segmented: false, options: TRAINING_OPTIONS, output, fewestWords: FEWEST_WORDS };
    return withProgress(connection, l10n.t('DupLens: training word vectors'), (task) =>
      withSeparateModel(connection, workspace, (model) => model.call('trainVectors', job, task)),
    );
  });

  connection.onRequest(CHECK_VECTORS_REQUEST, async ({ uri, file }) => {
    const { workspace } = await roots.ready(uri);
    return withSeparateModel(connection, workspace, (model) => model.call('checkVectors', file));
  });

  connection.onRequest(SIMILAR_WORDS_REQUEST, async ({ uri, word }) => {
    const { workspace, model } = await roots.ready(uri);
    return workspace.config.vectors ? model.call('similarWords', word) : null;
  });
}
