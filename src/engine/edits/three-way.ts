/** Lays the changes of two copies side by side, as diff3 does with lines (Khanna, Kunal and Pierce 2007). */
import type { TokenisedSource } from '../inline/tokens';
import { lengthOf, type Span } from '../text/span';
import { type Hunk, hunksBetween, joinRewrites } from './hunks';
import type { MergeTexts, Region } from './regions';
import { TokenNumbering } from './token-keys';

/** A hunk of one of the two copies. */
interface CopyHunk extends Hunk {
  copy: 'changed' | 'stale';
}

const CLAUSE_END = /^[.,;:!?。，、；：！？]$/;
/** An insertion this long does not stand in the other copy by chance. */
const FEWEST_DISTINCTIVE = 5;

/** Whether the new text of one hunk would run on into that of the next, as one word or number. */
function runsOn(first: CopyHunk, second: CopyHunk, texts: MergeTexts): boolean {
  const before = texts[first.copy];
  const after = texts[second.copy];
  const isParted =
    before.separators[first.later.end].spacing === 'space' || after.separators[second.later.start].spacing === 'space';
  const neighbours = [before.tokens[first.later.end - 1], after.tokens[second.later.start]];
  return !isParted && !neighbours.some(({ shown }) => CLAUSE_END.test(shown));
}

/** Whether two hunks, one of each copy, change the same words. `first` does not start later than `second`. */
function collide(first: CopyHunk, second: CopyHunk, texts: MergeTexts): boolean {
  if (first.earlier.end !== second.earlier.start) return first.earlier.end > second.earlier.start;
  const insertions = [first, second].filter(({ earlier }) => lengthOf(earlier) === 0).length;
  const hasDeletion = [first, second].some(({ later }) => lengthOf(later) === 0);
  // Words that are added at the edge of what the other copy removed may belong to it.
  if (hasDeletion) return insertions > 0;
  return insertions === 2 || runsOn(first, second, texts);
}

function clustersOf(hunks: readonly CopyHunk[], texts: MergeTexts): CopyHunk[][] {
  const clusters: CopyHunk[][] = [];
  for (const hunk of hunks.toSorted((a, b) => a.earlier.start - b.earlier.start || a.earlier.end - b.earlier.end)) {
    const cluster = clusters.at(-1);
    if (cluster?.some((other) => other.copy !== hunk.copy && collide(other, hunk, texts))) cluster.push(hunk);
    else clusters.push([hunk]);
  }
  return clusters;
}

/** Token numbers as a string in which a run of them can be searched for. */
function searchable(numbers: Int32Array, { start, end }: Span = { start: 0, end: numbers.length }): string {
  return Array.from(numbers.subarray(start, end), (number) => `<${number}>`).join('');
}

export function threeWayRegions(texts: MergeTexts, earlierText: TokenisedSource): Region[] {
  const numbering = new TokenNumbering(texts.stale, texts.changed);
  const stale = numbering.numbersOf(texts.stale);
  const changed = numbering.numbersOf(texts.changed);
  const earlier = numbering.numbersOf(earlierText);

  const stateOf = (cluster: readonly CopyHunk[], spans: Omit<Region, 'state'>): Region['state'] => {
    if (cluster.every(({ copy }) => copy === 'stale')) return 'own';
    const change = searchable(changed, spans.changed);
    if (change === searchable(stale, spans.stale)) return 'own';
    const isDistinctiveInsertion = lengthOf(spans.earlier) === 0 && lengthOf(spans.changed) >= FEWEST_DISTINCTIVE;
    const isAddedAlready =
      isDistinctiveInsertion && searchable(stale).includes(change) && !searchable(earlier).includes(change);
    if (isAddedAlready) return 'own';
    return cluster.length > 1 ? 'clash' : 'missing';
  };

  const hunks = [
    ...joinRewrites(hunksBetween(earlier, changed)).map((hunk): CopyHunk => ({ ...hunk, copy: 'changed' })),
    ...hunksBetween(earlier, stale).map((hunk): CopyHunk => ({ ...hunk, copy: 'stale' })),
  ];
  /** How far each copy's tokens have moved from those of the earlier text. */
  const shifts = { changed: 0, stale: 0 };
  return clustersOf(hunks, texts).map((cluster) => {
    const start = cluster[0].earlier.start;
    const end = Math.max(...cluster.map((hunk) => hunk.earlier.end));
    const before = { ...shifts };
    for (const hunk of cluster) shifts[hunk.copy] += lengthOf(hunk.later) - lengthOf(hunk.earlier);
    const spans = {
      earlier: { start, end },
      changed: { start: start + before.changed, end: end + shifts.changed },
      stale: { start: start + before.stale, end: end + shifts.stale },
    };
    return { ...spans, state: stateOf(cluster, spans) };
  });
}
