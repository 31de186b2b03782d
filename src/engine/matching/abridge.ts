/** Shortens texts for display. */
import type { Segment } from './differences';

/** Characters of shared text that stay on each side of a change. */
const CONTEXT = 24;
const USUAL_LENGTH = 160;
const ELLIPSIS = '…';
/** What a cut may leave at the end or the start of a text: half of a surrogate pair, or part of a word. */
const BROKEN_END = /[\ud800-\udbff]$|(?<= )[a-z]{1,12}$/i;
const BROKEN_START = /^[\udc00-\udfff]|^[a-z]{1,12}(?= )/i;

/** The start of a text, cut between words and never inside a surrogate pair. */
export function clip(text: string, length: number): string {
  if (text.length <= length) return text;
  return text.slice(0, length).replace(BROKEN_END, '') + ELLIPSIS;
}

/** The same for the end of a text. */
export function clipStart(text: string, length: number): string {
  if (text.length <= length) return text;
  return ELLIPSIS + text.slice(-length).replace(BROKEN_START, '');
}

/** Takes up to `excess` characters out of the middle of a text. */
function withoutMiddle(text: string, excess: number): string {
  if (excess <= 0 || text.length <= CONTEXT * 2 + ELLIPSIS.length) return text;
  const tailLength = Math.max(CONTEXT, text.length - CONTEXT - excess);
  return clip(text, CONTEXT) + text.slice(-tailLength).replace(BROKEN_START, '');
}

/** Shortens segments to about `length` characters, at the cost of shared text first. */
export function abridge(segments: readonly Segment[], length = USUAL_LENGTH): Segment[] {
  const abridged: Segment[] = [];
  let excess = segments.reduce((sum, { text }) => sum + text.length, 0) - length;
  let remaining = length;
  for (const [i, { text, state }] of segments.entries()) {
    if (remaining <= 0) return [...abridged, { text: ELLIPSIS, state: 'shared' }];
    const keepsMiddle = state === 'changed' || i === segments.length - 1;
    const shown = keepsMiddle ? text : withoutMiddle(text, excess);
    const room = Math.max(remaining, CONTEXT);
    abridged.push({ text: clip(shown, room), state });
    if (shown.length > room) break;
    excess -= text.length - shown.length;
    remaining -= shown.length;
  }
  return abridged;
}
