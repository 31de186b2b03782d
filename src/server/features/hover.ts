import { type Hover, MarkupKind, type Range } from 'vscode-languageserver';
import { abridge, differences, type Segment } from '../../engine/matching/differences';
import type { Place } from '../../engine/index/document';
import { conflictOf } from '../../engine/findings/finding';
import { escapeMarkdown } from '../../protocol/markdown';
import type { Context } from '../context';
import { labelOf } from '../../reports/messages';
import { outOfSyncAt, findingsAt } from '../findings-at';
import { rangeOf } from '../locations';

const EXCERPT_LENGTH = 420;

/** The spaces keep emphasis working beside Chinese characters and punctuation. */
function marked(segments: readonly Segment[], mark: string): string {
  const parts = abridge(segments, EXCERPT_LENGTH).map(({ text, state }) =>
    state === 'changed' ? ` ${mark}${escapeMarkdown(text).trim()}${mark} ` : escapeMarkdown(text),
  );
  return `> ${parts.join('').trim()}`;
}

/** The marked text at a place, and its closest copy that differs. */
function pairAt(context: Context, uri: string, range: Range): Place[] {
  const outOfSyncCopy = outOfSyncAt(context, uri, range).at(0)?.outOfSyncCopy;
  if (outOfSyncCopy?.others.length) return [outOfSyncCopy.paragraph, outOfSyncCopy.others[0]];
  const finding = findingsAt(context, uri, range).at(0)?.finding;
  return finding
    ? [
        finding.place,
        (
          conflictOf(finding) ??
          finding.matches.find(({ kind }) => kind !== 'identical' && kind !== 'reworded') ??
          finding.matches[0]
        ).place,
      ]
    : [];
}

/** Shows a copy, with what it has of its own in bold. */
export function addHover(context: Context): void {
  context.connection.onHover(({ textDocument, position }): Hover | null => {
    const pair = pairAt(context, textDocument.uri, { start: position, end: position });
    if (pair.length === 0) return null;
    const [here, there] = pair;
    const { a, b } = differences(here.document.prose(here), there.document.prose(there));
    // A copy that only leaves things out has nothing of its own, so what it lacks is struck through.
    const onlyOmits = !b.some(({ state }) => state === 'changed');
    const value = `**${escapeMarkdown(labelOf(there, here))}**\n\n${onlyOmits ? marked(a, '~~') : marked(b, '**')}`;
    return { range: rangeOf(here), contents: { kind: MarkupKind.Markdown, value } };
  });
}
