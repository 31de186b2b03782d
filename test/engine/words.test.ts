import { expect, it } from 'vitest';
import { Vocabulary } from '../../src/engine/semantic/vocabulary';
import { icuSegmenter } from '../../src/engine/tokenizers/segmenter';
import { wordsOf } from '../../src/engine/tokenizers/words';

it('cuts mixed text into folded words, and keeps a word of the user whole', () => {
  const words = wordsOf('我愛北京，Ｄon’t use TiDB v7.5!', icuSegmenter(['我爱']));
  expect(words).toEqual(['我爱', '北京', 'dont', 'use', 'tidb', 'v7.5']);
});

it('counts the forms of an English word as one term, and stop words not at all', () => {
  const vocabulary = new Vocabulary(icuSegmenter(), ['ACME']);
  const { values } = vocabulary.count('The upgrade upgrades Acme, upgrading it');
  expect([...values]).toEqual([3]);
});
