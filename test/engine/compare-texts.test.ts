import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { DEFAULT_MATCH_SETTINGS } from '../../src/engine/matching/settings';
import { finish } from '../../src/engine/math/steps';
import { compareTexts } from '../../src/engine/scoring/compare-texts';
import { REASONS } from '../../src/engine/scoring/comparison';
import { nameOf } from '../../src/engine/scoring/metric-names';
import { Rarity } from '../../src/engine/scoring/rarity';
import { Vocabulary } from '../../src/engine/semantic/vocabulary';
import { icuSegmenter } from '../../src/engine/tokenizers/segmenter';
import { createTagger } from '../../src/models/english-tagger';
import { SEEDED } from '../support/prose';
import { KEYS, P, QUOTA_ZH, Z } from '../support/samples';

const vocabulary = new Vocabulary(icuSegmenter());
const context = {
  settings: DEFAULT_MATCH_SETTINGS,
  vocabulary,
  tagger: createTagger(),
  rarity: finish(Rarity.count([], vocabulary)),
  topics: {},
};

function compare(a: string, b: string) {
  return compareTexts({ a, b }, context);
}

function metricOf(a: string, b: string, name: string) {
  return compare(a, b).metrics.find((metric) => nameOf(metric) === name)!;
}

describe('known values', () => {
  it.each([
    ['批发零售', '零售批发', 'levenshtein sequence char', 4],
    ['kitten', 'sitting', 'levenshtein sequence char', 3],
    ['😀𠮷', '😁𠮷', 'levenshtein sequence char', 1],
    ['一个雨伞', '下雨了开雨伞', 'euclidean tf char', Math.sqrt(6)],
    ['一个雨伞', '下雨了开雨伞', 'manhattan tf char', 6],
    ['一个雨伞', '下雨了开雨伞', 'cosine tf char', 0.5303],
    ['这是是是是是是一个文本', '这是一个文文文文文文本', 'cosine tf char', 0.3902],
    ['这是是是是是是一个文本', '这是一个文文文文文文本', 'jaccard set char', 1],
    ['太棒了', '太棒了太棒了太棒了', 'cosine tf char', 1],
    ['王者荣耀', '荣耀王者', 'jaccard set char', 1],
    ['王者荣耀', '荣耀王者', 'jaccard set bigram', 0.5],
    ['王者荣耀', '荣耀王者', 'hamming simhash char', 0],
    ['一九三八年', '一八三九年', 'jaccard set char', 1],
    ['北京天安门', '我爱北京天安门', 'containment set trigram', 1],
  ])('%s and %s: %s is %d', (a, b, name, value) => {
    expect(metricOf(a, b, name).value).toBeCloseTo(value, 4);
  });
});

it('says why counts that are all equal have no Pearson correlation', () => {
  expect(metricOf('王者', '者王', 'pearson tf char').unavailable).toBe(REASONS.constant);
});

it.each([
  ['an active', 'The scheduler rewrites the search index.'],
  ['a passive', 'The search index is rewritten by the scheduler.'],
])('finds the subject, predicate and object of %s clause', (_, text) => {
  expect(compare(text, text).evidence.units.svo?.a).toEqual(['scheduler+rewrite+index']);
});

describe.each([
  { language: 'English', text: P, edited: P.replace('disk', 'drive'), unrelated: KEYS },
  { language: 'Chinese', text: Z, edited: Z.replace('磁盘', '硬盘'), unrelated: QUOTA_ZH },
])('in $language', ({ text, edited, unrelated }) => {
  it('calls an edit edited', () => {
    expect(compare(text, edited).verdict).toBe('edited');
  });

  it('calls unrelated text different', () => {
    expect(compare(text, unrelated).verdict).toBe('different');
  });

  it('ranks an edit above unrelated text on every reliable metric', () => {
    const ofEdit = compare(text, edited).metrics;
    const ofUnrelated = compare(text, unrelated).metrics;
    const reliable = ofEdit.filter((metric) => metric.reliable);
    const reliableAndHigher = ofEdit.filter(
      (metric, i) => metric.reliable && metric.similarity > ofUnrelated[i].similarity!,
    );
    expect(reliable.length).toBeGreaterThan(30);
    expect(reliableAndHigher).toEqual(reliable);
  });
});

it.each(['医院', ''])('has no reliable score for "%s", which is too short', (text) => {
  const { notice, metrics } = compare(text, Z);
  const overall = metrics.at(-1);
  expect(notice).toBe('too short');
  expect(overall?.reliable).toBeFalsy();
});

describe('for any two texts', () => {
  const pieces = fc.constantFrom('a', 'the ', 'cat ', '好', '人。', '😀', '-3.5', '\n', '\ud800', '…');
  const texts = fc.array(pieces, { maxLength: 12 }).map((list) => list.join(''));

  it('each metric gives numbers in range, or else a reason', () => {
    const property = fc.property(texts, texts, (a, b) => {
      for (const { value, similarity, unavailable } of compare(a, b).metrics) {
        if (unavailable) {
          expect(value).toBeUndefined();
        } else {
          expect(Number.isFinite(value)).toBe(true);
          expect(similarity).toBeGreaterThanOrEqual(0);
          expect(similarity).toBeLessThanOrEqual(1);
        }
      }
    });
    fc.assert(property, { ...SEEDED, numRuns: 150 });
  });

  it('each similarity is the same either way round', () => {
    const UNAVAILABLE = -1;
    const similaritiesOf = (a: string, b: string) =>
      compare(a, b).metrics.map(({ similarity }) => similarity ?? UNAVAILABLE);
    const property = fc.property(texts, texts, (a, b) => {
      const expected = similaritiesOf(a, b).map((similarity) => expect.closeTo(similarity, 4));
      expect(similaritiesOf(b, a)).toEqual(expected);
    });
    fc.assert(property, { ...SEEDED, numRuns: 150 });
  });
});
