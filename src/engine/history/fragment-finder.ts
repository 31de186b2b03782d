/** Finds fragments in the documents as they are. What it knows of each document lasts as long as that version does. */
import type { Document, Place } from '../index/document';
import { groupBy } from '../math/arrays';
import { clueTo, type Fragment, fragmentsOf, withSentences } from './fragments';
import { HashFilter } from './hash-filter';

export interface FoundFragment {
  document: Document;
  fragment: Fragment;
  /** Whether it is one sentence of a longer fragment. */
  isSentence: boolean;
}

/** A set of them, or the keys of a map. */
type Hashes = ReadonlySet<number> | ReadonlyMap<number, unknown>;

const FILTER_BITS = 20;
/** A search for more fragments than this takes as long as cutting every document. */
const MOST_CLUES = 20;

const hashesByDocument = new WeakMap<Document, Int32Array>();
const fragmentsByDocument = new WeakMap<Document, Map<number, FoundFragment[]>>();

export function hashesOfText(text: string): Int32Array {
  const fragments = withSentences(fragmentsOf(text));
  const hashes = new Int32Array(fragments.length);
  for (let i = 0; i < hashes.length; i++) hashes[i] = fragments[i].hash;
  return hashes;
}

/** Most documents are only ever asked for this, which takes a fraction of the memory of their fragments. */
export function hashesOf(document: Document): Int32Array {
  const hashes = hashesByDocument.get(document) ?? hashesOfText(document.text);
  hashesByDocument.set(document, hashes);
  return hashes;
}

function indexFragments(document: Document): Map<number, FoundFragment[]> {
  const found = fragmentsOf(document.text).flatMap((fragment) => [
    { document, fragment, isSentence: false },
    ...fragment.sentences.map((sentence) => ({ document, fragment: sentence, isSentence: true })),
  ]);
  return groupBy(found, ({ fragment }) => fragment.hash);
}

function fragmentsIn(document: Document): Map<number, FoundFragment[]> {
  const fragments = fragmentsByDocument.get(document) ?? indexFragments(document);
  fragmentsByDocument.set(document, fragments);
  return fragments;
}

export function findInDocument(document: Document, hash: number): readonly FoundFragment[] {
  return fragmentsIn(document).get(hash) ?? [];
}

/** Leaves out documents that would have to be cut, only to find that they have none of a few fragments. */
export function possibleHolders(sources: readonly string[], documents: readonly Document[]): readonly Document[] {
  if (sources.length > MOST_CLUES) return documents;
  const anyClue = new RegExp(sources.map(clueTo).join('|'));
  return documents.filter((document) => hashesByDocument.has(document) || anyClue.test(document.text));
}

/** The documents that have each of some hashes, in the order in which they are given. */
export function holdersOf(wanted: Hashes, documents: readonly Document[]): Map<number, Document[]> {
  const holders = new Map<number, Document[]>();
  if (wanted.size === 0) return holders;
  const filter = new HashFilter(FILTER_BITS);
  for (const hash of wanted.keys()) filter.add(hash);
  for (const document of documents) {
    const hashes = hashesOf(document);
    for (let i = 0; i < hashes.length; i++) {
      if (!filter.mayHave(hashes[i]) || !wanted.has(hashes[i])) continue;
      const known = holders.get(hashes[i]) ?? [];
      if (known.at(-1) !== document) known.push(document);
      holders.set(hashes[i], known);
    }
  }
  return holders;
}

/** The sentence in which a place starts. */
export function sentenceAt({ document, start }: Place): Fragment | undefined {
  const holds = (fragment: Fragment): boolean => fragment.start <= start && start <= fragment.end;
  const found = [...fragmentsIn(document).values()].flat();
  return found.find(({ fragment }) => fragment.sentences.length === 0 && holds(fragment))?.fragment;
}
