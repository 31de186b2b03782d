import { MarkupKind } from 'vscode-languageserver';
import { conflictOf } from '../../engine/findings/finding';
import type { LackedEdit } from '../../engine/history/left-behind';
import type { Place } from '../../engine/index/document';
import { abridge } from '../../engine/matching/abridge';
import { differences, type Segment } from '../../engine/matching/differences';
import { escapeMarkdown } from '../../protocol/markdown';
import { labelOf } from '../../reports/messages';
import type { Context } from '../context';
import { rangeOf } from '../locations';
import { type Underlined, underlinedAt } from '../look-up';

const EXCERPT_LENGTH = 420;
const BOLD = '**';
const STRUCK_THROUGH = '~~';

interface ShownPair {
  here: Place;
  there: Place;
  /** Set if one of them was left behind. */
  edit?: LackedEdit;
}

/** The underlined text, and its closest copy that differs. */
function pairOf({ finding, outOfSyncCopy }: Underlined): ShownPair | undefined {
  if (outOfSyncCopy?.others.length) {
    const { place, others, leftBehind } = outOfSyncCopy;
    return { here: place, there: others[0], edit: leftBehind?.[0] };
  }
  if (!finding) return undefined;
  const differing = finding.matches.find(({ kind }) => kind !== 'identical' && kind !== 'reworded');
  const match = conflictOf(finding) ?? differing ?? finding.matches[0];
  return { here: finding.place, there: match.place };
}

/** A Markdown quotation, with its changed segments between marks. */
function quote(segments: readonly Segment[], mark: string): string {
  const parts = abridge(segments, EXCERPT_LENGTH).map(({ text, state }) => {
    const escaped = escapeMarkdown(text);
    // The spaces keep emphasis working beside Chinese characters and punctuation.
    return state === 'changed' ? ` ${mark}${escaped.trim()}${mark} ` : escaped;
  });
  return `> ${parts.join('').trim()}`;
}

/** Code is shown as it is written, and so is an edit that the prose does not show, such as one to an address. */
function comparedTexts({ here, there, edit }: ShownPair): string[] {
  const [own, other] = [here, there].map((place) => place.document.prose(place));
  const needsSource = edit !== undefined && (edit.merge.isCode === true || own === other);
  return needsSource ? [here, there].map((place) => place.document.source(place)) : [own, other];
}

function markdownOf(pair: ShownPair): string {
  const { here, there } = pair;
  const [own, other] = comparedTexts(pair);
  const { a, b } = differences(own, other);
  // A copy that only leaves things out has nothing of its own, so what it lacks is struck through.
  const hasTextOfItsOwn = b.some(({ state }) => state === 'changed');
  const quotation = hasTextOfItsOwn ? quote(b, BOLD) : quote(a, STRUCK_THROUGH);
  return `**${escapeMarkdown(labelOf(there, here))}**\n\n${quotation}`;
}

/** Shows a copy, with what it has of its own in bold. */
export function addHover(context: Context): void {
  context.connection.onHover(({ textDocument: { uri }, position }) => {
    const underlined = underlinedAt(context, { uri, range: { start: position, end: position } });
    const pair = underlined && pairOf(underlined);
    if (!pair) return null;
    return { range: rangeOf(pair.here), contents: { kind: MarkupKind.Markdown, value: markdownOf(pair) } };
  });
}
