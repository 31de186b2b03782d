/** What a report opens with: the copies that an edit left behind, and the conflicts. */
import * as l10n from '@vscode/l10n';
import type { Commit } from '../../engine/history/commit-record';
import type { LackedEdit } from '../../engine/history/left-behind';
import type { Place } from '../../engine/index/document';
import { groupBy } from '../../engine/math/arrays';
import type { Span } from '../../engine/text/span';
import type { DistinctConflict } from '../distinct-conflicts';
import { placeName } from '../place-names';
import { eachLazily, type Html, html, withParts } from './html';
import type { Links } from './links';
import type { Section } from './parts';

const SHORT_COMMIT_ID = 10;
/** In characters. */
const CONTEXT_LENGTH = 300;

/** What is shown in place of a stretch of a document. */
interface Mark {
  span: Span;
  shown: Html;
}

/** The source of a place around some marks in it. A long block is cut before the first and after the last. */
function markedSource(place: Place, marks: readonly Mark[]): Html {
  const { text } = place.document;
  const inOrder = marks.toSorted((a, b) => a.span.start - b.span.start);
  let shownUpTo = Math.max(place.start, inOrder[0].span.start - CONTEXT_LENGTH);
  const parts: (Html | string)[] = shownUpTo > place.start ? ['…'] : [];
  for (const { span, shown } of inOrder) {
    parts.push(text.slice(shownUpTo, span.start), shown);
    shownUpTo = Math.max(shownUpTo, span.end);
  }
  const end = Math.min(place.end, shownUpTo + CONTEXT_LENGTH);
  return html`${parts}${text.slice(shownUpTo, end)}${end < place.end && '…'}`;
}

function lackedEditRow({ merge: { stale, changed }, differences }: LackedEdit, links: Links): Html {
  const marks = differences.map((difference) => {
    const removed = difference.own && html`<del>${difference.own}</del>`;
    const added = difference.changed && html`<ins>${difference.changed}</ins>`;
    return { span: difference.span, shown: html`${removed}${added}` };
  });
  const caption = withParts(l10n.t('{0} lacks the edit in {1}'), links.toPlace(stale), links.toPlace(changed));
  return html`<p class="source"><small>${caption}</small><br>${markedSource(stale, marks)}</p>\n`;
}

function commitHeading(commit: Commit | undefined): Html {
  if (!commit) return html`<h3>${l10n.t('By this change')}</h3>`;
  return html`<h3>${commit.date} ${commit.subject} <small>${commit.id.slice(0, SHORT_COMMIT_ID)}</small></h3>`;
}

export function leftBehindSection(edits: readonly LackedEdit[], links: Links): Section | undefined {
  if (edits.length === 0) return undefined;
  const byCommit = [...groupBy(edits, ({ commit }) => commit?.id).values()];
  const parts = byCommit.map((ofCommit) => {
    const rows = eachLazily(ofCommit, (edit) => lackedEditRow(edit, links));
    return html`${commitHeading(ofCommit[0].commit)}\n${rows}`;
  });
  return { anchor: 'left-behind', title: l10n.t('Copies left behind'), content: html`${parts}` };
}

function conflictingSide(place: Place, spans: readonly Span[], links: Links): Html {
  const marks = spans.map((span) => ({ span, shown: html`<b class="conflict">${place.document.source(span)}</b>` }));
  const caption = html`<small>${links.toPlace(place, place.document.path)} · ${placeName(place)}</small>`;
  return html`<p class="source">${caption}<br>${markedSource(place, marks)}</p>`;
}

function conflictRow({ finding, match }: DistinctConflict, links: Links): Html {
  const spansHere = match.conflicts.map(({ hereSpan }) => hereSpan);
  const spansThere = match.conflicts.map(({ thereSpan }) => thereSpan);
  const sides = [
    conflictingSide(finding.paragraph, spansHere, links),
    conflictingSide(match.paragraph, spansThere, links),
  ];
  return html`<div class="row">${sides}</div>\n`;
}

export function conflictSection(conflicts: readonly DistinctConflict[], links: Links): Section | undefined {
  if (conflicts.length === 0) return undefined;
  const rows = eachLazily(conflicts, (conflict) => conflictRow(conflict, links));
  return { anchor: 'conflicts', title: l10n.t('Conflicts'), content: rows };
}
