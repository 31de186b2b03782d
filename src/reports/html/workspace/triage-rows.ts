/** The sections, single groups and sentence frames of a report, one row each. */
import * as l10n from '@vscode/l10n';
import { type Group, isGroupInOtherWords, paragraphsOf } from '../../../engine/findings/groups';
import type { Place } from '../../../engine/index/document';
import { clip } from '../../../engine/matching/abridge';
import { withCommas } from '../../numbers';
import { describeContents, describeQuietReason, rangeLabelOf } from '../../row-messages';
import type { GroupRow, Row, SectionRow } from '../../triage';
import { eachLazily, type Html, html, withRestFolded } from '../html';
import type { Links } from '../links';
import { note, type Section } from '../parts';

/** The rest of each list is folded. */
const MOST_OPEN_ROWS = 25;
const MOST_OPEN_PLACES = 4;
/** In characters. */
const EXCERPT_LENGTH = 240;

function excerptOf(place: Place): string {
  return clip(place.document.prose(place), EXCERPT_LENGTH);
}

function placeList(labels: readonly Html[]): Html {
  const lines = labels.map((label) => html`<div>${label}</div>`);
  const list = withRestFolded(lines, MOST_OPEN_PLACES, (count) => l10n.t('{0} more places', count));
  return html`<div class="places">${list}</div>`;
}

function savingOf({ savedWords, quiet }: Row): Html {
  const reason = quiet && html`<br><small><i>${describeQuietReason(quiet)}</i></small>`;
  const figure = html`<b>${withCommas(savedWords)}</b><small>${l10n.t('words to save')}</small>`;
  return html`<div class="saved">${figure}${reason}</div>`;
}

function sectionRow(row: SectionRow, links: Links): Html {
  const { id, places, steps, heading, contents, isIdentical } = row.section;
  const title = isIdentical
    ? l10n.t('{0} in {1} places, identical', describeContents(contents), places.length)
    : l10n.t('{0} in {1} places, with differences', describeContents(contents), places.length);
  const text = html`${heading && html`<i>${heading}</i> › `}${excerptOf(steps[0].paragraphs[0])}`;
  const description = html`<p><b>${title}</b> <small>${l10n.t('section {0}', id)}</small><br>${text}</p>`;
  const labels = places.map((place) => links.toPlace(place, rangeLabelOf(place)));
  return html`<div class="task">${savingOf(row)}${description}${placeList(labels)}</div>\n`;
}

function titleOfGroup(group: Group, placeCount: number): string {
  const contents = describeContents({ paragraphs: 1, tableRows: 0, codeBlocks: 0 });
  if (group.variants.length === 0) return l10n.t('{0} in {1} places, identical', contents, placeCount);
  if (isGroupInOtherWords(group)) return l10n.t('{0} in {1} places, in other words', contents, placeCount);
  return l10n.t('{0} in {1} places, with differences', contents, placeCount);
}

function groupRow(row: GroupRow, links: Links): Html {
  const { group, original } = row;
  const labels = paragraphsOf(group).map((paragraph) => links.toPlace(paragraph));
  const title = titleOfGroup(group, labels.length);
  const name = l10n.t('group {0}', group.id);
  const description = html`<p><b>${title}</b> <small>${name}</small><br>${excerptOf(original)}</p>`;
  return html`<div class="task">${savingOf(row)}${description}${placeList(labels)}</div>\n`;
}

export function duplicatesSection(rows: readonly Row[], links: Links): Section | undefined {
  if (rows.length === 0) return undefined;
  const show = (row: Row): Html => (row.kind === 'section' ? sectionRow(row, links) : groupRow(row, links));
  const tasks = rows.map((row) => eachLazily([row], show));
  const list = withRestFolded(tasks, MOST_OPEN_ROWS, (count) => l10n.t('Further rows: {0}', count));
  const explanation = l10n.t('A section is a run of matched paragraphs, with what stands between them.');
  const title = l10n.t('Duplicates, by the words that merging would save');
  return { anchor: 'duplicates', title, content: html`${note(explanation)}${list}` };
}

export function framesSection(frames: readonly GroupRow[], links: Links): Section | undefined {
  if (frames.length === 0) return undefined;
  const summary = l10n.t('Sentences with another name in each place: {0}', frames.length);
  const rows = eachLazily(frames, (frame) => groupRow(frame, links));
  const content = html`<details><summary>${summary}</summary>${rows}</details>`;
  return { anchor: 'frames', title: l10n.t('Sentence frames'), content };
}
