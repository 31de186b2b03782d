import type { Span } from '../text/span';

/** Replaces a stretch of a document. */
export interface TextEdit extends Span {
  text: string;
}

/** The edits must not overlap. Those that start at one offset are applied in the order given. */
export function applyEdits(text: string, edits: readonly TextEdit[]): string {
  let result = '';
  let from = 0;
  for (const edit of edits.toSorted((a, b) => a.start - b.start)) {
    result += text.slice(from, edit.start) + edit.text;
    from = edit.end;
  }
  return result + text.slice(from);
}

/** How much longer some edits make their text. */
export function growthOf(edits: readonly TextEdit[]): number {
  return edits.reduce((sum, { start, end, text }) => sum + text.length - (end - start), 0);
}
