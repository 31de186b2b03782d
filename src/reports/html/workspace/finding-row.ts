/** A duplicated paragraph on the left, and on the right the source of each of its passages. */
import { borrowingKindOf } from '../../../engine/borrowing/kinds';
import type { Finding } from '../../../engine/findings/finding';
import { bestPassagesOf, type SharedPassage } from '../../../engine/findings/passages';
import { correspondingText, type MarkedText } from '../../../engine/findings/sentence-pairs';
import { abridge } from '../../../engine/matching/abridge';
import { differences, type Segment } from '../../../engine/matching/differences';
import { describeMatch, messageOf } from '../../messages';
import { placeName } from '../../place-names';
import { type Html, html } from '../html';
import type { Links } from '../links';
import { markedSegments } from '../marked-text';

const LONGEST_SOURCE = 3000;

/** What is the same in both texts is marked, or else the sentences that say the same. */
function marked(segments: readonly Segment[], { match }: SharedPassage): Html {
  return markedSegments(segments, borrowingKindOf(match));
}

function asSegment({ text, isMarked }: MarkedText): Segment {
  return { text, state: isMarked ? 'shared' : 'changed' };
}

function segmentsOf({ paragraph }: Finding, { here, there, match }: SharedPassage): { a: Segment[]; b: Segment[] } {
  const { link } = match;
  if (link?.verdict.sentences) {
    const a = correspondingText(here, paragraph, link).map(asSegment);
    const b = correspondingText(there, match.paragraph, link).map(asSegment);
    return { a, b };
  }
  const text = here.document.prose(here);
  const source = there.document.prose(there);
  if (match.sharesOnlySubject) return { a: [{ text, state: 'changed' }], b: [{ text: source, state: 'changed' }] };
  if (text !== source) return differences(text, source);
  const whole: Segment[] = [{ text, state: 'shared' }];
  return { a: whole, b: whole };
}

function captionOf(finding: Finding, { there, match }: SharedPassage, isOnlyPassage: boolean, links: Links): Html {
  const standsForFinding = isOnlyPassage && match === finding.matches[0];
  const message = standsForFinding ? messageOf(finding) : describeMatch({ ...match, place: there }, finding.place);
  const link = links.toPlace(there, message);
  return match.conflicts ? html`<small class="conflict">${link}</small>` : html`<small>${link}</small>`;
}

export function findingRow(finding: Finding, links: Links): Html {
  const { paragraph, place } = finding;
  const passages = bestPassagesOf(finding);
  const isOnlyPassage = passages.length === 1;
  const ownParts: Html[] = [];
  const sourceParts: Html[] = [];
  let shownUpTo = paragraph.start;
  for (const [i, passage] of passages.entries()) {
    const { a, b } = segmentsOf(finding, passage);
    const number = !isOnlyPassage && html`<sup>${i + 1}</sup> `;
    const textBefore = place.document.prose({ start: shownUpTo, end: passage.here.start });
    ownParts.push(html`${textBefore} ${number}${marked(a, passage)} `);
    shownUpTo = passage.here.end;

    const caption = captionOf(finding, passage, isOnlyPassage, links);
    if (i > 0) sourceParts.push(html`<br>`);
    sourceParts.push(html`${number}${caption}<br>${marked(abridge(b, LONGEST_SOURCE), passage)}`);
  }
  const textAfter = place.document.prose({ start: shownUpTo, end: paragraph.end });
  const own = html`<p><small>${placeName(place)}</small><br>${ownParts}${textAfter}</p>`;
  const sources = html`<p class="source">${sourceParts}</p>`;
  return html`<div class="row" id="${links.anchorOfFinding(finding)}">${own}${sources}</div>\n`;
}
