import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { DEFAULT_MATCH_SETTINGS } from '../../src/engine/matching/settings';
import { compareTexts } from '../../src/engine/scoring/compare-texts';
import { REASONS } from '../../src/engine/scoring/comparison';
import { nameOf } from '../../src/engine/scoring/metric-names';
import { Rarity } from '../../src/engine/scoring/rarity';
import { TopicModel } from '../../src/engine/semantic/topics';
import { Vocabulary } from '../../src/engine/semantic/vocabulary';
import { fitLogistic, fitNaiveBayes } from '../../src/engine/math/classifiers';
import { probability } from '../../src/engine/math/prediction';
import { finish } from '../../src/engine/math/steps';
import { levenshtein } from '../../src/engine/metrics/levenshtein';
import { pearson } from '../../src/engine/metrics/pearson';
import { spearman } from '../../src/engine/metrics/spearman';
import { numbersIn } from '../../src/engine/text/numbers';
import { icuSegmenter } from '../../src/engine/tokenizers/segmenter';
import { createTagger } from '../../src/models/english-tagger';
import { randomOf, SEEDED, topicalTexts } from '../support/prose';
import { KEYS, P, QUOTA_ZH, Z } from '../support/samples';

const vocabulary = new Vocabulary(icuSegmenter());
const context = {
  settings: DEFAULT_MATCH_SETTINGS,
  vocabulary,
  tagger: createTagger(),
  rarity: finish(Rarity.count([], vocabulary)),
  topics: {},
};
const compare = (a: string, b: string) => compareTexts({ a, b }, context);
const metric = (a: string, b: string, name: string) => compare(a, b).metrics.find((each) => nameOf(each) === name)!;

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
  ])('%s and %s: %s is %d', (a, b, name, value) => expect(metric(a, b, name).value).toBeCloseTo(value, 4));

  it('of the correlations', () => {
    expect(pearson([1, 2, 3, 4], [1, 3, 2, 4])?.value).toBeCloseTo(0.8);
    expect(spearman([1, 2, 2, 9], [1, 3, 2, 4])).toBeCloseTo(0.9487, 4);
    expect(metric('王者', '者王', 'pearson tf char').unavailable).toBe(REASONS.constant);
  });

  it.each([
    ['The scheduler rewrites the search index.', 'scheduler+rewrite+index'],
    ['The search index is rewritten by the scheduler.', 'scheduler+rewrite+index'],
  ])('of the clause in "%s"', (text, svo) => expect(compare(text, text).evidence.units.svo?.a).toEqual([svo]));

  it.each([
    ['三十 30 ３０ thirty 叁拾', '30'],
    ['一万二千五百 12,500 1.25万 twelve thousand five hundred', '12500'],
    ['两千五 2500.0', '2500'],
    ['二〇二四 2024', '2024'],
    ['三点五 3.5', '3.5'],
    ['一百零五 105', '105'],
    ['2024-01-05 2024/1/5', '2024-1-5'],
  ])('of the numbers %s', (text, value) =>
    expect([...new Set(numbersIn(text).map((each) => each.value))]).toEqual([value]),
  );
});

it('gives the edit distance of the full table, or with a narrow band no answer', () => {
  const byTable = (a: Int32Array, b: Int32Array) =>
    a.reduce(
      (row, unit, i) =>
        b.reduce(
          (next, other, j) => [...next, Math.min(row[j] + Number(unit !== other), row[j + 1] + 1, next[j] + 1)],
          [i + 1],
        ),
      [...Array(b.length + 1).keys()],
    )[b.length];
  const property = fc.property(
    fc.int32Array({ min: 0, max: 3, minLength: 1, maxLength: 150, size: 'max' }),
    fc.nat(),
    (a, seed) => {
      const random = randomOf(seed);
      const b = Int32Array.from(
        [...a].flatMap((unit) => [[unit], [], [random(4)], [unit, 1]][random(seed % 2 ? 4 : 30)] ?? [unit]),
      );
      const distance = byTable(a, b);
      expect(levenshtein(a, b)).toBe(distance);
      const steps = Math.ceil(a.length / 32) * 24;
      expect(levenshtein(a, b, steps)).toBe(distance <= 12 || b.length <= 24 ? distance : undefined);
    },
  );
  fc.assert(property, { ...SEEDED, numRuns: 300 });
});

describe('a comparison', () => {
  it.each([
    [P, P.replace('disk', 'drive'), KEYS],
    [Z, Z.replace('磁盘', '硬盘'), QUOTA_ZH],
  ])('ranks an edit above unrelated text on every reliable metric (%#)', (text, edited, unrelated) => {
    const [near, far] = [edited, unrelated].map((other) => compare(text, other));
    expect([near.verdict, far.verdict]).toEqual(['edited', 'different']);
    expect(near.metrics.filter(({ reliable }) => reliable).length).toBeGreaterThan(30);
    expect(
      near.metrics.filter(({ reliable, similarity }, i) => reliable && !(similarity > far.metrics[i].similarity!)),
    ).toEqual([]);
  });

  it.each(['医院', ''])('has no confident score for "%s"', (text) => {
    const { notice, metrics } = compare(text, Z);
    expect([notice, Boolean(metrics.at(-1)?.reliable)]).toEqual(['too short', false]);
  });

  it('gives, for any two texts, numbers in range or a reason, the same either way round', () => {
    const texts = fc
      .array(fc.constantFrom('a', 'the ', 'cat ', '好', '人。', '😀', '-3.5', '\n', '\ud800', '…'), { maxLength: 12 })
      .map((parts) => parts.join(''));
    const property = fc.property(texts, texts, (a, b) => {
      const [there, back] = [compare(a, b), compare(b, a)];
      for (const [i, { value, similarity, unavailable }] of there.metrics.entries()) {
        expect(unavailable ? value === undefined : Number.isFinite(value) && similarity >= 0 && similarity <= 1).toBe(
          true,
        );
        expect(back.metrics[i].similarity ?? -1).toBeCloseTo(similarity ?? -1, 4);
      }
    });
    fc.assert(property, { ...SEEDED, numRuns: 150 });
  });
});

it.each(['plsa', 'lda'] as const)('%s recovers planted topics, and the mix of an unseen text', (method) => {
  const model = finish(
    TopicModel.fit(
      topicalTexts(5, 200).map((text) => vocabulary.count(text)),
      vocabulary,
      5,
      method,
    ),
  )!;
  const planted = [0, 1, 2, 3, 4].map((topic) =>
    [...new Set(model.words(topic).map((word) => word.slice(0, 2)))].join(),
  );
  expect(planted.toSorted()).toEqual(['t0', 't1', 't2', 't3', 't4']);
  const mix = model.infer(vocabulary.count('t1w1 t1w2 t1w3 t4w0 '.repeat(5)))!;
  expect([mix[planted.indexOf('t1')], mix[planted.indexOf('t4')]]).toEqual([
    expect.closeTo(0.75, 1),
    expect.closeTo(0.25, 1),
  ]);
});

it('fits classifiers that recover a known rule', () => {
  const random = randomOf(1);
  const examples = Array.from({ length: 3000 }, () => [random(100) / 25, random(100) / 25]).map((values) => ({
    values,
    label: 1 / (1 + Math.exp(2 - 2 * values[0] + values[1])),
  }));
  expect(fitLogistic(examples)).toEqual({
    method: 'logistic',
    weights: [expect.closeTo(2, 1), expect.closeTo(-1, 1)],
    bias: expect.closeTo(-2, 1),
  });
  const bayes = fitNaiveBayes([-1, 1, 3, 5].map((value) => ({ values: [value], label: Number(value > 2) })));
  expect(probability(bayes, [2.5])).toBeCloseTo(1 / (1 + Math.exp(-2)), 3);
});
