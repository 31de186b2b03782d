/** The last row of the view, while the sentence model is not in use. */
import * as l10n from '@vscode/l10n';
import { USUAL_DOWNLOAD_MEGABYTES } from '../../../models/sentence/model-files';
import type { Root } from '../../roots/root';
import { type Node, Rank, type RowContent } from './node';

export function meaningOfferNodes(roots: readonly Root[]): Node[] {
  const configs = roots.flatMap(({ workspace }) => workspace?.config ?? []);
  if (configs.some(({ meaning }) => meaning)) return [];
  const namesOtherModel = configs.some(({ model }) => model !== '');
  const row: RowContent = {
    type: 'enableMeaning',
    // The side bar is narrow, and the size must be seen before the click.
    label: namesOtherModel
      ? l10n.t('Find paraphrases')
      : l10n.t('Find paraphrases ({0} MB download)', USUAL_DOWNLOAD_MEGABYTES),
    description: '',
    tooltip: l10n.t('A sentence model finds paraphrases and translations. It runs on this machine.'),
  };
  return [{ id: row.type, rank: Rank.Footer, row: () => row }];
}
