import * as l10n from '@vscode/l10n';
import { wordsBySource } from '../../engine/findings/source-shares';
import { formatRate } from '../numbers';
import type { DocumentEntry } from './document-details';
import { type Html, html } from './html';

/** The most rows, and the most columns. */
const MOST_DOCUMENTS = 25;
/** The style sheet has the classes `h1` to `h5`. */
const SHADES = 5;

interface Row extends DocumentEntry {
  sharedWords: Map<string, number>;
}

function mostDuplicated(entries: readonly DocumentEntry[]): Row[] {
  return entries
    .filter(({ findings }) => findings.length > 0)
    .sort((a, b) => b.rate.duplicatedWords - a.rate.duplicatedWords)
    .slice(0, MOST_DOCUMENTS)
    .map((entry) => ({ ...entry, sharedWords: wordsBySource(entry.findings) }));
}

/** The paths of the sources that the rows share most with. */
function mainSources(rows: readonly Row[]): string[] {
  const totals = new Map<string, number>();
  for (const { sharedWords } of rows) {
    for (const [path, words] of sharedWords) totals.set(path, (totals.get(path) ?? 0) + words);
  }
  const largestFirst = [...totals].sort(([, a], [, b]) => b - a);
  return largestFirst.slice(0, MOST_DOCUMENTS).map(([path]) => path);
}

function cell({ rate, sharedWords }: Row, source: string): Html {
  const words = sharedWords.get(source) ?? 0;
  if (words === 0) return html`<td></td>`;
  const share = words / rate.words;
  // The square root spreads the small shares, which are the common ones, over more shades.
  const shade = Math.ceil(Math.sqrt(Math.min(share, 1)) * SHADES);
  return html`<td class="h${shade}" title="${source}: ${formatRate(share)}">${Math.round(share * 100)}</td>`;
}

function tableRow(row: Row, sources: readonly string[]): Html {
  const heading = html`<th scope="row"><a href="#${row.anchor}">${row.rate.path}</a></th>`;
  return html`<tr>${heading}${sources.map((source) => cell(row, source))}</tr>`;
}

/** For the documents with the most duplicated text: the share of each that stands in each source. */
export function heatMap(entries: readonly DocumentEntry[]): Html | undefined {
  const rows = mostDuplicated(entries);
  if (rows.length === 0) return undefined;
  const sources = mainSources(rows);
  const explanation = l10n.t(
    'Each cell is the percentage of the document on the left that also stands in the numbered source.',
  );
  const headings = sources.map((path, i) => html`<th scope="col" title="${path}">${i + 1}</th>`);
  const legend = sources.map((path, i) => html`<b>${i + 1}</b>&nbsp;${path} &ensp;`);
  return html`<h2>${l10n.t('Where the text is repeated')}</h2>
<p class="note">${explanation}</p>
<div class="map"><table><thead><tr><td></td>${headings}</tr></thead><tbody>
${rows.map((row) => tableRow(row, sources))}
</tbody></table></div>
<p class="note">${legend}</p>`;
}
