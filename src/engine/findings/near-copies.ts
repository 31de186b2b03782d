import { type Fingerprint, Simhash } from '../math/simhash';
import { hammingDistance } from '../metrics/hamming';
import { unionOf } from '../text/span';
import { FingerprintIndex } from '../index/candidates/fingerprint-index';
import { comparePaths, type Document } from '../index/document';
import type { Link, DistinctText } from '../index/distinct-text';

/** Documents that are copies of one another, apart from small edits. */
export interface NearCopies {
  representative: Document;
  /** Each with the share of its prose and the representative's that is the same. */
  copies: { document: Document; similarity: number }[];
}

const LEAST_SIMILARITY = 0.8;
const MOST_DIFFERING_BITS = 16;
/** The nearest fingerprints that are verified for each document. */
const MOST_CANDIDATES = 4;
const MOST_SCANNED = 200;

interface Leader extends NearCopies {
  fingerprint: Fingerprint;
  distinctTexts: Set<DistinctText>;
}

/** The share of two documents' words that each has in the other, through the best link of each paragraph. */
function similarityOf(document: Document, leader: Leader): number {
  const [here, there] = [new Map<DistinctText, number>(), new Map<DistinctText, number>()];
  const raise = (shares: Map<DistinctText, number>, distinctText: DistinctText, link: Link): void => {
    const share =
      link.verdict.similarity *
      (link.verdict.passages ? unionOf(distinctText.spansOf(link)).covered / distinctText.units.length : 1);
    if (share > (shares.get(distinctText) ?? 0)) shares.set(distinctText, share);
  };
  // Only the document's links are read: a leader can have as many as there are documents.
  for (const { distinctText } of document.paragraphs) {
    if (leader.distinctTexts.has(distinctText)) for (const shares of [here, there]) shares.set(distinctText, 1);
    for (const link of distinctText.links) {
      if (!leader.distinctTexts.has(distinctText.other(link))) continue;
      raise(here, distinctText, link);
      raise(there, distinctText.other(link), link);
    }
  }
  const found = ({ paragraphs }: Document, shares: Map<DistinctText, number>): number =>
    paragraphs.reduce((sum, { distinctText }) => sum + distinctText.words * (shares.get(distinctText) ?? 0), 0);
  const { representative } = leader;
  return (
    Math.floor(
      (1000 * (found(document, here) + found(representative, there))) / (document.words + representative.words),
    ) / 1000
  );
}

/** Most of a near-copy has a match somewhere, which spares nearly every other document its fingerprint. */
function mayBeNearCopy(document: Document): boolean {
  let matched = 0;
  for (const { distinctText } of document.paragraphs)
    if (distinctText.copies.length > 1 || distinctText.links.length > 0) matched += distinctText.words;
  return document.paragraphs.length > 1 && matched >= document.words * (2 * LEAST_SIMILARITY - 1);
}

const simhash = new Simhash();
/** Units are counted in this many classes, so that each class votes once. */
const counts = new Int32Array(1 << 8);

function fingerprintOf({ paragraphs }: Document): Fingerprint {
  for (const { distinctText } of paragraphs) {
    for (let i = 0; i < distinctText.units.length; i++) counts[Math.imul(distinctText.units[i], 0x9e3779b1) >>> 24]++;
  }
  for (let unit = 0; unit < counts.length; unit++) if (counts[unit] > 0) simhash.add(unit, counts[unit]);
  counts.fill(0);
  return simhash.finish();
}

/** Recognises near-copies by the simhash of their prose, and confirms each by its verified paragraphs. */
export function findNearCopies(documents: readonly Document[]): NearCopies[] {
  const index = new FingerprintIndex<Leader>(8);
  const leaders: Leader[] = [];
  for (const document of documents.filter(mayBeNearCopy).sort((a, b) => comparePaths(a.path, b.path))) {
    const fingerprint = fingerprintOf(document);
    const distances = new Map<Leader, number>();
    for (const bucket of index.bucketsOf(fingerprint)) {
      for (const leader of bucket.slice(-MOST_SCANNED)) {
        const distance = hammingDistance(fingerprint, leader.fingerprint);
        if (distance <= MOST_DIFFERING_BITS) distances.set(leader, distance);
      }
    }
    const best = [...distances]
      .sort(([, a], [, b]) => a - b)
      .slice(0, MOST_CANDIDATES)
      .map(([leader]) => ({ leader, similarity: similarityOf(document, leader) }))
      .sort((a, b) => b.similarity - a.similarity)
      .at(0);
    if (best && best.similarity >= LEAST_SIMILARITY) best.leader.copies.push({ document, similarity: best.similarity });
    else {
      const leader = {
        representative: document,
        copies: [],
        fingerprint,
        distinctTexts: new Set(document.paragraphs.map(({ distinctText }) => distinctText)),
      };
      leaders.push(leader);
      index.add(fingerprint, leader);
    }
  }
  return leaders.filter(({ copies }) => copies.length > 0);
}
