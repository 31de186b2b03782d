import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { finish } from '../../src/engine/math/steps';
import { dot, normalise } from '../../src/engine/math/vectors';
import { embeddedTextOf } from '../../src/engine/meaning/embedded-text';
import { MeaningIndex } from '../../src/engine/meaning/meaning-index';
import { sentencesIn } from '../../src/engine/meaning/sentences';
import { VectorIndex } from '../../src/engine/meaning/vector-index';
import { readUnits } from '../../src/engine/text/unit-reader';
import { SEEDED, Writer } from '../support/prose';

const DIMENSIONS = 256;

function randomVector(writer: Writer) {
  return normalise(Float32Array.from({ length: DIMENSIONS }, () => writer.random(2001) - 1000));
}

/** A vector whose cosine with `vector` is about `cosine`. */
function near(vector: Float32Array, cosine: number, writer: Writer) {
  const noise = randomVector(writer);
  return normalise(vector.map((value, i) => cosine * value + Math.sqrt(1 - cosine ** 2) * noise[i]));
}

describe('the sentences of a text', () => {
  const cut = (text: string) => sentencesIn(text).map(({ start, end }) => text.slice(start, end));

  it.each([
    [['Stop the scheduler before you upgrade it.', '"Copy the data folder to another disk!"']],
    [['Use a tool such as rsync, e.g. Rsync 3.2, for that.', 'It keeps the dates of all the files.']],
    [['升级服务器之前请先停止调度程序。', '然后把数据目录复制到另一块磁盘。']],
    [['Stop it. Then copy the data folder to another disk. Done.']],
  ])('are %j', (sentences) => {
    expect(cut(sentences.join(' '))).toEqual(sentences);
  });

  it('are none if it has no word', () => {
    expect(cut(' … ')).toEqual([]);
  });

  it('hold every unit once, and are never much longer than a model reads', () => {
    const pieces = fc.constantFrom('word ', 'Word ', '字', '. ', '。', ', ', '3.5 ', '😀', '\n');
    const property = fc.property(fc.array(pieces, { maxLength: 400, size: 'max' }), (parts) => {
      const text = parts.join('');
      const sentences = sentencesIn(text);
      const units = sentences.flatMap(({ start, end }) => [...readUnits(text.slice(start, end)).hashes]);
      expect(units).toEqual([...readUnits(text).hashes]);
      expect(sentences.filter(({ words }) => words > 64)).toEqual([]);
    });
    fc.assert(property, SEEDED);
  });
});

describe('the index of vectors, against brute force', () => {
  const writer = new Writer(1);
  const topics = Array.from({ length: 40 }, () => randomVector(writer));
  const items = Array.from({ length: 3000 }, () => ({ vector: near(writer.pick(topics), 0.75, writer) }));
  const index = new VectorIndex(items);
  for (const item of items) index.add(item);
  const queries = items.slice(0, 200).map(({ vector }) => ({ vector: near(vector, 0.85, writer) }));

  it('finds the nearest vector of at least 99% of the queries', () => {
    const nearest = ({ vector }: (typeof items)[0]) =>
      items.reduce((best, item) => (dot(vector, item.vector) > dot(vector, best.vector) ? item : best));
    const found = queries.filter((query) => index.neighboursOf(query, 4, () => true)[0].item === nearest(query));
    expect(found.length / queries.length).toBeGreaterThanOrEqual(0.99);
  });

  it('looks at about twice as many in an index of three times the size', () => {
    const more = Array.from({ length: 3 * items.length }, () => ({ vector: near(writer.pick(topics), 0.75, writer) }));
    const larger = new VectorIndex(more);
    for (const item of more) larger.add(item);
    // While nothing is admitted, every item that is looked at is asked about.
    const seenIn = (each: typeof index) => {
      const admits = vi.fn(() => false);
      for (const query of queries.slice(0, 20)) each.neighboursOf(query, 4, admits);
      return admits.mock.calls.length;
    };
    expect(seenIn(larger) / seenIn(index)).toBeLessThan(2.2);
  });

  it('forgets one that is deleted', () => {
    index.delete(items[0]);
    expect(index.neighboursOf(items[0], 4, () => true).map(({ item }) => item)).not.toContain(items[0]);
  });
});

describe('texts that say the same', () => {
  const writer = new Writer(2);
  const english = () => `The ${writer.words(19).join(' ')}.`;
  const chinese = () => `${new Writer(writer.random(1000), true).words(40).join('')}。`;
  const meaning = randomVector(writer);

  interface Text {
    sentences: [string, Float32Array][];
    partition?: number;
  }
  const saying = (vector: Float32Array, sentence = english()): Text => ({ sentences: [[sentence, vector]] });

  function linksAmong(texts: Text[], order = [...texts.keys()]) {
    const index = new MeaningIndex(15);
    for (const id of order) {
      const { sentences, partition = 0 } = texts[id];
      const text = sentences.map(([sentence]) => sentence).join(' ');
      const embedded = embeddedTextOf(sentencesIn(text).map((each, i) => ({ ...each, vector: sentences[i][1] })));
      index.add(id, partition, text, embedded!);
    }
    return finish(index.linksOf(order, { laysOut: true }));
  }

  const firstLinkOf = (texts: Text[]) => linksAmong(texts).find(({ a }) => a === 0);

  it('are reworded in one language', () => {
    const link = firstLinkOf([saying(meaning), saying(near(meaning, 0.92, writer))]);
    expect(link).toMatchObject({ b: 1, details: { kind: 'reworded', passages: undefined } });
  });

  it('are translated across two, unless one page holds both', () => {
    const link = firstLinkOf([saying(meaning), saying(near(meaning, 0.92, writer), chinese())]);
    expect(link?.details).toMatchObject({ kind: 'translated', holdsWithinFile: false });
  });

  it.each([
    [
      'reworded',
      'Couriers scan each parcel before loading, so damaged labels can be reported early at their own depot.',
    ],
    [
      'translated',
      'Les livreurs scannent chaque colis avant le chargement, puis signalent toute étiquette abîmée au chef du dépôt.',
    ],
  ])('are %s from English in: %s', (kind, text) => {
    expect(firstLinkOf([saying(meaning), saying(near(meaning, 0.92, writer), text)])?.details?.kind).toBe(kind);
  });

  it('are not two that share only a topic', () => {
    expect(linksAmong([saying(meaning), saying(near(meaning, 0.72, writer))])).toEqual([]);
  });

  it('are not two among many that are as close', () => {
    const crowd = Array.from({ length: 8 }, () => saying(near(meaning, 0.93, writer)));
    expect(linksAmong(crowd.slice(0, 2))).not.toEqual([]);
    expect(linksAmong(crowd)).toEqual([]);
  });

  it('are found however many copies one of them has', () => {
    const copies = Array.from({ length: 5 }, () => saying(near(meaning, 0.995, writer)));
    expect(firstLinkOf([saying(near(meaning, 0.88, writer)), ...copies])).toBeDefined();
  });

  it('are not two that each have a name of their own', () => {
    const other = near(meaning, 0.82, writer);
    const about = (name: string) => `The ${name} ${'handler fires when the pointer moves '.repeat(3)}away.`;
    expect(linksAmong([saying(meaning, about('onClick')), saying(other, about('onClick'))])).not.toEqual([]);
    expect(linksAmong([saying(meaning, about('onClick')), saying(other, about('onMouseOut'))])).toEqual([]);
  });

  it('are not in two partitions', () => {
    expect(linksAmong([saying(meaning), { ...saying(meaning), partition: 1 }])).toEqual([]);
  });

  it('have their sentences paired, in whatever order they stand', () => {
    const other = randomVector(writer);
    const first = { sentences: [meaning, other].map((vector) => [english(), vector]) } as Text;
    const second = { sentences: [other, meaning].map((vector) => [english(), near(vector, 0.95, writer)]) } as Text;
    expect(firstLinkOf([first, second])?.details?.sentences).toEqual([
      { a: { start: 0, end: 20 }, b: { start: 20, end: 40 } },
      { a: { start: 20, end: 40 }, b: { start: 0, end: 20 } },
    ]);
  });

  it('may be one sentence of a paragraph', () => {
    const vectors = [randomVector(writer), near(meaning, 0.96, writer), randomVector(writer)];
    const long = { sentences: vectors.map((vector) => [english(), vector]) } as Text;
    expect(firstLinkOf([long, saying(meaning)])?.details?.passages).toEqual([
      { a: { start: 20, end: 40 }, b: { start: 0, end: 20 } },
    ]);
  });

  it('do not depend on the order in which they came', () => {
    const topics = Array.from({ length: 150 }, () => near(meaning, 0.8, writer));
    const texts = Array.from({ length: 400 }, () => saying(near(writer.pick(topics), 0.94, writer)));
    const links = linksAmong(texts);
    expect(links.length).toBeGreaterThan(50);
    expect(linksAmong(texts, [...texts.keys()].reverse())).toEqual(links);
  });
});
