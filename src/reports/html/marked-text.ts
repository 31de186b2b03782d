/** Prose with its matches marked, each kind in its own way, and the key to those marks. */
import * as l10n from '@vscode/l10n';
import { COUNTED_KINDS, type CountedKind } from '../../engine/borrowing/kinds';
import type { Place } from '../../engine/index/document';
import { clip, clipStart } from '../../engine/matching/abridge';
import type { Segment } from '../../engine/matching/differences';
import { countAtMost } from '../../engine/math/arrays';
import type { Span } from '../../engine/text/span';
import { readUnits } from '../../engine/text/unit-reader';
import { type Html, html } from './html';

export type MarkKind = CountedKind;

/** A stretch of a document's source. */
export interface Mark extends Span {
  kind: MarkKind;
  /** Stands before the mark, such as its number. */
  label?: Html;
}

const CLOSING_PUNCTUATION = /^[.,!?;:。，、！？；：…"'”’)）」』]*/;

export function nameOfMark(kind: MarkKind): string {
  if (kind === 'copied') return l10n.t('Copied');
  if (kind === 'edited') return l10n.t('Edited');
  if (kind === 'reworded') return l10n.t('Reworded');
  return kind === 'translated' ? l10n.t('Translated') : l10n.t('Quoted and cited');
}

export function mark(kind: MarkKind, content: Html | string): Html {
  return html`<mark class="${kind}">${content}</mark>`;
}

/** What is the same in two texts is marked, and what was changed is not. */
export function markedSegments(segments: readonly Segment[], kind: MarkKind): Html {
  return html`${segments.map(({ text, state }) => (state === 'changed' ? text : mark(kind, text)))}`;
}

/** What each mark means, for the kinds that a page can have. */
export function markKey(kinds: readonly MarkKind[] = COUNTED_KINDS): Html {
  const samples = kinds.map((kind) => html` ${mark(kind, nameOfMark(kind))}`);
  return html`<p class="key"><b>${l10n.t('Key')}</b>${samples}</p>`;
}

/**
 * A block or a paragraph, or a part of one, as a reader sees it. The marks are in order and do not overlap.
 * `context` is the most characters to show before the first mark, and after the last.
 * A mark may begin inside markup, so it is found again in the prose by counting units, and the source is never cut.
 */
export function markedText(place: Place, marks: readonly Mark[], { context = Infinity } = {}): Html {
  const { document } = place;
  const prose = document.prose(place);
  if (marks.length === 0) return html`${prose}`;
  const unitStarts = document.linesOf(place).flatMap((line) => {
    const { starts } = document.units(line);
    return Array.from(starts, (start) => line.start + start);
  });
  const shown = readUnits(prose);
  const unitsBefore = (offset: number): number => Math.min(countAtMost(unitStarts, offset - 1), shown.starts.length);

  const parts: (Html | string | undefined)[] = [];
  let shownUpTo = 0;
  for (const { start, end, kind, label } of marks) {
    const first = unitsBefore(start);
    const last = unitsBefore(end) - 1;
    if (last < first) continue;
    const from = Math.max(shown.starts[first], shownUpTo);
    const gap = prose.slice(shown.ends[last], shown.starts.at(last + 1));
    const to = shown.ends[last] + (CLOSING_PUNCTUATION.exec(gap)?.[0].length ?? 0);
    const before = prose.slice(shownUpTo, from);
    parts.push(parts.length === 0 ? clipStart(before, context) : before, label, mark(kind, prose.slice(from, to)));
    shownUpTo = to;
  }
  return html`${parts}${clip(prose.slice(shownUpTo), context)}`;
}
