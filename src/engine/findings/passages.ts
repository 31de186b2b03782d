/** Which parts of a duplicated paragraph come from where. */
import { type Place, placeOfUnits } from '../index/document';
import { linkedSpans } from '../index/link';
import { isInOtherWords } from '../matching/verifier';
import { align } from '../metrics/alignment';
import { totalLength } from '../metrics/run';
import { lengthOf } from '../text/span';
import { type Finding, leadingMatch, type Match } from './finding';

/** A stretch of a finding's paragraph, and where it stands in a match. */
export interface SharedPassage {
  here: Place;
  there: Place;
  match: Match;
}

/** A passage is worth showing while a third of it lies outside the better ones. */
const LEAST_NEW_ONE_IN = 3;

/** All that a paragraph shares with one of its matches: the whole of both, or some passages. */
export function passagesOf({ paragraph }: Finding, match: Match): SharedPassage[] {
  const { link } = match;
  if (!link?.verdict.passages) return [{ here: paragraph, there: match.paragraph, match }];
  const spansThere = linkedSpans(link, match.paragraph.distinctText);
  return linkedSpans(link, paragraph.distinctText).map((span, i) => {
    const here = placeOfUnits(paragraph, span);
    const there = placeOfUnits(match.paragraph, spansThere[i]);
    // A link's similarity is that of its first passage.
    if (i === 0 || isInOtherWords(match.kind)) return { here, there, match };
    const ownUnits = paragraph.distinctText.units.subarray(span.start, span.end);
    const otherUnits = match.paragraph.distinctText.units.subarray(spansThere[i].start, spansThere[i].end);
    const similarity = (2 * totalLength(align(ownUnits, otherUnits))) / (ownUnits.length + otherUnits.length);
    return { here, there, match: { ...match, similarity } };
  });
}

/** A place, cut back so that it overlaps none of some passages. */
function outside(place: Place, passages: readonly SharedPassage[]): Place {
  let { start, end } = place;
  for (const { here } of passages) {
    if (here.start <= start) start = Math.max(start, here.end);
    else end = Math.min(end, here.start);
  }
  return { document: place.document, start, end };
}

/** The passages that account for a finding, in order and without overlap. Each has its best source. */
export function bestPassagesOf(finding: Finding): SharedPassage[] {
  const leading = leadingMatch(finding);
  const isPartial = leading.kind === 'contained' || leading.link?.verdict.passages !== undefined;
  if (!isPartial) return passagesOf(finding, leading);

  const weightOf = ({ here, match }: SharedPassage): number =>
    match === leading && leading.conflicts ? Infinity : lengthOf(here) * match.similarity;
  const candidates = finding.matches
    .filter(({ kind }) => isInOtherWords(kind) === isInOtherWords(leading.kind))
    .flatMap((match) => passagesOf(finding, match))
    .sort((a, b) => weightOf(b) - weightOf(a));
  const chosen: SharedPassage[] = [];
  for (const passage of candidates) {
    const here = outside(passage.here, chosen);
    if (lengthOf(here) >= lengthOf(passage.here) / LEAST_NEW_ONE_IN) chosen.push({ ...passage, here });
  }
  return chosen.sort((a, b) => a.here.start - b.here.start);
}
