/** The translated pages that lag behind their sources: one row a page, with what it lacks under it. */
import * as l10n from '@vscode/l10n';
import { labelOf } from '../../../reports/messages';
import { describeLag, lagCounts, type LagDetail, lagDetails } from '../../../reports/translation-messages';
import { type LaggingTranslation, laggingTranslations } from '../../../workspace/translations';
import { leafNodes, type Node, parentNodes, Rank, type RowContent } from './node';
import type { ViewedRoot } from './viewed-root';

function rowOfDetail({ root }: ViewedRoot, { place, message }: LagDetail): RowContent {
  return { type: 'lagDetail', label: message, description: labelOf(place), location: root.locationOf(place) };
}

function rowOfPage(viewed: ViewedRoot, lag: LaggingTranslation): RowContent {
  const { path } = lag.place.document;
  const [firstDetail] = lagDetails(lag);
  return {
    type: 'translation',
    label: viewed.shortPathOf(path),
    description: lagCounts(lag),
    tooltip: `${path}\n${describeLag(lag)}`,
    location: viewed.root.locationOf(firstDetail.place),
    counterpart: viewed.root.locationOf(lag.place),
  };
}

export function translationNodes(viewed: ViewedRoot): Node[] {
  const pages = laggingTranslations(viewed.workspace).map((lag) => ({
    id: lag.place.document.path,
    rank: Rank.Other,
    row: () => rowOfPage(viewed, lag),
    children: () => leafNodes(lagDetails(lag), (detail) => rowOfDetail(viewed, detail)),
  }));
  const label = l10n.t('Translations that lag');
  return parentNodes(Rank.Translations, { type: 'translations', label, description: String(pages.length) }, pages);
}
