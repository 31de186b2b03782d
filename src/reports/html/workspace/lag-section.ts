import * as l10n from '@vscode/l10n';
import type { LaggingTranslation } from '../../../workspace/translations';
import { lagCounts, lagDetails } from '../../translation-messages';
import { type Html, html, withRestFolded } from '../html';
import type { Links } from '../links';
import type { Section } from '../parts';

const MOST_OPEN_PAGES = 10;

function pageDetails(lag: LaggingTranslation, links: Links): Html {
  const items = lagDetails(lag).map(
    ({ place, message }) => html`<li>${message} <small>${links.toPlace(place)}</small></li>`,
  );
  const summary = html`<summary>${lag.place.document.path} <small>${lagCounts(lag)}</small></summary>`;
  return html`<details>${summary}<ul>${items}</ul></details>\n`;
}

/** The translated pages that lag behind their sources. */
export function lagSection(lags: readonly LaggingTranslation[], links: Links): Section | undefined {
  if (lags.length === 0) return undefined;
  const details = lags.map((lag) => pageDetails(lag, links));
  const content = withRestFolded(details, MOST_OPEN_PAGES, (count) => l10n.t('Further pages: {0}', count));
  return { anchor: 'lagging', title: l10n.t('Translations that lag'), content };
}
