/** Every party against every other, in one order for rows and columns. */
import { type Html, html } from '../html/html';
import { shadeOf } from '../html/parts';
import { cellFigure, shownRate } from './messages';
import type { Submission } from './sharing';

/** Up to so many parties, paper has room for longer names. */
const FEW_PARTIES = 20;

/** Gives the id of a pair's section, if it has one. */
export type AnchorFinder = (a: Submission, b: Submission) => string | undefined;

function cell(row: Submission, column: Submission, anchorOf: AnchorFinder): Html {
  if (row === column) return html`<td class="same"></td>`;
  const rate = row.rateIn(column);
  if (rate === undefined) return html`<td class="unknown">?</td>`;
  if (rate === 0) return html`<td class="none">0</td>`;
  const title = `${row.party.name} → ${column.party.name}: ${shownRate(rate)}`;
  const anchor = anchorOf(row, column);
  const figure = anchor ? html`<a href="#${anchor}">${cellFigure(rate)}</a>` : cellFigure(rate);
  return html`<td class="${shadeOf(rate)}" title="${title}">${figure}</td>`;
}

export function matrixTable(submissions: readonly Submission[], anchorOf: AnchorFinder): Html {
  const headings = submissions.map(({ party }, i) => html`<th scope="col" title="${party.name}">${i + 1}</th>`);
  const rows = submissions.map((row, i) => {
    const heading = html`<th scope="row" title="${row.party.name}"><b>${i + 1}</b> ${row.party.name}</th>`;
    return html`<tr>${heading}${submissions.map((column) => cell(row, column, anchorOf))}</tr>\n`;
  });
  const { length } = submissions;
  return html`<div class="matrix${length <= FEW_PARTIES && ' few'}" style="--parties: ${length}"><table>
<thead><tr><td></td>${headings}</tr></thead><tbody>\n${rows}</tbody></table></div>`;
}
