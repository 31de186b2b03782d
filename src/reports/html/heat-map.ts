import * as l10n from '@vscode/l10n';
import { formatRate, wordsBySource } from '../rates';
import type { Section } from './document-section';
import { type Html, html } from './html';

const MOST_DOCUMENTS = 25;
const SHADES = 5;

/** For the documents with the most duplicated text: the share of each that stands in each source. */
export function heatMap(sections: readonly Section[]): Html | undefined {
  const rows = sections
    .filter(({ findings }) => findings.length > 0)
    .sort((a, b) => b.rate.duplicatedWords - a.rate.duplicatedWords)
    .slice(0, MOST_DOCUMENTS)
    .map((section) => ({ ...section, sources: wordsBySource(section.findings) }));
  const totals = new Map<string, number>();
  for (const { sources } of rows)
    for (const [path, words] of sources) totals.set(path, (totals.get(path) ?? 0) + words);
  const columns = [...totals]
    .sort((a, b) => b[1] - a[1])
    .slice(0, MOST_DOCUMENTS)
    .map(([path]) => path);
  const cell = (share: number, title: string): Html =>
    share > 0
      ? html`<td class="h${Math.ceil(Math.sqrt(Math.min(share, 1)) * SHADES)}" title="${title}: ${formatRate(share)}">${Math.round(share * 100)}</td>`
      : html`<td></td>`;
  if (rows.length === 0) return undefined;
  return html`<h2>${l10n.t('Where the text is repeated')}</h2>
<p class="note">${l10n.t('Each cell is the percentage of the document on the left that also stands in the numbered source.')}</p>
<div class="map"><table><thead><tr><td></td>${columns.map((path, i) => html`<th scope="col" title="${path}">${i + 1}</th>`)}</tr></thead><tbody>
${rows.map(({ id, rate, sources }) => html`<tr><th scope="row"><a href="#${id}">${rate.path}</a></th>${columns.map((path) => cell((sources.get(path) ?? 0) / rate.words, path))}</tr>`)}
</tbody></table></div>
<p class="note">${columns.map((path, i) => html`<b>${i + 1}</b>&nbsp;${path} &ensp;`)}</p>`;
}
