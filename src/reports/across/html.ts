/** The check of submissions as one page. */
import * as l10n from '@vscode/l10n';
import { groupBy } from '../../engine/math/arrays';
import { type Html, html } from '../html/html';
import { type Fact, reportPage, skippedWarning, warningList } from '../html/page';
import { settingsFacts } from '../html/settings-facts';
import { withCommas } from '../numbers';
import type { Pieces } from '../pieces';
import { type Across, tellingDetailsOf } from './across';
import { type AnchorFinder, matrixTable } from './html-matrix';
import { closestPairsTable, pairSections, type ShownPair, shownPairsOf } from './html-pairs';
import * as messages from './messages';
import type { SharedDetail } from './shared-details';
import { higherRateOf, type Submission } from './sharing';
import { ACROSS_STYLE } from './style';

function factsOf({ scan, submissions }: Across): Fact[] {
  const { settings, boilerplateFiles } = scan.workspace;
  const fileCount = submissions.flatMap(({ documents }) => documents).length;
  const shortest =
    settings.shortestRun === undefined
      ? l10n.t('Only paragraphs of {0} words or more are compared.', settings.minLength)
      : l10n.t(
          'A sentence or a run of short lines counts from {0} words, or {1} Chinese characters.',
          settings.shortestRun,
          2 * settings.shortestRun,
        );
  const unmasked = l10n.t('No tender or assignment was named, so text that is quoted from one counts as shared.');
  const scope = html`${shortest} ${messages.leftOutNote(submissions)} ${boilerplateFiles.length === 0 && unmasked}`;
  return [
    {
      name: l10n.t('Checked'),
      value: l10n.t('{0} submissions against each other, in {1} files', submissions.length, fileCount),
    },
    ...settingsFacts(scan),
    { name: l10n.t('What counts'), value: scope },
  ];
}

function notComparedWarning({ submissions }: Across): Html | undefined {
  const lines = submissions
    .filter(({ isCompared }) => !isCompared)
    .map((submission) => l10n.t('{0} ({1})', submission.party.name, messages.whyNotCompared(submission)));
  return warningList(l10n.t('These submissions were not compared, so nothing is known of the text they share'), lines);
}

function figuresOf(across: Across): Html {
  const { submissions, pairs } = across;
  const figure = (anchor: string, value: string | number, label: string): Html =>
    html`<a href="#${anchor}"><b>${value}</b>${label}</a>`;
  const comparedCount = submissions.filter(({ isCompared }) => isCompared).length;
  const pairCount = (comparedCount * (comparedCount - 1)) / 2;
  const highestRate = pairs.length > 0 ? higherRateOf(pairs[0]) : 0;
  return html`<div class="figures">
${figure('submissions', `${comparedCount} / ${submissions.length}`, l10n.t('submissions compared'))}
${figure('matrix', withCommas(pairs.length), l10n.t('of {0} pairs share text', withCommas(pairCount)))}
${figure('pairs', messages.shownRate(highestRate), l10n.t('highest share in one pair'))}
${figure('details', tellingDetailsOf(across).length, l10n.t('other details in common'))}</div>`;
}

function anchorFinder(shown: readonly ShownPair[]): AnchorFinder {
  const pairsByFirst = groupBy(shown, ({ a }) => a);
  const find = (a: Submission, b: Submission): string | undefined =>
    pairsByFirst.get(a)?.find((pair) => pair.b === b)?.anchor;
  return (a, b) => find(a, b) ?? find(b, a);
}

/** The party that has most of a submission's text. */
function closestTo(submission: Submission, all: readonly Submission[], anchorOf: AnchorFinder): Html | undefined {
  const closest = all.reduce((best, each) => (submission.lengthIn(each) > submission.lengthIn(best) ? each : best));
  const rate = submission.rateIn(closest);
  if (!rate) return undefined;
  const text = l10n.t('{0} ({1})', closest.party.name, messages.shownRate(rate));
  const anchor = anchorOf(submission, closest);
  return anchor ? html`<a href="#${anchor}">${text}</a>` : html`${text}`;
}

function submissionTable(submissions: readonly Submission[], anchorOf: AnchorFinder): Html {
  const rows = submissions.map((submission, i) => {
    const { party, documents, length, rate } = submission;
    const reservation = messages.reservationAbout(submission);
    return html`<tr><td class="number">${i + 1}</td>
<td>${party.name} ${reservation && html`<span class="conflict">${reservation}</span>`}</td>
<td class="number">${documents.length}</td><td class="number">${rate === undefined ? '–' : withCommas(length)}</td>
<td class="number">${rate === undefined ? '?' : messages.shownRate(rate)}</td>
<td>${closestTo(submission, submissions, anchorOf)}</td></tr>\n`;
  });
  const note = l10n.t(
    'The length is that of the body text, in words and Chinese characters. Headings, and text from the tender or assignment, do not count.',
  );
  return html`<p class="note">${note}</p>
<table class="list"><thead><tr><td class="number"></td><th>${l10n.t('Submission')}</th>
<th class="number">${l10n.t('Files')}</th>
<th class="number">${l10n.t('Length')}</th><th class="number">${l10n.t('Shared with any other')}</th>
<th>${l10n.t('Shares most with')}</th></tr></thead><tbody>\n${rows}</tbody></table>`;
}

function detailRow(detail: SharedDetail): Html {
  const weakness = messages.describeWeakness(detail);
  const sightings = Array.from(
    groupBy(detail.sightings, ({ party }) => party),
    ([party, own]) => html`<li>${party.name} <small>${own.map(messages.describeSighting).join('; ')}</small></li>`,
  );
  const value = weakness ? html`${detail.value}<br><small>${weakness}</small>` : html`<b>${detail.value}</b>`;
  return html`<tr><td>${messages.nameOfDetail(detail)}</td><td>${value}</td>
<td><ul class="sightings">${sightings}</ul></td></tr>\n`;
}

function detailTable(details: readonly SharedDetail[]): Html {
  if (details.length === 0) return html`<p>${messages.noSharedDetails()}</p>`;
  return html`<table class="list details"><thead><tr><th>${l10n.t('Detail')}</th><th>${l10n.t('In common')}</th>
<th>${l10n.t('Found in')}</th></tr></thead><tbody>\n${details.map(detailRow)}</tbody></table>`;
}

export function acrossHtmlPieces(across: Across): Pieces {
  const { scan, submissions, pairs, details } = across;
  const shownPairs = shownPairsOf(pairs);
  const anchorOf = anchorFinder(shownPairs);
  const body = html`${figuresOf(across)}
<p class="layout">${messages.caution()}</p>
${closestPairsTable(shownPairs)}
<h2 id="matrix">${l10n.t('Each against each')}</h2>
<p class="note">${messages.matrixNote()}</p>
${matrixTable(submissions, anchorOf)}
<h2 id="submissions">${l10n.t('Submissions')}</h2>
${submissionTable(submissions, anchorOf)}
<h2 id="pairs">${l10n.t('Shared text')}</h2>
${pairSections(shownPairs, pairs.length)}
<h2 id="details">${l10n.t('What else they share')}</h2>
${detailTable(details)}`;
  return reportPage({
    title: l10n.t('Comparison of submissions'),
    facts: factsOf(across),
    warnings: [notComparedWarning(across), skippedWarning(scan.workspace)],
    body,
    style: ACROSS_STYLE,
  });
}
