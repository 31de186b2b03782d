/** Which parts of a duplicated paragraph come from where. */
import { lengthOf, unionOf } from '../text/span';
import { type Document, type Place, placeOfUnits } from '../index/document';
import { type Finding, leadingMatch, type Match } from './finding';

/** A stretch of a finding's paragraph, and where it stands in a match. */
export interface SharedPassage {
  here: Place;
  there: Place;
  match: Match;
}

/** All that a paragraph shares with one of its matches: the whole of both, or some passages. */
export function passagesOf({ paragraph }: Finding, match: Match): SharedPassage[] {
  const { link } = match;
  if (!link?.verdict.passages) return [{ here: paragraph, there: match.paragraph, match }];
  const there = match.paragraph.distinctText.spansOf(link);
  return paragraph.distinctText
    .spansOf(link)
    .map((span, i) => ({ here: placeOfUnits(paragraph, span), there: placeOfUnits(match.paragraph, there[i]), match }));
}

/** The passages that account for a finding, in order and without overlap. Each has its best source. */
export function evidenceOf(finding: Finding): SharedPassage[] {
  const first = leadingMatch(finding);
  if (first.kind !== 'contained') return passagesOf(finding, first);
  const weightOf = ({ here, match }: SharedPassage): number =>
    match === first && first.conflicts ? Infinity : lengthOf(here) * match.similarity;
  const candidates = finding.matches
    .filter(({ kind }) => kind !== 'reworded')
    .flatMap((match) => passagesOf(finding, match));
  const chosen: SharedPassage[] = [];
  for (const passage of candidates.sort((a, b) => weightOf(b) - weightOf(a))) {
    let { start, end } = passage.here;
    for (const { here } of chosen) {
      if (here.start <= start) start = Math.max(start, here.end);
      else end = Math.min(end, here.start);
    }
    if (end - start >= lengthOf(passage.here) / 3)
      chosen.push({ ...passage, here: { document: passage.here.document, start, end } });
  }
  return chosen.sort((a, b) => a.here.start - b.here.start);
}

/** The words of a finding that stand in one document. */
export function wordsFrom({ paragraph: { distinctText }, sources, words }: Finding, source: Document): number {
  const own = sources.filter(({ place }) => place.document === source);
  if (own.some(({ kind }) => kind !== 'contained')) return words;
  return (
    (distinctText.words * unionOf(own.flatMap(({ link }) => (link ? distinctText.spansOf(link) : []))).covered) /
    distinctText.units.length
  );
}
