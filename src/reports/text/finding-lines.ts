/** The findings of a text report: by group, or against a reference library by passage. */
import { type ConflictingMatch, conflictOf, type Finding, type Match } from '../../engine/findings/finding';
import { membersOf, paragraphsOf } from '../../engine/findings/groups';
import { bestPassagesOf } from '../../engine/findings/passages';
import { clip } from '../../engine/matching/abridge';
import { differences } from '../../engine/matching/differences';
import { quotedSide } from '../messages';
import { counted, percentOf } from '../numbers';
import type { GroupOverview } from '../overview';
import { printable } from './printable';
import type { TextStyle } from './style';

/** The most copies, and the most conflicts, that are shown for a group unless everything is asked for. */
const MOST_SHOWN = 5;
const EXCERPT_LENGTH = 160;

function describeKind({ kind, similarity }: Match): string {
  if (kind === 'identical' || kind === 'reworded') return kind;
  const share = `${percentOf(similarity)}% the same`;
  return kind === 'contained' ? `${share} in a shared passage` : share;
}

function differencesLine(original: string, { place, kind }: Match, style: TextStyle): string {
  const sides = differences(original, place.document.prose(place));
  // A copy that only leaves things out has nothing to mark, so the original shows what is missing.
  const showsCopy = kind === 'contained' || sides.b.some(({ state }) => state === 'changed');
  const side = showsCopy ? 'b' : 'a';
  return `      ${style.changes(sides[side], side, EXCERPT_LENGTH)}`;
}

/** With a baseline or --changed only some of a group is reported, and that part must not be cut off. */
function reportedFirst({ group, findings }: GroupOverview): Match[] {
  const reported = new Set(findings.map(({ paragraph }) => paragraph));
  return membersOf(group).sort((a, b) => Number(reported.has(b.paragraph)) - Number(reported.has(a.paragraph)));
}

function copyLines(overview: GroupOverview, originalText: string, showsAll: boolean, style: TextStyle): string[] {
  const copies = reportedFirst(overview);
  // "… and 1 more" would take the line that the last copy needs.
  const isCut = !showsAll && copies.length > MOST_SHOWN + 1;
  const shown = isCut ? copies.slice(0, MOST_SHOWN) : copies;
  const lines: string[] = [];
  let previousText = overview.original.distinctText;
  for (const copy of shown) {
    lines.push(`  ${style.link(copy.place)}  ${style.dim(describeKind(copy))}`);
    if (copy.paragraph.distinctText !== previousText) lines.push(differencesLine(originalText, copy, style));
    previousText = copy.paragraph.distinctText;
  }
  if (isCut) lines.push(style.dim(`  … and ${copies.length - shown.length} more`));
  return lines;
}

function saying({ conflicts }: ConflictingMatch, side: 'here' | 'there'): string {
  return printable(quotedSide(conflicts, side));
}

/** Each disagreement once, although both of its copies are findings. */
function conflictLines({ findings }: GroupOverview, showsAll: boolean, style: TextStyle): string[] {
  const lines = new Map<string, string>();
  for (const finding of findings) {
    if (!showsAll && lines.size >= MOST_SHOWN) break;
    const match = conflictOf(finding);
    if (!match) continue;
    const here = saying(match, 'here');
    const there = saying(match, 'there');
    const disagreement = [here, there].sort().join('\n');
    if (lines.has(disagreement)) continue;
    const sides = `${style.link(finding.place)} says ${here}, ${style.link(match.place)} says ${there}`;
    lines.set(disagreement, `  ${style.yellow('Conflict:')} ${sides}`);
  }
  return [...lines.values()];
}

export function groupLines(overview: GroupOverview, showsAll: boolean, style: TextStyle): string[] {
  const { group, original } = overview;
  const size = counted(paragraphsOf(group).length, 'paragraph');
  const originalText = original.document.prose(original);
  return [
    `${style.bold(size)} ${style.dim(`(group ${group.id})`)}`,
    `  ${style.link(original)}`,
    `      ${printable(clip(originalText, EXCERPT_LENGTH))}`,
    ...copyLines(overview, originalText, showsAll, style),
    ...conflictLines(overview, showsAll, style),
  ];
}

/** The passages of a finding, each with its source. */
export function passageLines(finding: Finding, style: TextStyle): string[] {
  return bestPassagesOf(finding).flatMap(({ here, there, match }) => [
    `${style.link(here)}  ${style.dim(describeKind(match))}  ${style.link(there)}`,
    differencesLine(there.document.prose(there), { ...match, place: here }, style),
  ]);
}
