import { type Hover, MarkupKind } from 'vscode-languageserver';
import { abridge, differences, type Segment } from '../../engine/compare/differences';
import { conflictOf } from '../../engine/duplicates/finding';
import { escapeMarkdown } from '../../protocol/markdown';
import type { Context } from '../context';
import { labelOf } from '../../workspace/describe';
import { findingsAt } from '../findings-at';
import { rangeOf } from '../locations';

const EXCERPT_LENGTH = 420;

/** The spaces keep emphasis working beside Chinese characters and punctuation. */
function marked(segments: readonly Segment[], mark: string): string {
  const parts = abridge(segments, EXCERPT_LENGTH).map(({ text, state }) => (state === 'changed' ? ` ${mark}${escapeMarkdown(text).trim()}${mark} ` : escapeMarkdown(text)));
  return `> ${parts.join('').trim()}`;
}

/** Shows the closest copy that differs, with what it has of its own in bold. */
export function addHover(context: Context): void {
  context.connection.onHover(({ textDocument, position }): Hover | null => {
    const finding = findingsAt(context, textDocument.uri, { start: position, end: position }).at(0)?.finding;
    if (!finding) return null;
    const { place } = conflictOf(finding) ?? finding.matches.find(({ kind }) => kind !== 'identical' && kind !== 'reworded') ?? finding.matches[0];
    const { a, b } = differences(finding.place.document.prose(finding.place), place.document.prose(place));
    // A copy that only leaves things out has nothing of its own, so what it lacks is struck through.
    const onlyOmits = !b.some(({ state }) => state === 'changed');
    const value = `**${escapeMarkdown(labelOf(place, finding.place))}**\n\n${onlyOmits ? marked(a, '~~') : marked(b, '**')}`;
    return { range: rangeOf(finding.place), contents: { kind: MarkupKind.Markdown, value } };
  });
}
