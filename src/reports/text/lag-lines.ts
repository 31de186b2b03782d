/** The translated pages of a text report that lag behind their sources. */
import * as l10n from '@vscode/l10n';
import { printableLine } from '../../engine/text/printable';
import type { LaggingTranslation } from '../../workspace/translations';
import { describeLag, lagDetails } from '../translation-messages';
import { andMore, cutOffNote, firstOf, type Lines } from './limit';
import type { TextStyle } from './style';

/** Unless everything is asked for: the most pages, which must not bury the duplicates, and details for each. */
const MOST_PAGES = 10;
const MOST_DETAILS = 3;

function pageLines(lag: LaggingTranslation, showsAll: boolean, style: TextStyle): Lines {
  const details = lagDetails(lag);
  const shown = showsAll ? details : details.slice(0, MOST_DETAILS);
  const lines = [
    `  ${style.link(lag.place)}  ${printableLine(describeLag(lag))}`,
    ...shown.map(({ place, message }) => `      ${style.link(place)}  ${style.dim(printableLine(message))}`),
  ];
  const hidden = details.length - shown.length;
  if (hidden > 0) lines.push(style.dim(`      ${andMore(hidden, 'more place')}`));
  return lines;
}

export function lagLines(lags: readonly LaggingTranslation[], limit: number, style: TextStyle): Lines {
  if (lags.length === 0) return [];
  const shown = firstOf(lags, Math.min(limit, MOST_PAGES));
  return [
    l10n.t('{0}, by the words that they lack', style.title(l10n.t('Translations that lag'))),
    ...shown.flatMap((lag) => pageLines(lag, limit === 0, style)),
    ...cutOffNote(lags.length - shown.length, 'more page'),
  ];
}
