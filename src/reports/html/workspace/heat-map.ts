/** One square table, with the same documents in the same order down and across. */
import * as l10n from '@vscode/l10n';
import { wordsBySource } from '../../../engine/findings/source-shares';
import { comparePaths } from '../../../engine/index/document';
import { formatRate } from '../../numbers';
import { type Html, html } from '../html';
import { type Links, linkTo } from '../links';
import { note, type Section, shadeOf } from '../parts';
import type { DocumentEntry } from './document-details';

/** So many columns fit the width of a sheet of A4. */
const MOST_DOCUMENTS = 24;

function wordsFrom({ document }: DocumentEntry, borrower: DocumentEntry | undefined): number {
  return borrower?.rate.sources.find(({ path }) => path === document.path)?.words ?? 0;
}

/** The documents of the pairs that share most. Those of a pair stand together, where they can. */
function inClosestPairs(entries: readonly DocumentEntry[]): DocumentEntry[] {
  const byPath = new Map(entries.map((entry) => [entry.document.path, entry]));
  const pairs = entries.flatMap((entry) =>
    entry.rate.sources.map(({ path, words }) => {
      const source = byPath.get(path);
      // The lesser side counts, or one sentence that a long page repeats would tie it to every page that has it once.
      return { entry, source, words: Math.min(words, wordsFrom(entry, source)) };
    }),
  );
  const chosen = new Set<DocumentEntry>();
  for (const { entry, source } of pairs.sort((a, b) => b.words - a.words)) {
    if (!source || source === entry) continue;
    const added = [entry, source].filter((each) => !chosen.has(each));
    if (chosen.size + added.length > MOST_DOCUMENTS) break;
    for (const each of added) chosen.add(each);
  }
  return [...chosen];
}

function tableRow(row: DocumentEntry, shown: readonly DocumentEntry[], links: Links): Html {
  const { document, findings } = row;
  const sharedWords = wordsBySource(findings);
  const cells = shown.map((column) => {
    if (column === row) return html`<td class="same"></td>`;
    const { path } = column.document;
    const share = (sharedWords.get(path) ?? 0) / document.words;
    if (!share) return html`<td></td>`;
    const first = findings.find(({ matches }) => matches.some(({ place }) => place.document === column.document));
    const anchor = first ? links.anchorOfFinding(first) : links.anchorOfDocument(document);
    const figure = linkTo(anchor, Math.round(share * 100) || '<1');
    return html`<td class="${shadeOf(share)}" title="${path}: ${formatRate(share)}">${figure}</td>`;
  });
  const heading = html`<th scope="row"><b>${shown.indexOf(row) + 1}</b> ${links.toDocument(document)}</th>`;
  return html`<tr>${heading}${cells}</tr>\n`;
}

export function heatMap(entries: readonly DocumentEntry[], links: Links): Section | undefined {
  const inPairs = inClosestPairs(entries);
  if (inPairs.length === 0) return undefined;
  const showsAll = entries.length <= MOST_DOCUMENTS;
  const shown = showsAll ? entries.toSorted((a, b) => comparePaths(a.document.path, b.document.path)) : inPairs;
  const explanation = l10n.t("Each cell is the percentage of the row's document that also stands in the column's.");
  const extent = !showsAll && l10n.t('These are the {0} documents of the pairs that share most.', shown.length);
  const headings = shown.map(({ document }, i) => html`<th scope="col" title="${document.path}">${i + 1}</th>`);
  const content = html`${note(html`${explanation} ${extent}`)}
<div class="map"><table><thead><tr><td></td>${headings}</tr></thead><tbody>
${shown.map((row) => tableRow(row, shown, links))}</tbody></table></div>`;
  return { anchor: 'map', title: l10n.t('Where the text is repeated'), content };
}
