import { describe, expect, it } from 'vitest';
import { finish } from '../../src/engine/math/steps';
import { Corpus } from '../../src/engine/semantic/corpus';
import { search } from '../../src/engine/semantic/search';
import { Vocabulary } from '../../src/engine/semantic/vocabulary';
import { icuSegmenter } from '../../src/engine/tokenizers/segmenter';
import { topicalTexts, Writer } from '../support/prose';

/** Each text's id is its place in the list. */
function fit(texts: string[], dimensions = 0) {
  const corpus = new Corpus(new Vocabulary(icuSegmenter()), dimensions);
  texts.forEach((text, id) => corpus.add(id, text, true));
  const rewordings = finish(corpus.fit());
  return { corpus, rewordings };
}

describe('the dimensions of LSA', () => {
  function dimensionsFor(topics: number, setting = 0) {
    const { corpus } = fit(topicalTexts(topics, 300), setting);
    return corpus.index!.lsa!.model.dimensions;
  }

  it('grow with the number of topics', () => {
    expect(dimensionsFor(3)).toBeLessThan(dimensionsFor(20));
  });

  it('follow the setting if there is one', () => {
    expect(dimensionsFor(3, 7)).toBe(7);
  });
});

describe('a search for a word of one topic', () => {
  const TOPICS = 4;
  const WITHOUT_THE_WORD = 200;
  const { corpus } = fit([...topicalTexts(TOPICS, WITHOUT_THE_WORD), 't2w1 t2w2 t2w3'], TOPICS);
  const hits = search('t2w9', 60, corpus.index!, corpus.vocabulary);

  it('finds a text of that topic that lacks the word, and names the terms that carry the match', () => {
    const hit = hits.find(({ id }) => id === WITHOUT_THE_WORD);
    expect(hit?.terms.toSorted()).toEqual(['t2w1', 't2w2', 't2w3']);
  });

  it('finds no text of another topic', () => {
    expect(hits.filter(({ id }) => id % TOPICS !== 2 && id !== WITHOUT_THE_WORD)).toEqual([]);
  });
});

describe('a search with a Chinese question word', () => {
  const FILES = '文件存放在哪里？';
  const WHERE = '日志记录在哪里？';
  const WHY = '日志记录为什么？';
  const texts = [FILES, WHY, WHERE, '日志会记录每次请求的时间、来源和结果，并且每天轮换。'];
  const { corpus } = fit(texts);
  const found = (query: string) => search(query, 10, corpus.index!, corpus.vocabulary).map(({ id }) => texts[id]);

  it('does not find a text that shares that word alone', () => {
    expect(found('日志在哪里').toSorted()).toEqual(texts.slice(1).toSorted());
  });

  it('puts first the question that asks in the same way', () => {
    expect(found('日志在哪里')[0]).toBe(WHERE);
    expect(found('为什么有日志')[0]).toBe(WHY);
  });

  it('finds the word itself if there is no other', () => {
    expect(found('哪里').toSorted()).toEqual([FILES, WHERE].toSorted());
  });
});

describe('a corpus with planted rewordings', () => {
  const ORIGINALS = 300;
  const PLANTED = 50;
  const writer = new Writer(9);

  /** Swaps the two halves, and replaces every fifth word. */
  function reword(words: string[]) {
    const swapped = [...words.slice(20), ...words.slice(0, 20)];
    return swapped.map((word, i) => (i % 5 === 0 ? writer.word() : word));
  }

  const originals = Array.from({ length: ORIGINALS }, () => writer.words(40));
  const texts = [...originals, ...originals.slice(0, PLANTED).map(reword)].map((words) => words.join(' '));
  const lateRewording = reword(originals[70]).join(' ');

  it('pairs each with its original, and pairs nothing else', () => {
    const distances = fit(texts).rewordings.map(({ a, b }) => Math.abs(a - b));
    expect(distances).toEqual(new Array(PLANTED).fill(ORIGINALS));
  });

  it('gives the same similarities in either order of reading', () => {
    const similaritiesOf = (list: string[]) => fit(list).rewordings.map(({ similarity }) => similarity);
    expect(similaritiesOf(texts.toReversed())).toEqual(similaritiesOf(texts));
  });

  it('finds the original of a rewording that is added after the fit', () => {
    const { corpus } = fit(texts);
    expect(corpus.add(999, lateRewording, true)).toMatchObject([{ a: 999, b: 70 }]);
  });

  it('needs no new fit after one text is added', () => {
    const { corpus } = fit(texts);
    corpus.add(999, lateRewording, true);
    expect(corpus.isFitDue).toBe(false);
  });

  it('needs a new fit after a seventh of its texts are deleted', () => {
    const { corpus } = fit(texts);
    for (let id = 0; id < 50; id++) corpus.delete(id);
    expect(corpus.isFitDue).toBe(true);
  });

  it('needs a new fit after a seventh as many texts are added', () => {
    const { corpus } = fit(texts);
    for (const [i, text] of topicalTexts(5, 50).entries()) corpus.add(1000 + i, text, true);
    expect(corpus.isFitDue).toBe(true);
  });
});

describe('a fit that checks only some texts', () => {
  const original = 'Restart the scheduler after changing its queue limits, or the old limits remain active.';
  const reworded = 'The old queue limits remain active unless you restart the scheduler after changing them.';
  const other = 'Copy the archive to a second disk before the upgrade rewrites every index inside it.';
  const otherReworded = 'Before the upgrade rewrites every index inside the archive, copy it to a second disk.';
  const texts = [original, reworded, other, otherReworded, ...topicalTexts(5, 100)];

  function pairsFound(checked?: number[]) {
    const corpus = new Corpus(new Vocabulary(icuSegmenter()), 0);
    texts.forEach((text, id) => corpus.add(id, text, true));
    const pairs = finish(corpus.fit({ checked })).map(({ a, b }) => [a, b].sort((x, y) => x - y).join());
    return [...new Set(pairs)];
  }

  it.each([0, 1])('finds the rewording of text %i, and no pair that lies outside it', (id) => {
    expect(pairsFound()).toEqual(expect.arrayContaining(['0,1', '2,3']));
    expect(pairsFound([id])).toEqual(['0,1']);
  });

  it('judges no pair if no text is checked', () => {
    expect(pairsFound([])).toEqual([]);
  });
});
