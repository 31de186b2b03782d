/** What the metrics were computed from, cut down to what a reader can take in. */
import { roundTo } from '../math/rounding';
import type { Fingerprint } from '../math/simhash';
import { type Dense, dot, normalise } from '../math/vectors';
import type { TopicMethod } from '../semantic/topics';
import type { WordVectors } from '../word2vec/word-vectors';
import { isReason, orEmpty } from './availability';
import { type Evidence, mapSides, type TopicShare, type WordPair } from './comparison';
import type { TextPair } from './text-pair';

const SHOWN_UNITS = ['word', 'bigram', 'triple', 'svo'] as const;
const MOST_UNITS = 120;
const MOST_TERMS = 30;
const MOST_TOPICS = 6;
const WORDS_PER_TOPIC = 5;
/** A topic is shown if its shares of the two texts add up to this. */
const LEAST_SHARE = 0.05;
const DECIMALS = 3;

interface WordWithVector {
  word: string;
  /** Of length 1. */
  vector: Dense;
}

function unitLists(pair: TextPair): Evidence['units'] {
  const lists: Evidence['units'] = {};
  for (const kind of SHOWN_UNITS) {
    // Words are shown as they are spelled, not as their stems.
    const sides = mapSides(pair.texts, (text) => (kind === 'word' ? text.words() : text.units(kind)));
    if (isReason(sides.a) && isReason(sides.b)) continue;
    lists[kind] = mapSides(sides, (units) => orEmpty(units).slice(0, MOST_UNITS));
  }
  return lists;
}

function bitsOf({ high, low }: Fingerprint): string {
  return [high, low].map((half) => (half >>> 0).toString(2).padStart(32, '0')).join('');
}

function sharedTerms(pair: TextPair): string[] {
  const embeddings = pair.both((text) => text.embedding());
  const { vocabulary } = pair.resources;
  if (isReason(embeddings) || !vocabulary) return [];
  const termsOfB = new Set(embeddings.b.tfidf.indices);
  const { indices, values } = embeddings.a.tfidf;
  return Array.from(indices, (term, i) => ({ term, weight: values[i] }))
    .filter(({ term }) => termsOfB.has(term))
    .sort((a, b) => b.weight - a.weight)
    .slice(0, MOST_TERMS)
    .map(({ term }) => vocabulary.spellings[term]);
}

function topicShares(pair: TextPair, method: TopicMethod): TopicShare[] | undefined {
  const mixes = pair.both((text) => text.topicMix(method));
  const model = pair.resources.topics?.[method];
  if (isReason(mixes) || !model) return undefined;
  const totalShare = (topic: number): number => mixes.a[topic] + mixes.b[topic];
  const topics = [...mixes.a.keys()]
    .filter((topic) => totalShare(topic) >= LEAST_SHARE)
    .sort((a, b) => totalShare(b) - totalShare(a))
    .slice(0, MOST_TOPICS);
  return topics.map((topic) => ({
    words: model.words(topic).slice(0, WORDS_PER_TOPIC),
    ...mapSides(mixes, (mix) => roundTo(mix[topic], DECIMALS)),
  }));
}

/** Words that have no vector are left out. */
function withVectors(words: readonly string[], vectors: WordVectors): WordWithVector[] {
  return words.flatMap((word) => {
    const vector = vectors.vectorOf(word);
    return vector ? [{ word, vector: normalise(vector) }] : [];
  });
}

function pairWithNearest({ word, vector }: WordWithVector, others: readonly WordWithVector[]): WordPair | undefined {
  let nearest: WordPair | undefined;
  for (const other of others) {
    const similarity = roundTo(dot(vector, other.vector), DECIMALS);
    if (!nearest || similarity > nearest.similarity) nearest = { a: word, b: other.word, similarity };
  }
  return nearest;
}

function wordPairs(pair: TextPair): WordPair[] | undefined {
  const { vectors, vocabulary } = pair.resources;
  const words = pair.both((text) => text.words());
  if (!vectors || isReason(vectors) || isReason(words)) return undefined;
  const isContentWord = (word: string): boolean => vocabulary?.idOf(word) !== undefined;
  const { a, b } = mapSides(words, (list) => [...new Set(list)].filter(isContentWord).slice(0, MOST_UNITS));
  const onlyInA = a.filter((word) => !b.includes(word));
  const candidates = withVectors(b, vectors);
  const pairs = withVectors(onlyInA, vectors).flatMap((word) => pairWithNearest(word, candidates) ?? []);
  pairs.sort((first, second) => second.similarity - first.similarity);
  return pairs.slice(0, MOST_TERMS);
}

export function evidenceOf(pair: TextPair): Evidence {
  const fingerprints = pair.fingerprints('bigram');
  return {
    units: unitLists(pair),
    sharedTerms: sharedTerms(pair),
    simhash: isReason(fingerprints) ? undefined : mapSides(fingerprints, bitsOf),
    wordPairs: wordPairs(pair),
    topics: { plsa: topicShares(pair, 'plsa'), lda: topicShares(pair, 'lda') },
  };
}
