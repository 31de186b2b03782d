/** Finds what an accepted copy has been edited into. */
import { type Document, oncePerDocument, type Paragraph } from '../index/document';
import { DEFAULT_MATCH_SETTINGS } from '../matching/settings';
import { Verifier } from '../matching/verifier';
import { type Fingerprint, Simhash } from '../math/simhash';
import { hammingDistance } from '../metrics/hamming';
import type { AcceptedCopy } from './accepted-copy';
import { UnitSketches } from './unit-sketches';

/** How near its accepted text an edited copy must still be. */
const LEAST_SIMILARITY = 0.8;
/** Lets a similarity of exactly the least pass, however it was rounded. */
const ROUNDING_ERROR = 1e-9;
export const CLOSE_SIMILARITY = LEAST_SIMILARITY - ROUNDING_ERROR;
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
  let similarityToBeat = allowsAnyEdit ? 0 : CLOSE_SIMILARITY;
  for (const candidate of candidates) {
    const verdict = verifier.verify(units, candidate.distinctText.units);
    if (!verdict || verdict.similarity <= similarityToBeat) continue;
    if (verdict.kind === 'contained' && !allowsAnyEdit) continue;
    best = candidate;
    similarityToBeat = verdict.similarity;
  }
  return best;
}

const sketchesOf = oncePerDocument(
  ({ paragraphs }) => new UnitSketches(paragraphs.map(({ distinctText }) => distinctText.units)),
);

/** The paragraphs of some documents that may be a close edit of a text. Few others are among them. */
export function paragraphsResembling(units: Int32Array, documents: readonly Document[]): Paragraph[] {
  const wanted = new UnitSketches([units]);
  const paragraphs: Paragraph[] = [];
  for (const document of documents) {
    for (const i of sketchesOf(document).mayResemble(wanted, CLOSE_SIMILARITY)) paragraphs.push(document.paragraphs[i]);
  }
  return paragraphs;
}

/** The most similar of some paragraphs. A copy that is kept in sync is followed as long as it is a duplicate. */
export function findEditedInPlace(accepted: AcceptedCopy, candidates: readonly Paragraph[]): Paragraph | undefined {
  return nearest(accepted.units, candidates, accepted.entry.keepInSync === true);
}

/** The most similar of some paragraphs that each pass `mayBeEditedElsewhere`. */
export function findEditedElsewhere(accepted: AcceptedCopy, candidates: readonly Paragraph[]): Paragraph | undefined {
  return candidates.length === 1 ? candidates[0] : nearest(accepted.units, candidates, false);
}

/** Whether a paragraph of another document is close enough to be taken for an accepted text. */
export function mayBeEditedElsewhere(units: Int32Array, paragraph: Paragraph): boolean {
  const differingBits = hammingDistance(fingerprintOf(units), fingerprintOf(paragraph.distinctText.units));
  return differingBits <= MOST_DIFFERING_BITS && nearest(units, [paragraph], false) !== undefined;
}
