/** Recognises accepted copies in the documents as they are now: in place, moved, or with small edits. */
import { DEFAULT_MATCH_SETTINGS } from '../matching/settings';
import { Verifier } from '../matching/verifier';
import type { FindingsView } from '../findings/findings-view';
import type { Paragraph } from '../index/document';
import type { DuplicateIndex } from '../index/duplicate-index';
import type { DistinctText } from '../index/distinct-text';
import { type Fingerprint, Simhash } from '../math/simhash';
import { groupBy } from '../math/arrays';
import { hashSequence } from '../math/hash';
import { hammingDistance } from '../metrics/hamming';
import { readUnits } from '../text/unit-reader';
import type { Entry } from '../../workspace/baseline/baseline-file';

/** How near its accepted text an edited copy must still be, and how near the simhashes of such texts are. */
const LEAST_SIMILARITY = 0.8;
const MOST_DIFFERING_BITS = 16;

export class AcceptedText {
  readonly units: Int32Array;
  readonly key: number;

  constructor(readonly text: string) {
    this.units = readUnits(text).hashes;
    this.key = hashSequence(this.units, this.units.length);
  }
}

/** One accepted copy. It can claim one paragraph, so a further copy is always left over. */
export interface AcceptedCopy {
  entry: Entry;
  accepted: AcceptedText;
  /** As in the index. */
  path: string;
}

export interface RecognisedCopy {
  slot: AcceptedCopy;
  paragraph: Paragraph;
  isEdited: boolean;
}

const verifier = new Verifier(DEFAULT_MATCH_SETTINGS);
const simhash = new Simhash();
const fingerprints = new WeakMap<Int32Array, Fingerprint>();

function fingerprintOf(units: Int32Array): Fingerprint {
  if (!fingerprints.has(units)) {
    for (const unit of units) simhash.add(unit);
    fingerprints.set(units, simhash.finish());
  }
  return fingerprints.get(units) ?? simhash.finish();
}

/** The candidate that is nearest to a slot's text, if one is near enough. */
function nearest(
  { accepted, entry }: AcceptedCopy,
  candidates: readonly Paragraph[],
  isInPlace: boolean,
): Paragraph | undefined {
  // A copy that is kept in sync is followed through any edit that leaves it a duplicate.
  const isFollowed = isInPlace && entry.keepInSync === true;
  let [best, least] = [undefined as Paragraph | undefined, isFollowed ? 0 : LEAST_SIMILARITY - 1e-9];
  const fingerprint = fingerprintOf(accepted.units);
  for (const candidate of candidates) {
    const { units } = candidate.distinctText;
    if (!isInPlace && hammingDistance(fingerprint, fingerprintOf(units)) > MOST_DIFFERING_BITS) continue;
    const verdict = verifier.verify(accepted.units, units);
    if (verdict && verdict.similarity > least && (isFollowed || verdict.kind !== 'contained'))
      [best, least] = [candidate, verdict.similarity];
  }
  return best;
}

/** Pairs slots with paragraphs, the surest pairs first. */
export function recogniseCopies(
  slots: readonly AcceptedCopy[],
  index: DuplicateIndex,
  view: FindingsView,
): Map<Paragraph, RecognisedCopy> {
  const claims = new Map<Paragraph, RecognisedCopy>();
  const isFree = (paragraph: Paragraph): boolean => !claims.has(paragraph);
  const pass = (open: readonly AcceptedCopy[], find: (slot: AcceptedCopy) => Paragraph | undefined): AcceptedCopy[] =>
    open.filter((slot) => {
      const paragraph = find(slot);
      if (paragraph)
        claims.set(paragraph, {
          slot,
          paragraph,
          isEdited:
            paragraph.distinctText.key !== slot.accepted.key &&
            paragraph.document.prose(paragraph) !== slot.accepted.text,
        });
      return !paragraph;
    });
  /** The unclaimed copies of a wording by path, the first last, so that ten thousand copies cost no search. */
  const unclaimed = new Map<DistinctText, Map<string, Paragraph[]>>();
  const takeCopy = ({ accepted }: AcceptedCopy, path?: string): Paragraph | undefined => {
    for (const distinctText of index.distinctTextsWithKey(accepted.key)) {
      const byPath = unclaimed.get(distinctText) ?? groupByPath(index.copiesOf(distinctText));
      unclaimed.set(distinctText, byPath);
      for (const each of path === undefined ? byPath.keys() : [path]) {
        const copies = byPath.get(each) ?? [];
        while (copies.length > 0) {
          const [copy] = copies.splice(-1);
          if (isFree(copy)) return copy;
        }
        byPath.delete(each);
      }
    }
    return undefined;
  };

  let open = pass(slots, (slot) => takeCopy(slot, slot.path));
  // An edit in place comes before a move, or it would take the place of a further copy and leave that one accepted.
  open = pass(open, (slot) => nearest(slot, index.document(slot.path)?.paragraphs.filter(isFree) ?? [], true));
  open = pass(open, (slot) => takeCopy(slot));
  if (open.length === 0) return claims;
  const left = index
    .documents()
    .flatMap(({ paragraphs }) => paragraphs.filter((paragraph) => !view.isAlone(paragraph) && isFree(paragraph)));
  pass(open, (slot) => nearest(slot, left.filter(isFree), false));
  return claims;
}

function groupByPath(copies: readonly Paragraph[]): Map<string, Paragraph[]> {
  const byPath = groupBy(copies, ({ document }) => document.path);
  for (const inOneFile of byPath.values()) inOneFile.reverse();
  return byPath;
}
