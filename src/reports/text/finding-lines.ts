/** The findings of a text report: by group, or against a reference library by passage. */
import * as l10n from '@vscode/l10n';
import { surroundingsOf } from '../../engine/conflicts/surroundings';
import { conflictOf, type Finding, linkedMatch, type Match } from '../../engine/findings/finding';
import { membersOf, paragraphsOf } from '../../engine/findings/groups';
import { bestPassagesOf } from '../../engine/findings/passages';
import { correspondingText } from '../../engine/findings/sentence-pairs';
import type { Paragraph, Place } from '../../engine/index/document';
import { clip } from '../../engine/matching/abridge';
import { differences } from '../../engine/matching/differences';
import { isInOtherWords, type MatchKind } from '../../engine/matching/verifier';
import { printableLine } from '../../engine/text/printable';
import type { DistinctConflict } from '../distinct-conflicts';
import { quotedSide } from '../messages';
import { counted, percentOf } from '../numbers';
import type { GroupOverview } from '../overview';
import { andMore } from './limit';
import type { TextStyle } from './style';

/** The most copies, and the most conflicts, that are shown for a group unless everything is asked for. */
const MOST_SHOWN = 5;
const EXCERPT_LENGTH = 160;

export function kindName(kind: MatchKind): string {
  return {
    identical: l10n.t('identical'),
    edited: l10n.t('edited'),
    contained: l10n.t('contained'),
    reworded: l10n.t('reworded'),
    translated: l10n.t('translated'),
  }[kind];
}

function describeKind({ kind, similarity, link, sharesOnlySubject }: Match): string {
  if (sharesOnlySubject) return l10n.t('on the same subject');
  if (kind === 'identical') return kindName(kind);
  if (isInOtherWords(kind)) return link?.verdict.passages ? l10n.t('{0} in a passage', kindName(kind)) : kindName(kind);
  const share = l10n.t('{0}% the same', percentOf(similarity));
  return kind === 'contained' ? l10n.t('{0} in a shared passage', share) : share;
}

export function excerptLine(text: string): string {
  return `      ${printableLine(clip(text, EXCERPT_LENGTH))}`;
}

/** A table cell such as "true" says nothing without the first cell of its row. */
function withRowKey(place: Place, text: string): string {
  const { layout } = place.document;
  const key = layout.kindAt(layout.indexOf(place.start)) === 'tableCell' ? surroundingsOf(place).key?.text : undefined;
  return key && key !== text ? `${key} › ${text}` : text;
}

function differencesLine(original: string, match: Match, style: TextStyle): string {
  const { paragraph, place, kind, link, sharesOnlySubject } = match;
  if (link?.verdict.sentences) {
    return `      ${style.sentences(correspondingText(place, paragraph, link), EXCERPT_LENGTH)}`;
  }
  const text = place.document.prose(place);
  if (sharesOnlySubject) return excerptLine(withRowKey(place, text));
  return changesLine(original, text, style, kind === 'contained');
}

/** A copy with its changes marked. */
export function changesLine(original: string, copy: string, style: TextStyle, isPassage = false): string {
  const sides = differences(original, copy);
  // A copy that only leaves things out has nothing to mark, so the original shows what is missing.
  const showsCopy = isPassage || sides.b.some(({ state }) => state === 'changed');
  const side = showsCopy ? 'b' : 'a';
  return `      ${style.changes(sides[side], side, EXCERPT_LENGTH)}`;
}

/** With a baseline or --changed only some of a group is reported, and that part must not be cut off. */
function reportedFirst({ group, findings }: GroupOverview): Match[] {
  const reported = new Set(findings.map(({ paragraph }) => paragraph));
  return membersOf(group).sort((a, b) => Number(reported.has(b.paragraph)) - Number(reported.has(a.paragraph)));
}

/** The places that are listed. "… and 1 more" would take the line that the last one needs. */
export function shownOf<Item>(places: readonly Item[], showsAll: boolean): readonly Item[] {
  return showsAll || places.length <= MOST_SHOWN + 1 ? places : places.slice(0, MOST_SHOWN);
}

/** The excerpt of a group's original is its start, which need not hold the one sentence that another text restates. */
function restatedPassageLines(original: Paragraph, { link }: Match, style: TextStyle): string[] {
  if (!link?.verdict.sentences || !link.verdict.passages) return [];
  const { place } = linkedMatch(link, original);
  return [`    ≈ ${style.sentences(correspondingText(place, original, link), EXCERPT_LENGTH)}`];
}

function copyLines(overview: GroupOverview, originalText: string, showsAll: boolean, style: TextStyle): string[] {
  const copies = reportedFirst(overview);
  const shown = shownOf(copies, showsAll);
  const lines: string[] = [];
  let previousText = overview.original.distinctText;
  for (const copy of shown) {
    lines.push(`  ${style.link(copy.place)}  ${style.dim(describeKind(copy))}`);
    if (copy.paragraph.distinctText !== previousText) {
      lines.push(differencesLine(originalText, copy, style), ...restatedPassageLines(overview.original, copy, style));
    }
    previousText = copy.paragraph.distinctText;
  }
  const hidden = copies.length - shown.length;
  if (hidden > 0) lines.push(style.dim(`  ${andMore(hidden, 'more place')}`));
  return lines;
}

function conflictLine({ finding, match }: DistinctConflict, style: TextStyle): string {
  const here = l10n.t('{0} says {1}', style.link(finding.place), printableLine(quotedSide(match.conflicts, 'here')));
  const there = l10n.t('{0} says {1}', style.link(match.place), printableLine(quotedSide(match.conflicts, 'there')));
  return `  ${style.yellow(l10n.t('Conflict:'))} ${l10n.t('{0}, {1}', here, there)}`;
}

export function conflictLines(conflicts: readonly DistinctConflict[], showsAll: boolean, style: TextStyle): string[] {
  const shown = showsAll ? conflicts : conflicts.slice(0, MOST_SHOWN);
  const lines = shown.map((conflict) => conflictLine(conflict, style));
  const hidden = conflicts.length - shown.length;
  if (hidden > 0) lines.push(style.dim(`  ${andMore(hidden, 'more conflict')}`));
  return lines;
}

export function groupHeading({ group }: GroupOverview, style: TextStyle): string {
  const size = counted(paragraphsOf(group).length, group.counterparts.length > 0 ? 'place' : 'paragraph');
  return `${style.bold(size)} ${style.dim(l10n.t('(group {0})', group.id))}`;
}

/** The original with its text, and each copy with what it changes. */
export function memberLines(overview: GroupOverview, showsAll: boolean, style: TextStyle): string[] {
  const { original } = overview;
  const originalText = original.document.prose(original);
  return [
    `  ${style.link(original)}`,
    excerptLine(withRowKey(original, originalText)),
    ...copyLines(overview, originalText, showsAll, style),
  ];
}

/** The passages of a finding, each with its source. */
export function passageLines(finding: Finding, style: TextStyle): string[] {
  const lines = bestPassagesOf(finding).flatMap(({ here, there, match }) => [
    `${style.link(here)}  ${style.dim(describeKind(match))}  ${style.link(there)}`,
    differencesLine(there.document.prose(there), { ...match, paragraph: finding.paragraph, place: here }, style),
  ]);
  const match = conflictOf(finding);
  return match ? [...lines, conflictLine({ finding, match }, style)] : lines;
}
