import { FingerprintIndex } from '../index/candidates/fingerprint-index';
import type { DistinctText } from '../index/distinct-text';
import { comparePaths, type Document } from '../index/document';
import { type Link, linkedSpans, otherEnd } from '../index/link';
import { type Fingerprint, Simhash } from '../math/simhash';
import { hammingDistance } from '../metrics/hamming';
import { unionOf } from '../text/span';
import type { ShownLinks } from './shown-links';

/** Documents that are copies of one another, apart from small edits. */
export interface NearCopies {
  representative: Document;
  /** Each with the share of its prose and the representative's that is the same. */
  copies: { document: Document; similarity: number }[];
}

const LEAST_SIMILARITY = 0.8;
/** The least share of a near-copy's words that have a match. */
const LEAST_MATCHED = 2 * LEAST_SIMILARITY - 1;
const MOST_DIFFERING_BITS = 16;
/** The nearest fingerprints that are verified for each document. */
const MOST_CANDIDATES = 4;
/** The latest fingerprints of a bucket that are looked at. */
const MOST_SCANNED = 200;
/** Units are counted in classes, so that a long document casts few votes. */
const CLASS_BITS = 8;
/** The multiplier of Fibonacci hashing, which spreads the units over the classes. */
const GOLDEN_RATIO = 0x9e3779b1;

interface NearCopySet extends NearCopies {
  fingerprint: Fingerprint;
  /** The representative's. */
  texts: Set<DistinctText>;
}

/** The best share of each text of one document that stands in another. */
class MatchedShares {
  readonly #shares = new Map<DistinctText, number>();

  addIdentical(text: DistinctText): void {
    this.#shares.set(text, 1);
  }

  addLinked(text: DistinctText, link: Link): void {
    const coveredShare = unionOf(linkedSpans(link, text)).covered / text.units.length;
    const share = link.verdict.similarity * coveredShare;
    if (share > this.#shareOf(text)) this.#shares.set(text, share);
  }

  wordsIn({ paragraphs }: Document): number {
    return paragraphs.reduce((sum, { distinctText }) => sum + distinctText.words * this.#shareOf(distinctText), 0);
  }

  #shareOf(text: DistinctText): number {
    return this.#shares.get(text) ?? 0;
  }
}

/** The share of two documents' words that each has in the other, through the best link of each paragraph. */
function similarityOf(document: Document, { representative, texts }: NearCopySet, shown: ShownLinks): number {
  const here = new MatchedShares();
  const there = new MatchedShares();
  // Only the document's links are read: a representative can have as many as there are documents.
  for (const { distinctText } of document.paragraphs) {
    if (texts.has(distinctText)) {
      here.addIdentical(distinctText);
      there.addIdentical(distinctText);
    }
    for (const link of shown.aligned(distinctText)) {
      const other = otherEnd(link, distinctText);
      if (!texts.has(other)) continue;
      here.addLinked(distinctText, link);
      there.addLinked(other, link);
    }
  }
  const matchedWords = here.wordsIn(document) + there.wordsIn(representative);
  return Math.floor((1000 * matchedWords) / (document.words + representative.words)) / 1000;
}

/** Most of a near-copy has a match somewhere, which spares nearly every other document its fingerprint. */
function mayBeNearCopy(document: Document, shown: ShownLinks): boolean {
  let matchedWords = 0;
  for (const { distinctText } of document.paragraphs) {
    const hasMatch = shown.index.copiesOf(distinctText).length > 1 || shown.aligned(distinctText).length > 0;
    if (hasMatch) matchedWords += distinctText.words;
  }
  return document.paragraphs.length > 1 && matchedWords >= document.words * LEAST_MATCHED;
}

function fingerprintOf({ paragraphs }: Document): Fingerprint {
  const counts = new Int32Array(1 << CLASS_BITS);
  for (const { distinctText } of paragraphs) {
    const { units } = distinctText;
    for (let i = 0; i < units.length; i++) counts[Math.imul(units[i], GOLDEN_RATIO) >>> (32 - CLASS_BITS)]++;
  }
  const simhash = new Simhash();
  for (let unitClass = 0; unitClass < counts.length; unitClass++) {
    if (counts[unitClass] > 0) simhash.add(unitClass, counts[unitClass]);
  }
  return simhash.finish();
}

function nearestSets(fingerprint: Fingerprint, sets: FingerprintIndex<NearCopySet>): NearCopySet[] {
  const distances = new Map<NearCopySet, number>();
  for (const bucket of sets.bucketsOf(fingerprint)) {
    for (const set of bucket.slice(-MOST_SCANNED)) {
      const distance = hammingDistance(fingerprint, set.fingerprint);
      if (distance <= MOST_DIFFERING_BITS) distances.set(set, distance);
    }
  }
  const nearestFirst = [...distances].sort(([, a], [, b]) => a - b);
  return nearestFirst.slice(0, MOST_CANDIDATES).map(([set]) => set);
}

/**
 * Some documents, those that have enough in common with them to be their near-copies, and so on from those. They are
 * in path order. No link is asked for of a document that shares only a little.
 */
export function documentsAround(starts: Iterable<Document>, shown: ShownLinks): Document[] {
  const documents = new Set(starts);
  const reachedTexts = new Set<DistinctText>();
  const reachedWords = new Map<Document, number>();
  const reach = (text: DistinctText): void => {
    if (reachedTexts.has(text)) return;
    reachedTexts.add(text);
    for (const { document } of shown.index.copiesOf(text)) {
      const words = (reachedWords.get(document) ?? 0) + text.words;
      reachedWords.set(document, words);
      if (words >= document.words * LEAST_MATCHED) documents.add(document);
    }
  };
  for (const document of documents) {
    if (!mayBeNearCopy(document, shown)) continue;
    for (const { distinctText } of document.paragraphs) {
      reach(distinctText);
      for (const link of shown.aligned(distinctText)) reach(otherEnd(link, distinctText));
    }
  }
  return [...documents].sort((a, b) => comparePaths(a.path, b.path));
}

/** Recognises near-copies by the simhash of their prose, and confirms each by its verified paragraphs. */
export function findNearCopies(documents: readonly Document[], shown: ShownLinks): NearCopies[] {
  const setsByFingerprint = new FingerprintIndex<NearCopySet>(8);
  const sets: NearCopySet[] = [];
  for (const document of documents) {
    if (!mayBeNearCopy(document, shown)) continue;
    const fingerprint = fingerprintOf(document);
    const best = nearestSets(fingerprint, setsByFingerprint)
      .filter((set) => !shown.areOfOneParty(document, set.representative))
      .map((set) => ({ set, similarity: similarityOf(document, set, shown) }))
      .sort((a, b) => b.similarity - a.similarity)
      .at(0);
    if (best && best.similarity >= LEAST_SIMILARITY) {
      best.set.copies.push({ document, similarity: best.similarity });
      continue;
    }
    const texts = new Set(document.paragraphs.map(({ distinctText }) => distinctText));
    const set = { representative: document, copies: [], fingerprint, texts };
    sets.push(set);
    setsByFingerprint.add(fingerprint, set);
  }
  return sets.filter(({ copies }) => copies.length > 0);
}
