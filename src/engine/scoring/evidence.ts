import type { Fingerprint } from '../math/simhash';
import type { TopicMethod } from '../semantic/topics';
import { type Dense, dot, normalise } from '../math/vectors';
import { type Evidence, mapSides, type TopicShare } from './comparison';
import type { TextPair } from './text-pair';

const MOST_UNITS = 120;
const MOST_TERMS = 30;
const MOST_TOPICS = 6;
const LEAST_SHARE = 0.05;

function bitsOf({ high, low }: Fingerprint): string {
  return [high, low].map((word) => (word >>> 0).toString(2).padStart(32, '0')).join('');
}

function sharedTerms(pair: TextPair): string[] {
  const embeddings = pair.both((text) => text.embedding());
  const { vocabulary } = pair.resources;
  if (typeof embeddings === 'string' || !vocabulary) return [];
  const inB = new Set(embeddings.b.tfidf.indices);
  const { indices, values } = embeddings.a.tfidf;
  const shared = [...indices.keys()].filter((i) => inB.has(indices[i])).sort((i, j) => values[j] - values[i]);
  return shared.slice(0, MOST_TERMS).map((i) => vocabulary.spellings[indices[i]]);
}

function topicShares(pair: TextPair, method: TopicMethod): TopicShare[] | undefined {
  const mixes = pair.both((text) => text.topicMix(method));
  const model = pair.resources.topics?.[method];
  if (typeof mixes === 'string' || !model) return undefined;
  const weight = (topic: number): number => mixes.a[topic] + mixes.b[topic];
  const topics = [...mixes.a.keys()]
    .filter((topic) => weight(topic) >= LEAST_SHARE)
    .sort((x, y) => weight(y) - weight(x));
  return topics.slice(0, MOST_TOPICS).map((topic) => ({
    words: model.words(topic).slice(0, 5),
    ...mapSides(mixes, (mix) => Math.round(mix[topic] * 1000) / 1000),
  }));
}

function wordPairs(pair: TextPair): Evidence['wordPairs'] {
  const { vectors, vocabulary } = pair.resources;
  const words = pair.both((text) => text.words());
  if (typeof vectors !== 'object' || typeof words === 'string') return undefined;
  const { a, b } = mapSides(words, (list) =>
    [...new Set(list)].filter((word) => vocabulary?.idOf(word) !== undefined).slice(0, MOST_UNITS),
  );
  const withVectors = (list: string[]): { word: string; vector: Dense }[] =>
    list.flatMap((word) =>
      [vectors.vectorOf(word) ?? []].flat().map((vector) => ({ word, vector: normalise(vector) })),
    );
  const inB = withVectors(b);
  const pairs = withVectors(a.filter((word) => !b.includes(word))).flatMap(({ word, vector }) =>
    inB
      .map((other) => ({ a: word, b: other.word, similarity: Math.round(dot(vector, other.vector) * 1000) / 1000 }))
      .sort((x, y) => y.similarity - x.similarity)
      .slice(0, 1),
  );
  return pairs.sort((x, y) => y.similarity - x.similarity).slice(0, MOST_TERMS);
}

export function evidenceOf(pair: TextPair): Evidence {
  const units: Evidence['units'] = {};
  for (const kind of ['word', 'bigram', 'triple', 'svo'] as const) {
    const sides = mapSides(pair.texts, (text) => (kind === 'word' ? text.words() : text.units(kind)));
    if (typeof sides.a !== 'string' || typeof sides.b !== 'string')
      units[kind] = mapSides(sides, (list) => (typeof list === 'string' ? [] : list.slice(0, MOST_UNITS)));
  }
  const fingerprints = pair.fingerprints('bigram');
  return {
    units,
    sharedTerms: sharedTerms(pair),
    simhash: typeof fingerprints === 'string' ? undefined : mapSides(fingerprints, bitsOf),
    wordPairs: wordPairs(pair),
    topics: { plsa: topicShares(pair, 'plsa'), lda: topicShares(pair, 'lda') },
  };
}
