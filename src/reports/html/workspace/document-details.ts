import type { Finding } from '../../../engine/findings/finding';
import type { Document } from '../../../engine/index/document';
import { formatRate } from '../../numbers';
import { describeWords } from '../../rate-messages';
import { type DocumentRate, documentRate, findingsByDocument, highestRateFirst } from '../../rates';
import { eachLazily, type Html, html } from '../html';
import type { Links } from '../links';
import { SpanList } from '../span-list';
import { findingRow } from './finding-row';

export interface DocumentEntry {
  document: Document;
  findings: readonly Finding[];
  rate: DocumentRate;
}

/** The most duplicated first. */
export function entriesOf(documents: readonly Document[], findings: readonly Finding[]): DocumentEntry[] {
  const entries = Array.from(findingsByDocument(documents, findings), ([document, own]) => ({
    document,
    findings: own,
    rate: documentRate(document, own),
  }));
  return entries.sort((a, b) => highestRateFirst(a.rate, b.rate));
}

/** Every block of the document in order, so that the findings are seen in their place. */
function wholeText({ document, findings }: DocumentEntry, links: Links): Html[] {
  const rows = findings.map((finding) => ({ start: finding.paragraph.start, shown: findingRow(finding, links) }));
  const paragraphs = new SpanList(findings.map(({ paragraph }) => paragraph));
  for (const block of document.format.blocks(document.text)) {
    if (paragraphs.holds(block)) continue;
    const prose = document.prose(block);
    rows.push({
      start: block.start,
      shown: block.kind === 'heading' ? html`<h4>${prose}</h4>` : html`<p>${prose}</p>`,
    });
  }
  return rows.sort((a, b) => a.start - b.start).map(({ shown }) => shown);
}

/** `isWhole` shows all of the text. Otherwise there are only the findings, laid out as they come into view. */
export function documentDetails(entry: DocumentEntry, isWhole: boolean, links: Links): Html {
  const { document, findings, rate } = entry;
  const rows = isWhole ? wholeText(entry, links) : eachLazily(findings, (finding) => findingRow(finding, links));
  const figures = html`<small>${formatRate(rate.rate)} · ${describeWords(rate)}</small>`;
  return html`<h3 id="${links.anchorOfDocument(document)}">${document.path} ${figures}</h3>
<div class="${isWhole ? 'text' : 'lazy'}">${rows}</div>\n`;
}
