import { describe, expect, it } from 'vitest';
import { finish } from '../../src/engine/math/steps';
import { TopicModel } from '../../src/engine/semantic/topics';
import { Vocabulary } from '../../src/engine/semantic/vocabulary';
import { icuSegmenter } from '../../src/engine/tokenizers/segmenter';
import { topicalTexts } from '../support/prose';

const TOPICS = 5;

describe.each(['plsa', 'lda'] as const)('%s', (method) => {
  const vocabulary = new Vocabulary(icuSegmenter());
  const rows = topicalTexts(TOPICS, 200).map((text) => vocabulary.count(text));
  const model = finish(TopicModel.fit(rows, vocabulary, TOPICS, method))!;
  // A word such as t1w3 starts with the name of the topic that it was planted in.
  const plantedNames = Array.from({ length: TOPICS }, (_, topic) => {
    const names = new Set(model.words(topic).map((word) => word.slice(0, 2)));
    return [...names].join();
  });

  it('recovers each planted topic, unmixed with the others', () => {
    expect(plantedNames.toSorted()).toEqual(['t0', 't1', 't2', 't3', 't4']);
  });

  it('infers the mix of an unseen text', () => {
    const mix = model.infer(vocabulary.count('t1w1 t1w2 t1w3 t4w0 '.repeat(5)))!;
    expect(mix[plantedNames.indexOf('t1')]).toBeCloseTo(0.75, 1);
    expect(mix[plantedNames.indexOf('t4')]).toBeCloseTo(0.25, 1);
  });
});
