/** The report on documents that were compared with each other. */
import * as l10n from '@vscode/l10n';
import { BORROWING_KINDS } from '../../../engine/borrowing/kinds';
import { lackedEditsOf } from '../../../engine/sync/left-behind-copies';
import type { Workspace } from '../../../workspace/workspace';
import { distinctConflicts } from '../../distinct-conflicts';
import { describeLayout } from '../../layout';
import { outOfSyncMessage } from '../../messages';
import { formatRate, withCommas } from '../../numbers';
import { betweenPieces, type Pieces } from '../../pieces';
import { wordsOf } from '../../rates';
import { reportedDocuments, type Summary, summarise } from '../../report';
import { lagsOf, outOfSyncOf, type Scan } from '../../scan';
import { triageOf } from '../../triage';
import { eachLazily, type Html, html } from '../html';
import { Links } from '../links';
import { markKey } from '../marked-text';
import { reportPage, skippedWarning, warningList } from '../page';
import { type Figure, figureRow, note, type Section, withContents } from '../parts';
import { describeTargets, settingsFacts } from '../settings-facts';
import { conflictSection, leftBehindSection } from '../warning-sections';
import { documentDetails, type DocumentEntry, entriesOf } from './document-details';
import { documentsSection } from './document-list';
import { heatMap } from './heat-map';
import { lagSection } from './lag-section';
import { duplicatesSection, framesSection } from './triage-rows';

/** Up to this many words, which is several theses, the documents are shown in full, and printed. */
const MOST_WORDS_IN_FULL = 200_000;
const MOST_DOCUMENTS_IN_FULL = 20;

function warningFigures(leftBehindCount: number, conflictCount: number, lagCount: number): Figure[] {
  const figures = [
    { value: leftBehindCount, label: l10n.t('left behind'), anchor: 'left-behind', isWarning: true },
    { value: conflictCount, label: l10n.t('conflicts'), anchor: 'conflicts', isWarning: true },
    { value: lagCount, label: l10n.t('lagging translations'), anchor: 'lagging' },
  ];
  return figures.filter(({ value }) => value > 0);
}

function summaryFigures({ files, paragraphs, duplicated, rate }: Summary, hasDuplicates: boolean): Figure[] {
  return [
    { value: formatRate(rate), label: l10n.t('duplication rate'), anchor: 'documents' },
    {
      value: withCommas(duplicated),
      label: l10n.t('paragraphs duplicated'),
      detail: l10n.t('of {0}', withCommas(paragraphs)),
      anchor: hasDuplicates ? 'duplicates' : undefined,
    },
    { value: withCommas(files), label: l10n.t('documents checked'), anchor: 'documents' },
  ];
}

function layoutNotes(workspace: Workspace): Html | undefined {
  const notes = describeLayout(workspace);
  if (notes.length === 0) return undefined;
  return html`<div class="layout">${notes.map(({ text }) => html`<div>${text}</div>`)}</div>`;
}

function outOfSyncWarning(scan: Scan, links: Links): Html | undefined {
  const synced = outOfSyncOf(scan).filter(({ leftBehind }) => !leftBehind);
  const lines = synced.map((copy) => html`${links.toPlace(copy.place)}: ${outOfSyncMessage(copy)}`);
  return warningList(l10n.t('Out of sync'), lines);
}

function passagesSection(entries: readonly DocumentEntry[], isWhole: boolean, links: Links): Section | undefined {
  if (entries.length === 0) return undefined;
  return {
    anchor: 'passages',
    title: l10n.t('Passages beside their sources'),
    content: html`${markKey(BORROWING_KINDS)}${eachLazily(entries, (entry) => documentDetails(entry, isWhole, links))}`,
    onPaper: isWhole ? undefined : 'on-screen',
  };
}

function paperNote(): Html {
  const text = l10n.t('The passages of each document, and the folded lists, are in the file and are not printed.');
  return html`<div class="on-paper">${note(text)}</div>`;
}

export function* workspaceReport(scan: Scan): Pieces {
  const { workspace, findings } = scan;
  const documents = reportedDocuments(workspace);
  const isWhole = documents.length <= MOST_DOCUMENTS_IN_FULL && wordsOf(documents) <= MOST_WORDS_IN_FULL;
  const entries = entriesOf(documents, findings);
  const withFindings = entries.filter((entry) => entry.findings.length > 0);
  const links = new Links(
    withFindings.map(({ document }) => document),
    findings,
  );

  const lackedEdits = lackedEditsOf(outOfSyncOf(scan));
  const conflicts = distinctConflicts(workspace, findings);
  const lags = lagsOf(scan);
  const { rows, frames } = yield* betweenPieces(triageOf(workspace, findings));
  const figures = figureRow([
    ...warningFigures(lackedEdits.length, conflicts.length, lags.length),
    ...summaryFigures(summarise(scan), rows.length > 0),
  ]);
  const sections = withContents([
    leftBehindSection(lackedEdits, links),
    conflictSection(conflicts, links),
    lagSection(lags, links),
    duplicatesSection(rows, links),
    framesSection(frames, links),
    heatMap(entries, links),
    documentsSection(entries, workspace, links),
    passagesSection(withFindings, isWhole, links),
  ]);

  const checked = l10n.t('The documents in {0}, against each other', describeTargets(workspace.targets, workspace));
  yield* reportPage({
    title: l10n.t('Duplicated text report'),
    facts: [{ name: l10n.t('Checked'), value: checked }, ...settingsFacts(scan)],
    warnings: [skippedWarning(workspace), outOfSyncWarning(scan, links)],
    body: html`${figures}${layoutNotes(workspace)}${sections}${!isWhole && paperNote()}`,
  });
}
