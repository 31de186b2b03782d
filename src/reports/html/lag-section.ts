import * as l10n from '@vscode/l10n';
import type { LaggingTranslation } from '../../workspace/translations';
import { labelOf } from '../messages';
import { lagCounts, lagDetails } from '../translation-messages';
import { type Html, html, withRestFolded } from './html';

const MOST_OPEN_PAGES = 10;

function pageDetails(lag: LaggingTranslation): Html {
  const items = lagDetails(lag).map(({ place, message }) => html`<li>${message} <small>${labelOf(place)}</small></li>`);
  const summary = html`<summary>${lag.place.document.path} <small>${lagCounts(lag)}</small></summary>`;
  return html`<details>${summary}<ul>${items}</ul></details>\n`;
}

/** The translated pages that lag behind their sources. */
export function lagSection(lags: readonly LaggingTranslation[]): Html | undefined {
  if (lags.length === 0) return undefined;
  const pages = withRestFolded(lags.map(pageDetails), MOST_OPEN_PAGES, (count) => l10n.t('Further pages: {0}', count));
  return html`<h2>${l10n.t('Translations that lag')}</h2>\n${pages}`;
}
