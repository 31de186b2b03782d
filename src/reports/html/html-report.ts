/** A report as one page, with no script and nothing to fetch. */
import * as l10n from '@vscode/l10n';
import type { Finding } from '../../engine/findings/finding';
import type { Document } from '../../engine/index/document';
import { lackedEditsOf } from '../../engine/sync/left-behind-copies';
import type { Workspace } from '../../workspace/workspace';
import { distinctConflicts } from '../distinct-conflicts';
import type { Kind } from '../kinds';
import { describeLayout } from '../layout';
import { labelOf, outOfSyncMessage } from '../messages';
import { formatRate } from '../numbers';
import { HTML_OPENING } from '../openings';
import { documentRate, findingsByDocument, highestRateFirst, wordsOf } from '../rates';
import { reportedDocuments, type Summary, summarise } from '../report';
import { lagsOf, outOfSyncOf, type Scan } from '../scan';
import { type Triage, triageOf } from '../triage';
import { documentDetails, type DocumentEntry } from './document-details';
import { heatMap } from './heat-map';
import { Html, html } from './html';
import { lagSection } from './lag-section';
import { STYLE } from './style';
import { duplicatesSection, framesSection } from './triage-rows';
import { conflictSection, leftBehindSection } from './warning-sections';

/** Up to this many words, which is several theses, the documents are shown in full. */
const MOST_WORDS_IN_FULL = 200_000;
const MOST_DOCUMENTS_IN_FULL = 20;

function entriesOf(documents: readonly Document[], findings: readonly Finding[]): DocumentEntry[] {
  const entries = [...findingsByDocument(documents, findings)].map(([document, own], i) => ({
    anchor: `d${i}`,
    document,
    findings: own,
    rate: documentRate(document, own),
  }));
  return entries.sort((a, b) => highestRateFirst(a.rate, b.rate));
}

function figure(value: string | number, label: string): Html {
  return html`<div><b>${value}</b>${label}</div>`;
}

function figuresOf(summary: Summary, leftBehindCount: number, lagCount: number): Html[] {
  const { files, paragraphs, duplicated, distinctConflicts, rate } = summary;
  return [
    ...(leftBehindCount > 0 ? [figure(leftBehindCount, l10n.t('left behind'))] : []),
    ...(distinctConflicts > 0 ? [figure(distinctConflicts, l10n.t('conflicts'))] : []),
    ...(lagCount > 0 ? [figure(lagCount, l10n.t('lagging translations'))] : []),
    figure(formatRate(rate), l10n.t('duplication rate')),
    figure(`${duplicated} / ${paragraphs}`, l10n.t('paragraphs duplicated')),
    figure(files, l10n.t('documents checked')),
  ];
}

/** Says what the figures count. */
function methodNote({ workspace, only }: Scan): Html {
  const library = workspace.library.map((path) => workspace.pathOf(path) || '.').join(', ');
  const libraryNote = library && l10n.t('Checked against {0} alone.', library);
  const kindsNote = only && l10n.t('Only these kinds are reported: {0}.', only.join(', '));
  const rateNote = l10n.t(
    'A rate is the duplicated share of the words in paragraphs of at least {0} words. Headings, code and bibliographies do not count, and two Chinese characters are one word.',
    workspace.config.minLength,
  );
  return html`<p class="note">${libraryNote}\n${kindsNote}\n${rateNote}</p>`;
}

function layoutNotes(workspace: Workspace): Html | undefined {
  const notes = describeLayout(workspace);
  if (notes.length === 0) return undefined;
  return html`<div class="layout">${notes.map(({ text }) => html`<div>${text}</div>`)}</div>`;
}

function warningList(title: string, items: readonly string[]): Html | undefined {
  if (items.length === 0) return undefined;
  return html`<div class="skipped"><b>${title}</b><ul>${items.map((item) => html`<li>${item}</li>`)}</ul></div>`;
}

/** Against a reference library nothing is to be merged. */
function mergeableOf(workspace: Workspace, findings: readonly Finding[]): Pick<Triage, 'rows' | 'frames'> {
  return workspace.library.length > 0 ? { rows: [], frames: [] } : triageOf(workspace, findings);
}

/** `only` has the kinds to which the findings were narrowed. */
export function htmlReport(workspace: Workspace, findings: readonly Finding[], only?: readonly Kind[]): string {
  const scan = { workspace, findings, only };
  const { rows, frames } = mergeableOf(workspace, findings);
  const documents = reportedDocuments(workspace);
  const entries = entriesOf(documents, findings);
  const isWhole = documents.length <= MOST_DOCUMENTS_IN_FULL && wordsOf(documents) <= MOST_WORDS_IN_FULL;
  const skipped = workspace.skipped().map(({ path, reason }) => `${path}: ${reason}`);
  const lackedEdits = lackedEditsOf(outOfSyncOf(scan));
  const synced = outOfSyncOf(scan).filter(({ leftBehind }) => !leftBehind);
  const outOfSync = synced.map((copy) => `${labelOf(copy.place)}: ${outOfSyncMessage(copy)}`);
  const lags = lagsOf(scan);
  const title = l10n.t('DupLens report');
  const page = html`${new Html(HTML_OPENING)}
<html><head><meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title><style>${STYLE}</style></head><body>
<h1>${title}</h1>
<div class="figures">${figuresOf(summarise(workspace, findings), lackedEdits.length, lags.length)}</div>
${layoutNotes(workspace)}
${methodNote(scan)}
${warningList(l10n.t('Skipped files'), skipped)}
${warningList(l10n.t('Out of sync'), outOfSync)}
${leftBehindSection(lackedEdits)}
${conflictSection(distinctConflicts(workspace, findings))}
${lagSection(lags)}
${duplicatesSection(rows)}
${framesSection(frames)}
${heatMap(entries)}
<h2>${l10n.t('Documents')}</h2>
${entries.map((entry) => documentDetails(entry, isWhole))}</body></html>
`;
  return page.source;
}
