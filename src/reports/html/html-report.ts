/** A report as one page, with no script and nothing to fetch. */
import * as l10n from '@vscode/l10n';
import type { Finding } from '../../engine/findings/finding';
import type { Document } from '../../engine/index/document';
import { lackedEditsOf } from '../../engine/sync/left-behind-copies';
import type { Workspace } from '../../workspace/workspace';
import { distinctConflicts } from '../distinct-conflicts';
import { labelOf, outOfSyncMessage } from '../messages';
import { formatRate } from '../numbers';
import { HTML_OPENING } from '../openings';
import { documentRate, findingsByDocument, highestRateFirst, wordsOf } from '../rates';
import { reportedDocuments, type Summary, summarise } from '../report';
import { documentSection, type Section } from './document-section';
import { heatMap } from './heat-map';
import { Html, html } from './html';
import { STYLE } from './style';
import { conflictSection, leftBehindSection } from './warning-sections';

/** Up to this many words, which is several theses, the documents are shown in full. */
const MOST_WORDS_IN_FULL = 200_000;
const MOST_DOCUMENTS_IN_FULL = 20;

function sectionsOf(documents: readonly Document[], findings: readonly Finding[]): Section[] {
  const sections = [...findingsByDocument(documents, findings)].map(([document, own], i) => ({
    anchor: `d${i}`,
    document,
    findings: own,
    rate: documentRate(document, own),
  }));
  return sections.sort((a, b) => highestRateFirst(a.rate, b.rate));
}

function figure(value: string | number, label: string): Html {
  return html`<div><b>${value}</b>${label}</div>`;
}

function figuresOf(summary: Summary, leftBehindCount: number): Html[] {
  const { files, paragraphs, duplicated, distinctConflicts, rate } = summary;
  return [
    ...(leftBehindCount > 0 ? [figure(leftBehindCount, l10n.t('left behind'))] : []),
    ...(distinctConflicts > 0 ? [figure(distinctConflicts, l10n.t('conflicts'))] : []),
    figure(formatRate(rate), l10n.t('duplication rate')),
    figure(`${duplicated} / ${paragraphs}`, l10n.t('paragraphs duplicated')),
    figure(files, l10n.t('documents checked')),
  ];
}

/** Says what the figures count. */
function methodNote(workspace: Workspace): Html {
  const library = workspace.library.map((path) => workspace.pathOf(path) || '.').join(', ');
  const libraryNote = library && l10n.t('Checked against {0} alone.', library);
  const rateNote = l10n.t(
    'A rate is the duplicated share of the words in paragraphs of at least {0} words. Headings, code and bibliographies do not count, and two Chinese characters are one word.',
    workspace.config.minLength,
  );
  return html`<p class="note">${libraryNote}\n${rateNote}</p>`;
}

function warningList(title: string, items: readonly string[]): Html | undefined {
  if (items.length === 0) return undefined;
  return html`<div class="skipped"><b>${title}</b><ul>${items.map((item) => html`<li>${item}</li>`)}</ul></div>`;
}

export function htmlReport(workspace: Workspace, findings: readonly Finding[]): string {
  const documents = reportedDocuments(workspace);
  const sections = sectionsOf(documents, findings);
  const isWhole = documents.length <= MOST_DOCUMENTS_IN_FULL && wordsOf(documents) <= MOST_WORDS_IN_FULL;
  const skipped = workspace.skipped().map(({ path, reason }) => `${path}: ${reason}`);
  const lackedEdits = lackedEditsOf(workspace.outOfSync());
  const synced = workspace.outOfSync().filter(({ leftBehind }) => !leftBehind);
  const outOfSync = synced.map((copy) => `${labelOf(copy.place)}: ${outOfSyncMessage(copy)}`);
  const title = l10n.t('DupLens report');
  const page = html`${new Html(HTML_OPENING)}
<html><head><meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title><style>${STYLE}</style></head><body>
<h1>${title}</h1>
<div class="figures">${figuresOf(summarise(workspace, findings), lackedEdits.length)}</div>
${methodNote(workspace)}
${warningList(l10n.t('Skipped files'), skipped)}
${warningList(l10n.t('Out of sync'), outOfSync)}
${leftBehindSection(lackedEdits)}
${conflictSection(distinctConflicts(workspace, findings))}
${heatMap(sections)}
<h2>${l10n.t('Documents')}</h2>
${sections.map((section) => documentSection(section, isWhole))}</body></html>
`;
  return page.source;
}
