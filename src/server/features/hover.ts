/** The editor shows a diagnostic's message and its related places. The hover adds only what the other copy says. */
import * as l10n from '@vscode/l10n';
import { type Location, MarkupKind, type Position } from 'vscode-languageserver';
import { URI } from 'vscode-uri';
import { severityOf } from '../../config/options';
import { conflictOf, type Finding, type Match } from '../../engine/findings/finding';
import { abridgeMarked, type MarkedText, pairedUnits, withSentencesMarked } from '../../engine/findings/sentence-pairs';
import type { LackedEdit } from '../../engine/history/left-behind';
import { type Place, placeOfUnits } from '../../engine/index/document';
import { clip } from '../../engine/matching/abridge';
import { differences, type Segment } from '../../engine/matching/differences';
import { isInOtherWords } from '../../engine/matching/verifier';
import { printable } from '../../engine/text/printable';
import { OPEN_PLACE_COMMAND } from '../../protocol/commands';
import { escapeMarkdown } from '../../protocol/markdown';
import type { StartOptions } from '../../protocol/startup';
import { labelOf } from '../../reports/messages';
import { showsMarkdownHovers } from '../abilities';
import type { Context } from '../context';
import { rangeOf, touches } from '../locations';
import { type Underlined, underlinedAt } from '../look-up';
import type { Root } from '../roots/root';

const EXCERPT_LENGTH = 420;
const BOLD = '**';
const STRUCK_THROUGH = '~~';

interface ShownPair {
  here: Place;
  there: Place;
  /** Set if one of them was left behind. */
  edit?: LackedEdit;
  isReworded?: boolean;
  /** Set for a translation or another counterpart, in which nearly every word may differ. */
  sharesOnlySubject?: boolean;
  /** Set if the sentence model links them: the other paragraph, with the sentences that correspond to `here` marked. */
  restatement?: MarkedText[];
}

/** The sentence under the cursor with its like in the other paragraph, or else all the sentences that correspond. */
function restatedPair({ paragraph, place }: Finding, match: Match, position: Position): ShownPair {
  const cursor = { start: position, end: position };
  const pairs = pairedUnits(match.link, paragraph);
  const pointedAt = pairs.filter(({ here }) => touches(rangeOf(placeOfUnits(paragraph, here)), cursor));
  const unitsThere = (pointedAt.length > 0 ? pointedAt : pairs).map(({ there }) => there);
  return {
    here: pointedAt.length > 0 ? placeOfUnits(paragraph, pointedAt[0].here) : place,
    there: match.place,
    restatement: withSentencesMarked(match.paragraph, unitsThere),
  };
}

/** The underlined text, and its closest copy that differs. */
function pairOf({ workspace, finding, outOfSyncCopy }: Underlined, position: Position): ShownPair | undefined {
  if (outOfSyncCopy?.others.length) {
    const { place, others, leftBehind } = outOfSyncCopy;
    return { here: place, there: others[0], edit: leftBehind?.[0] };
  }
  if (!finding) return undefined;
  const differing = finding.matches.find(({ kind }) => kind !== 'identical' && !isInOtherWords(kind));
  const match = conflictOf(finding) ?? differing ?? finding.matches[0];
  if (match.link?.verdict.sentences) return restatedPair(finding, match, position);
  const { kind, place, conflicts, sharesOnlySubject } = match;
  if (conflicts) return { here: finding.place, there: place, sharesOnlySubject };
  // VS Code shows the message of a hint only over its first two characters.
  const isToldInFull = kind === 'identical' && severityOf(workspace.config, kind) !== 'hint';
  return isToldInFull ? undefined : { here: finding.place, there: place, isReworded: kind === 'reworded' };
}

/** A Markdown quotation, with some stretches between marks. */
function quote(stretches: readonly MarkedText[], mark: string): string {
  const parts = abridgeMarked(stretches, EXCERPT_LENGTH).map(({ text, isMarked }) => {
    const escaped = escapeMarkdown(text);
    // The spaces keep emphasis working beside Chinese characters and punctuation.
    return isMarked ? ` ${mark}${escaped.trim()}${mark} ` : escaped;
  });
  return `> ${parts.join('').trim()}`;
}

/** Code is shown as it is written, and so is an edit that the prose does not show, such as one to an address. */
function comparedTexts({ here, there, edit }: ShownPair): string[] {
  const [own, other] = [here, there].map((place) => place.document.prose(place));
  const needsSource = edit !== undefined && (edit.merge.isCode === true || own === other);
  return needsSource ? [here, there].map((place) => place.document.source(place)) : [own, other];
}

/** VS Code follows no link to a scheme of an extension's own, such as that of a Word file's text. */
function targetOf({ uri, range }: Location, { hasCommands }: StartOptions): string {
  if (hasCommands && !uri.startsWith('file:')) {
    const cursor = { uri, range: { start: range.start, end: range.start } };
    return URI.from({
      scheme: 'command',
      path: OPEN_PLACE_COMMAND,
      query: encodeURIComponent(JSON.stringify([cursor])),
    }).toString();
  }
  // The URI of a cell may have a fragment of its own, which leaves no room for a line.
  return uri.includes('#') ? uri : `${uri}#L${range.start.line + 1}`;
}

function linkToCopy(root: Root, { here, there }: ShownPair, options: StartOptions): string {
  return `[${escapeMarkdown(labelOf(there, here))}](${targetOf(root.locationOf(there), options)})`;
}

function withChangesMarked(segments: readonly Segment[]): MarkedText[] {
  return segments.map(({ text, state }) => ({ text, isMarked: state === 'changed' }));
}

function hasChanges(stretches: readonly MarkedText[]): boolean {
  return stretches.some(({ isMarked }) => isMarked);
}

function markdownOf(pair: ShownPair, link: string): string {
  if (pair.restatement) {
    return `${l10n.t('{0} has the corresponding sentences in bold:', link)}\n\n${quote(pair.restatement, BOLD)}`;
  }
  const [own, other] = comparedTexts(pair);
  const plainQuote = `> ${escapeMarkdown(clip(other, EXCERPT_LENGTH))}`;
  if (pair.isReworded) {
    return `${l10n.t('{0} has the same key terms in other sentences, and may be a rewording:', link)}\n\n${plainQuote}`;
  }
  if (!pair.sharesOnlySubject) {
    const sides = differences(own, other);
    const a = withChangesMarked(sides.a);
    const b = withChangesMarked(sides.b);
    if (hasChanges(b)) return `${l10n.t('{0} differs in the bold words:', link)}\n\n${quote(b, BOLD)}`;
    if (hasChanges(a)) return `${l10n.t('{0} lacks the struck words:', link)}\n\n${quote(a, STRUCK_THROUGH)}`;
  }
  return `${l10n.t('{0} reads:', link)}\n\n${plainQuote}`;
}

/** The other copy, with the words that it has of its own between « and ». */
function plainTextOf(pair: ShownPair): string {
  const [own, other] = comparedTexts(pair);
  const marksChanges = pair.isReworded !== true && !pair.sharesOnlySubject;
  const whole = [{ text: other, isMarked: false }];
  const stretches = pair.restatement ?? (marksChanges ? withChangesMarked(differences(own, other).b) : whole);
  const parts = abridgeMarked(stretches, EXCERPT_LENGTH).map(({ text, isMarked }) => (isMarked ? `«${text}»` : text));
  return printable(`${l10n.t('{0} reads:', labelOf(pair.there, pair.here))}\n${parts.join('')}`);
}

export function addHover(context: Context): void {
  context.connection.onHover(({ textDocument: { uri }, position }) => {
    const underlined = underlinedAt(context, { uri, range: { start: position, end: position } });
    const pair = underlined && pairOf(underlined, position);
    if (!pair) return null;
    const contents = showsMarkdownHovers(context.client)
      ? { kind: MarkupKind.Markdown, value: markdownOf(pair, linkToCopy(underlined.root, pair, context.options)) }
      : { kind: MarkupKind.PlainText, value: plainTextOf(pair) };
    return { range: rangeOf(pair.here), contents };
  });
}
