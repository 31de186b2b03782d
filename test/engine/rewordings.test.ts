import { describe, expect, it } from 'vitest';
import { RewordingCandidate, rewordingSimilarity } from '../../src/engine/matching/rewording';
import { finish } from '../../src/engine/math/steps';
import { Corpus } from '../../src/engine/semantic/corpus';
import { Vocabulary } from '../../src/engine/semantic/vocabulary';
import { icuSegmenter } from '../../src/engine/tokenizers/segmenter';

const range = (from: number, count: number) => Array.from({ length: count }, (_, i) => from + i);

/** The text that keeps these of every five units of `units`, and has its own, from `fresh` on, for the others. */
const keeping = (units: number[], kept: number[], fresh: number) =>
  units.map((unit, i) => (kept.includes(i % 5) ? unit : fresh + i));

describe('two texts alone', () => {
  const LOW = { tfidf: 0.25, lsa: 0.25 };

  it('overlap by the mean of their shared units and their alignment', () => {
    const pair = new RewordingCandidate(Int32Array.of(1, 2, 3, 4, 5, 6), Int32Array.of(1, 7, 3, 2), 0.5, () => 0.5);
    // Three of ten units are in both. Two align, of the ten and of the shorter's four.
    expect(pair.overlap).toBeCloseTo((6 / 10 + (4 / 10 + 2 / 4) / 2) / 2);
  });

  it('are a rewording if they are long and keep three units in five', () => {
    const original = range(0, 60);
    const reworded = keeping(original, [0, 1, 3], 1000);
    // The mean of .25, .25, twice .6, and the 12 of 59 pairs that both have.
    expect(rewordingSimilarity(Int32Array.from(original), Int32Array.from(reworded), LOW)).toBe(0.38);
  });

  it('are none if they keep as much but are short', () => {
    const original = range(0, 10);
    const reworded = keeping(original, [0, 1, 3], 1000);
    expect(rewordingSimilarity(Int32Array.from(original), Int32Array.from(reworded), LOW)).toBeUndefined();
  });
});

describe('a loose rewording in a corpus', () => {
  const ORIGINAL = range(0, 60);
  /** It keeps every other word. */
  const LOOSE = ORIGINAL.map((unit, i) => (i % 2 === 0 ? unit : 1000 + i));
  const STOP_WORDS = 'the of in on at to for from by with'.split(' ');
  /** A third of the words that the two share are stop words, so their terms alone do not make them a rewording. */
  const wordFor = (unit: number) => (unit < 60 && unit % 6 === 0 ? STOP_WORDS[unit / 6] : `w${unit}`);
  const unrelated = (count: number) => range(0, count).map((text) => range(10_000 + text * 20, 40));

  /** The link between the first two texts, which are given as the numbers of their words. */
  function linkAmong(...others: number[][]) {
    const corpus = new Corpus(new Vocabulary(icuSegmenter()), 0);
    [ORIGINAL, LOOSE, ...others].forEach((words, id) => corpus.add(id, words.map(wordFor).join(' '), true));
    return finish(corpus.fit()).find(({ a, b }) => a + b === 1);
  }

  it.each([0, 60, 1200])('is found among %d unrelated texts', (count) => {
    expect(linkAmong(...unrelated(count))).toBeDefined();
  });

  it('is not found among texts that are all as like each other', () => {
    const siblings = range(2, 4).map((text) => LOOSE.map((unit, i) => (i % 2 === 0 ? unit : text * 1000 + i)));
    expect(linkAmong(...siblings)).toBeUndefined();
  });

  it('holds only across files if its overlap alone makes it', () => {
    expect(linkAmong(...unrelated(60))?.details?.holdsWithinFile).toBe(false);
  });
});
