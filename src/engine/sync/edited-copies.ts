/** Finds what an accepted copy has been edited into. */
import type { Paragraph } from '../index/document';
import { DEFAULT_MATCH_SETTINGS } from '../matching/settings';
import { Verifier } from '../matching/verifier';
import { type Fingerprint, Simhash } from '../math/simhash';
import { hammingDistance } from '../metrics/hamming';
import type { AcceptedCopy } from './accepted-copy';

/** How near its accepted text an edited copy must still be. */
const LEAST_SIMILARITY = 0.8;
/** Lets a similarity of exactly the least pass, however it was rounded. */
const ROUNDING_ERROR = 1e-9;
/** How far apart the simhashes of such texts may be. */
const MOST_DIFFERING_BITS = 16;

const verifier = new Verifier(DEFAULT_MATCH_SETTINGS);
const simhash = new Simhash();
const fingerprints = new WeakMap<Int32Array, Fingerprint>();

function fingerprintOf(units: Int32Array): Fingerprint {
  const known = fingerprints.get(units);
  if (known) return known;
  for (const unit of units) simhash.add(unit);
  const fingerprint = simhash.finish();
  fingerprints.set(units, fingerprint);
  return fingerprint;
}

/** The most similar candidate that is a duplicate of `units`. Unless any edit is allowed, it must be a close one. */
function nearest(units: Int32Array, candidates: readonly Paragraph[], allowsAnyEdit: boolean): Paragraph | undefined {
  let best: Paragraph | undefined;
  let similarityToBeat = allowsAnyEdit ? 0 : LEAST_SIMILARITY - ROUNDING_ERROR;
  for (const candidate of candidates) {
    const verdict = verifier.verify(units, candidate.distinctText.units);
    if (!verdict || verdict.similarity <= similarityToBeat) continue;
    if (verdict.kind === 'contained' && !allowsAnyEdit) continue;
    best = candidate;
    similarityToBeat = verdict.similarity;
  }
  return best;
}

/** Among paragraphs of its own document. A copy that is kept in sync is followed as long as it is a duplicate. */
export function findEditedInPlace(accepted: AcceptedCopy, candidates: readonly Paragraph[]): Paragraph | undefined {
  return nearest(accepted.units, candidates, accepted.entry.keepInSync === true);
}

/** Among paragraphs of any document. They are many, so only those with a near simhash are aligned. */
export function findEditedElsewhere(accepted: AcceptedCopy, candidates: readonly Paragraph[]): Paragraph | undefined {
  const fingerprint = fingerprintOf(accepted.units);
  const isNear = ({ distinctText }: Paragraph): boolean =>
    hammingDistance(fingerprint, fingerprintOf(distinctText.units)) <= MOST_DIFFERING_BITS;
  return nearest(accepted.units, candidates.filter(isNear), false);
}
