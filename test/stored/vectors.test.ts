import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, it } from 'vitest';
import type * as Library from '../../src/api';
import { storedFolder } from './release';

const { loadVectors }: typeof Library = await import(pathToFileURL(resolve('dist/index.js')).href);

const closeTo = (value: number) => expect.closeTo(value, 5);

describe.each(['words.vec', 'words.bin'])('the vectors %s from 0.1.0', (file) => {
  const load = () => loadVectors(join(storedFolder('vectors'), file));

  it('have every word, in order', async () => {
    const vectors = (await load()).getVectors();
    expect([...vectors.keys()].join(' ')).toBe(
      'courier carries parcel letter delivers driver 快递员 运送 包裹 信件 派送 司机',
    );
  });

  it('have the known values for the first word and the last', async () => {
    const vectors = (await load()).getVectors();
    expect([...vectors.get('courier')!]).toEqual([-0.802112, 1.170285, 0.603707, -0.568732].map(closeTo));
    expect([...vectors.get('司机')!]).toEqual([-1.313427, -0.49118, -1.440012, 0.438215].map(closeTo));
  });

  it('have every subword', async () => {
    expect((await load()).subwords?.words).toHaveLength(115);
  });

  it.each([
    ['couriers', 'driver', 0.982632],
    ['快递', '司机', 0.999406],
  ])('place the unseen word %s by its subwords', async (unseen, word, similarity) => {
    expect((await load()).findSynonyms(unseen, 1)).toEqual([{ word, similarity: closeTo(similarity), guessed: true }]);
  });
});
