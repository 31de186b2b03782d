/**
 * The links through rare shingles, as one array for a cache. Whether two texts have one depends only on their units,
 * their parties and which of their shingles are frequent, so it holds for any later set of texts in which those are
 * the same.
 */
import { hashSequence } from '../math/hash';
import type { DistinctText } from './distinct-text';
import type { Link } from './link';
import type { LinkTable } from './link-table';

/** What is needed of the texts of an index. */
interface IndexedTexts {
  texts(): DistinctText[];
  frequentSumOf(text: DistinctText): number;
}

export interface RecalledLinks {
  /** The texts that were stored as they are. */
  known: DistinctText[];
  unknown: DistinctText[];
  /** All that there are between the known texts. */
  links: Link[];
  /** Whether the texts are just those that were stored. */
  isUpToDate: boolean;
}

/** A text is stored as its key and a second hash. */
const NUMBERS_PER_TEXT = 2;
/** A link is its two texts, its similarity, its flags and how many passages it has. Those follow it. */
const NUMBERS_PER_LINK = 5;
/** A start and an end on each side. */
const NUMBERS_PER_PASSAGE = 4;
const SIMILARITY_STEPS = 1000;
const IS_CONTAINED = 1;
const HOLDS_WITHIN_FILE = 2;

function secondHashOf(text: DistinctText, indexed: IndexedTexts): number {
  const circumstances = Int32Array.of(text.partition, text.soleParty, indexed.frequentSumOf(text));
  const seed = hashSequence(circumstances, circumstances.length, 1);
  return hashSequence(text.units, text.units.length, seed);
}

function numbersOf({ a, b, verdict }: Link, placeById: Int32Array): number[] {
  const { kind, similarity, holdsWithinFile, passages = [] } = verdict;
  const flags = (kind === 'contained' ? IS_CONTAINED : 0) | (holdsWithinFile ? HOLDS_WITHIN_FILE : 0);
  const numbers = [placeById[a.id], placeById[b.id], Math.round(similarity * SIMILARITY_STEPS), flags, passages.length];
  for (const passage of passages) numbers.push(passage.a.start, passage.a.end, passage.b.start, passage.b.end);
  return numbers;
}

/** The number of texts, then the texts, then the links. */
export function packLinks(indexed: IndexedTexts, links: LinkTable): Int32Array {
  const texts = indexed.texts();
  const placeById = new Int32Array((texts.at(-1)?.id ?? 0) + 1);
  const numbers = [texts.length];
  for (const [place, text] of texts.entries()) {
    placeById[text.id] = place;
    numbers.push(text.key, secondHashOf(text, indexed));
  }
  for (const text of texts) {
    for (const link of links.unsortedOf(text)) {
      if (link.a === text && !link.viaTemplate) numbers.push(...numbersOf(link, placeById));
    }
  }
  return new Int32Array(numbers);
}

function linkAt(stored: Int32Array, at: number, a: DistinctText, b: DistinctText): Link {
  const [, , steps, flags, passageCount] = stored.subarray(at, at + NUMBERS_PER_LINK);
  const passages = Array.from({ length: passageCount }, (_, i) => {
    const from = at + NUMBERS_PER_LINK + i * NUMBERS_PER_PASSAGE;
    return { a: { start: stored[from], end: stored[from + 1] }, b: { start: stored[from + 2], end: stored[from + 3] } };
  });
  const verdict: Link['verdict'] = {
    kind: flags & IS_CONTAINED ? 'contained' : 'edited',
    similarity: steps / SIMILARITY_STEPS,
    holdsWithinFile: (flags & HOLDS_WITHIN_FILE) !== 0,
    passages: passageCount > 0 ? passages : undefined,
  };
  return { a, b, verdict, provider: 'alignment', viaTemplate: false };
}

export function unpackLinks(stored: Int32Array, indexed: IndexedTexts): RecalledLinks {
  const storedCount = stored[0];
  const placeByHash = new Map<number, number>();
  for (let place = 0; place < storedCount; place++) placeByHash.set(stored[place * NUMBERS_PER_TEXT + 2], place);

  const textByPlace = new Array<DistinctText | undefined>(storedCount);
  const known: DistinctText[] = [];
  const unknown: DistinctText[] = [];
  for (const text of indexed.texts()) {
    const place = placeByHash.get(secondHashOf(text, indexed));
    const isKnown = place !== undefined && stored[place * NUMBERS_PER_TEXT + 1] === text.key;
    if (isKnown) textByPlace[place] = text;
    (isKnown ? known : unknown).push(text);
  }

  const links: Link[] = [];
  for (let at = 1 + storedCount * NUMBERS_PER_TEXT; at < stored.length;) {
    const a = textByPlace[stored[at]];
    const b = textByPlace[stored[at + 1]];
    if (a && b) links.push(linkAt(stored, at, a, b));
    const passageCount = stored[at + NUMBERS_PER_LINK - 1];
    at += NUMBERS_PER_LINK + passageCount * NUMBERS_PER_PASSAGE;
  }
  return { known, unknown, links, isUpToDate: unknown.length === 0 && known.length === storedCount };
}
