/** Which fragments of a text became which in its next version. */
import { type Fragment, fragmentsOf, isLongEnough, isRow, withSentences } from './fragments';
import { likenessOf, unitBitsOf } from './likeness';

export interface FragmentEdit {
  before: Fragment;
  after: Fragment;
}

export interface VersionChange {
  /** Those of whole fragments, and those of the sentences in them. */
  edits: (FragmentEdit & { isWhole: boolean })[];
  /** The hashes of the fragments and sentences that only the later version has, edited or new. */
  gained: number[];
  lost: number[];
}

/** Less alike than this, a fragment was removed and another added. */
const LEAST_LIKENESS = 0.45;
/** Rows of one table are all much alike, so their first cells decide. */
const BONUS_FOR_SAME_KEY = 0.3;
/** How far a fragment may move among the changed ones. It bounds the work on a page that is wholly rewritten. */
const FURTHEST_MOVE = 150;

/** The fragments of one list that another lacks, each counting as often as it stands. */
function surplusOf(fragments: readonly Fragment[], others: readonly Fragment[]): Fragment[] {
  const unmatched = new Map<number, number>();
  for (const { hash } of others) unmatched.set(hash, (unmatched.get(hash) ?? 0) + 1);
  const surplus: Fragment[] = [];
  for (const fragment of fragments) {
    const count = unmatched.get(fragment.hash) ?? 0;
    if (count > 0) unmatched.set(fragment.hash, count - 1);
    else surplus.push(fragment);
  }
  return surplus;
}

function sentencesOf(fragment: Fragment): Fragment[] {
  return fragment.sentences.length > 0 ? fragment.sentences : [fragment];
}

function keyOf(fragment: Fragment, text: string): number | undefined {
  return isRow(fragment, text) ? fragment.sentences[0].hash : undefined;
}

class Pairing {
  constructor(
    readonly earlier: string,
    readonly later: string,
  ) {}

  /** Pairs the likest first, each fragment once. */
  pair(removed: readonly Fragment[], added: readonly Fragment[]): FragmentEdit[] {
    if (removed.length === 0 || added.length === 0) return [];
    const addedBits = added.map((fragment) => unitBitsOf(this.later, fragment));
    const candidates: (FragmentEdit & { score: number })[] = [];
    for (const [rank, before] of removed.entries()) {
      if (!isLongEnough(before)) continue;
      const bits = unitBitsOf(this.earlier, before);
      const key = keyOf(before, this.earlier);
      const expected = Math.round((rank * added.length) / removed.length);
      const last = Math.min(expected + FURTHEST_MOVE, added.length - 1);
      for (let at = Math.max(expected - FURTHEST_MOVE, 0); at <= last; at++) {
        const hasSameKey = key !== undefined && key === keyOf(added[at], this.later);
        const score = likenessOf(bits, addedBits[at]) + (hasSameKey ? BONUS_FOR_SAME_KEY : 0);
        if (score >= LEAST_LIKENESS) candidates.push({ before, after: added[at], score });
      }
    }
    const paired = new Set<Fragment>();
    const edits: FragmentEdit[] = [];
    for (const { before, after } of candidates.sort((a, b) => b.score - a.score)) {
      if (paired.has(before) || paired.has(after)) continue;
      paired.add(before).add(after);
      edits.push({ before, after });
    }
    return edits;
  }

  /** The edits to single sentences inside an edit to a whole fragment. */
  pairSentences({ before, after }: FragmentEdit): FragmentEdit[] {
    if (before.sentences.length + after.sentences.length === 0) return [];
    const removed = surplusOf(sentencesOf(before), sentencesOf(after));
    return this.pair(removed, surplusOf(sentencesOf(after), sentencesOf(before)));
  }
}

/** Some changed fragments of a text, by the hashes of their two neighbours. */
function byPosition(all: readonly Fragment[], changed: readonly Fragment[]): Map<string, Fragment> {
  const isChanged = new Set(changed);
  const positions = new Map<string, Fragment>();
  for (const [at, fragment] of all.entries()) {
    if (isChanged.has(fragment))
      positions.set(`${at > 0 ? all[at - 1].hash : ''} ${all.at(at + 1)?.hash ?? ''}`, fragment);
  }
  return positions;
}

export interface ChangeOptions {
  /** Takes a fragment for an edit of the one whose place it has, however unlike. Both texts must be whole documents. */
  followsRewrites?: boolean;
}

export function changeBetween(earlier: string, later: string, { followsRewrites }: ChangeOptions = {}): VersionChange {
  const earlierFragments = fragmentsOf(earlier);
  const laterFragments = fragmentsOf(later);
  const removed = surplusOf(earlierFragments, laterFragments);
  const added = surplusOf(laterFragments, earlierFragments);
  const pairing = new Pairing(earlier, later);
  const wholeEdits = pairing.pair(removed, added);

  if (followsRewrites) {
    const paired = new Set(wholeEdits.flatMap(({ before, after }) => [before, after]));
    const addedAt = byPosition(laterFragments, added);
    for (const [position, before] of byPosition(earlierFragments, removed)) {
      const after = addedAt.get(position);
      if (after && !paired.has(before) && !paired.has(after)) wholeEdits.push({ before, after });
    }
  }

  const sentenceEdits = wholeEdits.flatMap((edit) => pairing.pairSentences(edit));
  const removedParts = withSentences(removed);
  const addedParts = withSentences(added);
  return {
    edits: [
      ...wholeEdits.map((edit) => ({ ...edit, isWhole: true })),
      ...sentenceEdits.map((edit) => ({ ...edit, isWhole: false })),
    ],
    gained: surplusOf(addedParts, removedParts).map(({ hash }) => hash),
    lost: surplusOf(removedParts, addedParts).map(({ hash }) => hash),
  };
}

/** For each of some changes that were made together, the hashes that it wrote, and did not move in from another. */
export function writtenBy(changes: readonly VersionChange[]): number[][] {
  const lost = new Set(changes.flatMap((change) => change.lost));
  return changes.map(({ edits, gained }) => {
    // One copy may be edited into the very text that another is edited out of.
    const edited = new Set(edits.map(({ after }) => after.hash));
    return gained.filter((hash) => edited.has(hash) || !lost.has(hash));
  });
}
