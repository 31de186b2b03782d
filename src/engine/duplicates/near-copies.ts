import { type Fingerprint, Simhash } from '../features/simhash';
import { hammingDistance } from '../metrics/hamming';
import { BlockIndex } from './block-index';
import { comparePaths, type Document } from './document';
import type { Wording } from './wording';

/** Documents that are copies of one another, apart from small edits. */
export interface NearCopies {
  representative: Document;
  /** Each with the share of its prose and the representative's that is the same. */
  copies: { document: Document; similarity: number }[];
}

const LEAST_SIMILARITY = 0.8;
const MOST_DIFFERING_BITS = 16;
/** The nearest fingerprints that are verified for each document. */
const MOST_CANDIDATES = 8;

interface Leader extends NearCopies {
  fingerprint: Fingerprint;
}

function wordsOf({ paragraphs }: Document): number {
  return paragraphs.reduce((sum, { wording }) => sum + wording.words, 0);
}

/** How many of a document's words stand in the wordings that `holds` accepts, through the best link of each paragraph. */
function wordsFoundIn(document: Document, holds: (wording: Wording) => boolean): number {
  let words = 0;
  for (const { wording } of document.paragraphs) {
    let best = Number(holds(wording));
    for (let i = 0; i < wording.links.length && best < 1; i++) {
      const link = wording.links[i];
      if (!holds(wording.other(link))) continue;
      const passage = wording.passage(link);
      best = Math.max(best, link.verdict.similarity * (passage ? (passage.end - passage.start) / wording.units.length : 1));
    }
    words += best * wording.words;
  }
  return words;
}

function similarityOf(a: Document, b: Document): number {
  const [inA, inB] = [a, b].map(({ paragraphs }) => new Set(paragraphs.map(({ wording }) => wording)));
  const shared = wordsFoundIn(a, (wording) => inB.has(wording)) + wordsFoundIn(b, (wording) => inA.has(wording));
  return Math.floor((1000 * shared) / (wordsOf(a) + wordsOf(b))) / 1000;
}

/** Most of a near-copy has a match somewhere, which spares nearly every other document its fingerprint. */
function mayBeNearCopy(document: Document): boolean {
  let matched = 0;
  for (const { wording } of document.paragraphs) if (wording.copies.length > 1 || wording.links.length > 0) matched += wording.words;
  return document.paragraphs.length > 1 && matched >= wordsOf(document) * (2 * LEAST_SIMILARITY - 1);
}

const simhash = new Simhash();
/** Units are counted in this many classes, so that each class votes once. */
const counts = new Int32Array(1 << 10);

function fingerprintOf({ paragraphs }: Document): Fingerprint {
  for (const { wording } of paragraphs) {
    for (let i = 0; i < wording.units.length; i++) counts[Math.imul(wording.units[i], 0x9e3779b1) >>> 22]++;
  }
  for (let unit = 0; unit < counts.length; unit++) if (counts[unit] > 0) simhash.add(unit, counts[unit]);
  counts.fill(0);
  return simhash.finish();
}

/** Recognises near-copies by the simhash of their prose, and confirms each by its verified paragraphs. */
export function findNearCopies(documents: readonly Document[]): NearCopies[] {
  const index = new BlockIndex<Leader>(8);
  const leaders: Leader[] = [];
  for (const document of documents.filter(mayBeNearCopy).sort((a, b) => comparePaths(a.path, b.path))) {
    const fingerprint = fingerprintOf(document);
    const distances = new Map<Leader, number>();
    for (const bucket of index.bucketsOf(fingerprint)) {
      for (const leader of bucket) {
        const distance = hammingDistance(fingerprint, leader.fingerprint);
        if (distance <= MOST_DIFFERING_BITS) distances.set(leader, distance);
      }
    }
    const best = [...distances]
      .sort(([, a], [, b]) => a - b)
      .slice(0, MOST_CANDIDATES)
      .map(([leader]) => ({ leader, similarity: similarityOf(document, leader.representative) }))
      .sort((a, b) => b.similarity - a.similarity)
      .at(0);
    if (best && best.similarity >= LEAST_SIMILARITY) best.leader.copies.push({ document, similarity: best.similarity });
    else {
      const leader = { representative: document, copies: [], fingerprint };
      leaders.push(leader);
      index.add(fingerprint, leader);
    }
  }
  return leaders.filter(({ copies }) => copies.length > 0);
}
