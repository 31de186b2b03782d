/** The sections, single groups and sentence frames of a report, one row each. */
import * as l10n from '@vscode/l10n';
import { type Group, isGroupInOtherWords, paragraphsOf } from '../../engine/findings/groups';
import type { Place } from '../../engine/index/document';
import { clip } from '../../engine/matching/abridge';
import { labelOf } from '../messages';
import { describeContents, describeQuietReason, rangeLabelOf } from '../row-messages';
import type { GroupRow, Row, SectionRow } from '../triage';
import { type Html, html, withRestFolded } from './html';

/** The rest of each list is folded. */
const MOST_OPEN_ROWS = 25;
const MOST_OPEN_PLACES = 4;
/** In characters. */
const EXCERPT_LENGTH = 240;

function excerptOf(place: Place): string {
  return clip(place.document.prose(place), EXCERPT_LENGTH);
}

function placeList(labels: readonly string[]): Html {
  const lines = labels.map((label) => html`<div>${label}</div>`);
  const list = withRestFolded(lines, MOST_OPEN_PLACES, (count) => l10n.t('{0} more places', count));
  return html`<div class="places">${list}</div>`;
}

function savingOf({ savedWords, quiet }: Row): Html {
  const reason = quiet && html`<br><small><i>${describeQuietReason(quiet)}</i></small>`;
  return html`<div class="saved"><b>${savedWords}</b><small>${l10n.t('words to save')}</small>${reason}</div>`;
}

function sectionRow(row: SectionRow): Html {
  const { id, places, steps, heading, contents, isIdentical } = row.section;
  const title = isIdentical
    ? l10n.t('{0} in {1} places, identical', describeContents(contents), places.length)
    : l10n.t('{0} in {1} places, with differences', describeContents(contents), places.length);
  const text = html`${heading && html`<i>${heading}</i> › `}${excerptOf(steps[0].paragraphs[0])}`;
  const description = html`<p><b>${title}</b> <small>${l10n.t('section {0}', id)}</small><br>${text}</p>`;
  return html`<div class="task">${savingOf(row)}${description}${placeList(places.map(rangeLabelOf))}</div>\n`;
}

function titleOfGroup(group: Group, placeCount: number): string {
  const contents = describeContents({ paragraphs: 1, tableRows: 0, codeBlocks: 0 });
  if (group.variants.length === 0) return l10n.t('{0} in {1} places, identical', contents, placeCount);
  if (isGroupInOtherWords(group)) return l10n.t('{0} in {1} places, in other words', contents, placeCount);
  return l10n.t('{0} in {1} places, with differences', contents, placeCount);
}

function groupRow(row: GroupRow): Html {
  const { group, original } = row;
  const labels = paragraphsOf(group).map((paragraph) => labelOf(paragraph));
  const title = titleOfGroup(group, labels.length);
  const name = l10n.t('group {0}', group.id);
  const description = html`<p><b>${title}</b> <small>${name}</small><br>${excerptOf(original)}</p>`;
  return html`<div class="task">${savingOf(row)}${description}${placeList(labels)}</div>\n`;
}

function taskRow(row: Row): Html {
  return row.kind === 'section' ? sectionRow(row) : groupRow(row);
}

export function duplicatesSection(rows: readonly Row[]): Html | undefined {
  if (rows.length === 0) return undefined;
  const list = withRestFolded(rows.map(taskRow), MOST_OPEN_ROWS, (count) => l10n.t('Further rows: {0}', count));
  const note = l10n.t('A section is a run of matched paragraphs, with what stands between them.');
  return html`<h2>${l10n.t('Duplicates, by the words that merging would save')}</h2>
<p class="note">${note}</p>
${list}`;
}

export function framesSection(frames: readonly GroupRow[]): Html | undefined {
  if (frames.length === 0) return undefined;
  const summary = l10n.t('Sentences with another name in each place: {0}', frames.length);
  return html`<h2>${l10n.t('Sentence frames')}</h2>
<details><summary>${summary}</summary>${frames.map(groupRow)}</details>`;
}
