import * as l10n from '@vscode/l10n';
import type { Finding } from '../../engine/findings/finding';
import type { Document } from '../../engine/index/document';
import { formatRate } from '../numbers';
import type { DocumentRate } from '../rates';
import { findingRow } from './finding-row';
import { type Html, html } from './html';

export interface DocumentEntry {
  anchor: string;
  document: Document;
  findings: readonly Finding[];
  rate: DocumentRate;
}

/** Every block of the document in order, so that the findings are seen in their place. */
function wholeText({ document, findings }: DocumentEntry): Html[] {
  const byStart = new Map(findings.map((finding) => [finding.paragraph.start, finding]));
  return document.format.blocks(document.text).map((block) => {
    const finding = byStart.get(block.start);
    if (finding) return findingRow(finding);
    return block.kind === 'heading'
      ? html`<div class="row"><h3>${document.prose(block)}</h3></div>`
      : html`<div class="row"><p>${document.prose(block)}</p></div>`;
  });
}

function summaryOf({ path, rate, words, duplicatedWords }: DocumentRate): Html {
  const counts = l10n.t('{0} of {1} words', Math.round(duplicatedWords), Math.round(words));
  return html`<summary><b>${formatRate(rate)}</b> ${path} <small>${counts}</small></summary>`;
}

function sourcesNote({ sources }: DocumentRate): Html | undefined {
  if (sources.length === 0) return undefined;
  const list = sources.map(({ path, rate }) => `${path} ${formatRate(rate)}`).join('; ');
  return html`<p class="note">${l10n.t('Sources: {0}', list)}</p>`;
}

/** `isWhole` shows all of the text, open. Otherwise there are only the findings, folded. */
export function documentDetails(entry: DocumentEntry, isWhole: boolean): Html {
  const { anchor, findings, rate } = entry;
  const rows = isWhole ? wholeText(entry) : findings.map(findingRow);
  return html`<details id="${anchor}"${isWhole && html` open`}>${summaryOf(rate)}
${sourcesNote(rate)}
${rows}</details>\n`;
}
