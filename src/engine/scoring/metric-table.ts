/** The one table that says which units, features and measures go together. */
import { clamp, roundTo } from '../math/rounding';
import type { Fingerprint } from '../math/simhash';
import type { Dense } from '../math/vectors';
import { containment } from '../metrics/containment';
import { cosine } from '../metrics/cosine';
import { euclidean } from '../metrics/euclidean';
import { hammingDistance } from '../metrics/hamming';
import { jaccard } from '../metrics/jaccard';
import { levenshtein } from '../metrics/levenshtein';
import { manhattan } from '../metrics/manhattan';
import type { Measurement, VectorMeasure } from '../metrics/measurement';
import { pearson } from '../metrics/pearson';
import type { AnalysedText } from './analysed-text';
import { andThen, isReason, type OrReason } from './availability';
import {
  type FeatureKind,
  type MeasureKind,
  type Metric,
  type MetricName,
  REASONS,
  type Sides,
  type UnitKind,
  type Weighting,
} from './comparison';
import { WEIGHTED_UNITS } from './rarity';
import type { TextPair } from './text-pair';

/** The decimals that a metric is reported with. */
export const METRIC_DECIMALS = 6;
const FINGERPRINT_BITS = 64;

interface Measure<Feature> {
  name: MeasureKind;
  apply: (sides: Sides<Feature>) => OrReason<Measurement>;
}

/** One kind of feature. It gives a metric for each of its kinds of units with each of its measures. */
interface Row<Feature> {
  features: FeatureKind;
  weighting?: Weighting;
  units: readonly UnitKind[];
  measures: readonly Measure<Feature>[];
  extract: (pair: TextPair, units: UnitKind) => OrReason<Sides<Feature>>;
}

type RowMeasurer = (pair: TextPair) => Metric[];

function overVectors(name: MeasureKind, measure: VectorMeasure): Measure<ArrayLike<number>> {
  return { name, apply: ({ a, b }) => measure(a, b) ?? REASONS.constant };
}

function editDistance({ a, b }: Sides<Int32Array>): OrReason<Measurement> {
  const value = levenshtein(a, b);
  if (value === undefined) return REASONS.long;
  return { value, similarity: 1 - value / Math.max(a.length, b.length) };
}

function bitDistance({ a, b }: Sides<Fingerprint>): Measurement {
  const value = hammingDistance(a, b);
  return { value, similarity: 1 - value / FINGERPRINT_BITS };
}

const ALL_UNITS = [...WEIGHTED_UNITS, 'triple', 'svo'] as const;
const ON_SETS = [overVectors('jaccard', jaccard), overVectors('containment', containment)];
const ON_VECTORS = [
  overVectors('cosine', cosine),
  overVectors('euclidean', euclidean),
  overVectors('manhattan', manhattan),
  overVectors('pearson', pearson),
];
const RELIABLE_FEATURES = new Set<FeatureKind>(['sequence', 'set', 'tf', 'tfidf']);

/** The other metrics are easily misled: by few units, by the parse, or by a shared topic. */
function isReliable({ measure, units, features }: MetricName): boolean {
  const needsParse = units === 'triple' || units === 'svo';
  return measure !== 'pearson' && !needsParse && RELIABLE_FEATURES.has(features);
}

function metricOf(name: MetricName, measurement: OrReason<Measurement>): Metric {
  if (isReason(measurement)) return { ...name, unavailable: measurement };
  return {
    ...name,
    value: roundTo(measurement.value, METRIC_DECIMALS),
    similarity: roundTo(clamp(measurement.similarity, 0, 1), METRIC_DECIMALS),
    reliable: isReliable(name),
  };
}

function measureRow<Feature>(pair: TextPair, row: Row<Feature>): Metric[] {
  const { features, weighting } = row;
  const metrics: Metric[] = [];
  for (const units of row.units) {
    const sides = row.extract(pair, units);
    for (const { name, apply } of row.measures) {
      const metric = metricOf({ measure: name, units, features }, andThen(sides, apply));
      metrics.push(weighting ? { ...metric, weighting } : metric);
    }
  }
  return metrics;
}

/** Hides a row's type of feature, so that all rows fit in one list. */
function tableRow<Feature>(row: Row<Feature>): RowMeasurer {
  return (pair) => measureRow(pair, row);
}

/** A row for a model that turns the words of a text into one vector. */
function modelRow(
  features: FeatureKind,
  vectorOf: (text: AnalysedText) => OrReason<Dense>,
  weighting?: Weighting,
): RowMeasurer {
  return tableRow({
    features,
    weighting,
    units: ['word'],
    measures: ON_VECTORS,
    extract: (pair) => pair.both(vectorOf),
  });
}

const TABLE: readonly RowMeasurer[] = [
  tableRow({
    features: 'sequence',
    units: ['char', 'word'],
    measures: [{ name: 'levenshtein', apply: editDistance }],
    extract: (pair, units) => pair.sequences(units),
  }),
  tableRow({ features: 'set', units: ALL_UNITS, measures: ON_SETS, extract: (pair, units) => pair.sets(units) }),
  tableRow({ features: 'tf', units: ALL_UNITS, measures: ON_VECTORS, extract: (pair, units) => pair.counts(units) }),
  tableRow({
    features: 'tfidf',
    units: WEIGHTED_UNITS,
    measures: ON_VECTORS,
    extract: (pair, units) => pair.tfidf(units),
  }),
  tableRow({
    features: 'simhash',
    units: WEIGHTED_UNITS,
    measures: [{ name: 'hamming', apply: bitDistance }],
    extract: (pair, units) => pair.fingerprints(units),
  }),
  modelRow('lsa', (text) => text.lsaVector()),
  modelRow('plsa', (text) => text.topicMix('plsa')),
  modelRow('lda', (text) => text.topicMix('lda')),
  modelRow('word2vec', (text) => text.sentenceVector('mean'), 'mean'),
  modelRow('word2vec', (text) => text.sentenceVector('frequency'), 'frequency'),
];

function measureMeaning({ meaning }: TextPair): Metric[] {
  const ofWholes = andThen(meaning, (pair) => pair.cosine);
  const ofSentences = andThen(meaning, (pair) => pair.cosineBySentence());
  return [
    metricOf({ measure: 'cosine', units: 'text', features: 'model' }, ofWholes),
    metricOf({ measure: 'cosine', units: 'sentence', features: 'model' }, ofSentences),
  ];
}

export function measureAll(pair: TextPair): Metric[] {
  return [...TABLE, measureMeaning].flatMap((measure) => measure(pair));
}
