/** A report as one page, with no script and nothing to fetch. */
import * as l10n from '@vscode/l10n';
import type { Finding } from '../../engine/findings/finding';
import { outOfSyncMessage, labelOf } from '../messages';
import { documentRate, findingsByDocument, formatRate, wordsOf } from '../rates';
import { reportedDocuments, summarise } from '../report';
import type { Workspace } from '../../workspace/workspace';
import { documentSection } from './document-section';
import { heatMap } from './heat-map';
import { type Html, html } from './html';
import { STYLE } from './style';

/** Up to this many words, which is several theses, the documents are shown in full. */
const MOST_WORDS_IN_FULL = 200_000;
const MOST_DOCUMENTS_IN_FULL = 20;

function list(title: string, items: readonly string[]): Html | false {
  return (
    items.length > 0 &&
    html`<div class="skipped"><b>${title}</b><ul>${items.map((item) => html`<li>${item}</li>`)}</ul></div>`
  );
}

export function htmlReport(workspace: Workspace, findings: readonly Finding[]): string {
  const documents = reportedDocuments(workspace);
  const { files, paragraphs, duplicated, conflicts, rate } = summarise(workspace, findings);
  const sections = [...findingsByDocument(documents, findings)]
    .map(([document, own], i) => ({ id: `d${i}`, document, findings: own, rate: documentRate(document, own) }))
    .sort((a, b) => b.rate.rate - a.rate.rate || b.rate.words - a.rate.words);
  const isWhole = files <= MOST_DOCUMENTS_IN_FULL && wordsOf(documents) <= MOST_WORDS_IN_FULL;
  const figures = [
    [formatRate(rate), l10n.t('duplication rate')],
    [`${duplicated} / ${paragraphs}`, l10n.t('paragraphs duplicated')],
    [conflicts, l10n.t('in conflict')],
    [files, l10n.t('documents checked')],
  ];
  const library = workspace.library.map((path) => workspace.pathOf(path) || '.').join(', ');
  return html`<!DOCTYPE html>
<!-- duplens-disable-file -->
<html><head><meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${l10n.t('DupLens report')}</title><style>${STYLE}</style></head><body>
<h1>${l10n.t('DupLens report')}</h1>
<div class="figures">${figures.map(([value, label]) => html`<div><b>${value}</b>${label}</div>`)}</div>
<p class="note">${library && l10n.t('Checked against {0} alone.', library)}
${l10n.t('A rate is the duplicated share of the words in paragraphs of at least {0} words. Headings, code and bibliographies do not count, and two Chinese characters are one word.', workspace.config.minLength)}</p>
${list(
  l10n.t('Skipped files'),
  workspace.skipped().map(({ path, reason }) => `${path}: ${reason}`),
)}
${list(
  l10n.t('Out of sync'),
  workspace
    .outOfSync()
    .map((outOfSyncCopy) => `${labelOf(outOfSyncCopy.paragraph)}: ${outOfSyncMessage(outOfSyncCopy)}`),
)}
${heatMap(sections)}
<h2>${l10n.t('Documents')}</h2>
${sections.map((section) => documentSection(section, isWhole))}</body></html>
`.source;
}
