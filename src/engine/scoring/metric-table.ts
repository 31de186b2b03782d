/** The one table that says which units, features and measures go together. */
import type { Fingerprint } from '../math/simhash';
import { containment } from '../metrics/containment';
import { cosine } from '../metrics/cosine';
import { euclidean } from '../metrics/euclidean';
import { hammingDistance } from '../metrics/hamming';
import { jaccard } from '../metrics/jaccard';
import { levenshtein } from '../metrics/levenshtein';
import { manhattan } from '../metrics/manhattan';
import type { Measurement, VectorMeasure } from '../metrics/measurement';
import { pearson } from '../metrics/pearson';
import { type Or, andThen } from './analysed-text';
import {
  type FeatureKind,
  mapSides,
  type MeasureKind,
  type Metric,
  REASONS,
  type Sides,
  type UnitKind,
} from './comparison';
import { WEIGHTED_UNITS } from './rarity';
import type { TextPair } from './text-pair';

type Measures<Value> = Partial<Record<MeasureKind, (sides: Sides<Value>) => Or<Measurement>>>;

function overVectors(measures: Partial<Record<MeasureKind, VectorMeasure>>): Measures<ArrayLike<number>> {
  return Object.fromEntries(
    Object.entries(measures).map(([name, measure]) => [
      name,
      ({ a, b }: Sides<ArrayLike<number>>) => measure(a, b) ?? REASONS.constant,
    ]),
  );
}

const ALL_UNITS = [...WEIGHTED_UNITS, 'triple', 'svo'] as const;
const ON_SETS = overVectors({ jaccard, containment });
const ON_VECTORS = overVectors({ cosine, euclidean, manhattan, pearson });

/** Metrics that are easily misled: by few units, by the parse, or by a shared topic. */
function isReliable(measure: MeasureKind, units: UnitKind, features: FeatureKind): boolean {
  return (
    measure !== 'pearson' &&
    units !== 'triple' &&
    units !== 'svo' &&
    ['sequence', 'set', 'tf', 'tfidf'].includes(features)
  );
}

export function rounded(value: number): number {
  return Math.round(value * 1e6) / 1e6;
}

function row<Value>(
  features: FeatureKind,
  kinds: readonly UnitKind[],
  measures: Measures<Value>,
  featuresOf: (pair: TextPair, units: UnitKind) => Or<Sides<Value>>,
) {
  return (pair: TextPair): Metric[] =>
    kinds.flatMap((units) => {
      const sides = featuresOf(pair, units);
      return (Object.entries(measures) as [MeasureKind, (sides: Sides<Value>) => Or<Measurement>][]).map(
        ([measure, take]): Metric => {
          const result = andThen(sides, take);
          if (typeof result === 'string') return { measure, units, features, unavailable: result };
          const similarity = rounded(Math.min(Math.max(result.similarity, 0), 1));
          return {
            measure,
            units,
            features,
            value: rounded(result.value),
            similarity,
            reliable: isReliable(measure, units, features),
          };
        },
      );
    });
}

function editDistance({ a, b }: Sides<Int32Array>): Or<Measurement> {
  const value = levenshtein(a, b);
  return value === undefined ? REASONS.long : { value, similarity: 1 - value / Math.max(a.length, b.length) };
}

const TABLE = [
  row('sequence', ['char', 'word'], { levenshtein: editDistance }, (pair, units) =>
    andThen(pair.bags(units), ({ sequences }) => sequences),
  ),
  row('set', ALL_UNITS, ON_SETS, (pair, units) =>
    andThen(pair.bags(units), ({ counts }) => mapSides(counts, (vector) => vector.map(Math.sign))),
  ),
  row('tf', ALL_UNITS, ON_VECTORS, (pair, units) => andThen(pair.bags(units), ({ counts }) => counts)),
  row('tfidf', WEIGHTED_UNITS, ON_VECTORS, (pair, units) => pair.tfidf(units)),
  row<Fingerprint>(
    'simhash',
    WEIGHTED_UNITS,
    { hamming: ({ a, b }) => ({ value: hammingDistance(a, b), similarity: 1 - hammingDistance(a, b) / 64 }) },
    (pair, units) => pair.fingerprints(units),
  ),
  row('lsa', ['word'], ON_VECTORS, (pair) =>
    pair.both((text) =>
      andThen(text.embedding(), ({ lsa }) =>
        !lsa ? REASONS.smallCorpus : lsa.some(Boolean) ? lsa : REASONS.unknownWords,
      ),
    ),
  ),
  row('plsa', ['word'], ON_VECTORS, (pair) => pair.both((text) => text.topicMix('plsa'))),
  row('lda', ['word'], ON_VECTORS, (pair) => pair.both((text) => text.topicMix('lda'))),
  ...(['mean', 'frequency'] as const).map((weighting) => {
    const metricsOf = row('word2vec', ['word'], ON_VECTORS, (pair) =>
      pair.both((text) => text.sentenceVector(weighting)),
    );
    return (pair: TextPair): Metric[] => metricsOf(pair).map((metric) => ({ ...metric, weighting }));
  }),
];

export function measureAll(pair: TextPair): Metric[] {
  return TABLE.flatMap((metricsOf) => metricsOf(pair));
}
