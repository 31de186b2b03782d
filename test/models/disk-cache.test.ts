import { chmodSync, mkdirSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, it, vi } from 'vitest';
import { DiskCache } from '../../src/documents/disk-cache';
import { folderWith } from '../support/on-disk';

afterEach(() => {
  vi.unstubAllEnvs();
  vi.useRealTimers();
  vi.doUnmock('../../package.json');
});

function newCache(capacity = 10) {
  const root = folderWith();
  vi.stubEnv('DUPLENS_CACHE', root);
  return { cache: new DiskCache('values', capacity), folder: join(root, 'values') };
}

function filesIn(folder: string) {
  const paths = readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((name) => join(folder, name));
  return paths.filter((path) => statSync(path).isFile());
}

it('gives back a value with its sets, typed arrays and NaN', async () => {
  const { cache } = newCache();
  const value = { keys: new Set([1, 2]), weights: Float32Array.of(0.5, NaN) };
  await cache.set(['key', 1], value);
  expect(await cache.get(['key', 1])).toEqual(value);
});

it('has nothing under another key', async () => {
  const { cache } = newCache();
  await cache.set(['key', 1], 'value');
  expect(await cache.get(['key', 2])).toBeUndefined();
});

it('has nothing for another version of DupLens', async () => {
  const { cache } = newCache();
  await cache.set('key', 'value');
  vi.resetModules();
  vi.doMock('../../package.json', () => ({ version: '0.0.0' }));
  const otherVersion = await import('../../src/documents/disk-cache');
  expect(await new otherVersion.DiskCache('values', 10).get('key')).toBeUndefined();
});

it('lets only the user into its folder, even if that was open before', async () => {
  const { cache, folder } = newCache();
  mkdirSync(folder);
  chmodSync(folder, 0o755);
  await cache.set('key', 'value');
  expect(statSync(folder).mode & 0o777).toBe(0o700);
});

it('takes damaged files for a missing value', async () => {
  const { cache, folder } = newCache();
  await cache.set('key', 'value');
  for (const file of filesIn(folder)) writeFileSync(file, 'damaged');
  expect(await cache.get('key')).toBeUndefined();
});

it('keeps no file of a value that was replaced', async () => {
  const { cache, folder } = newCache();
  await cache.set('key', 'first');
  const filesForOneValue = filesIn(folder).length;
  await cache.set('key', 'second');
  expect(filesIn(folder)).toHaveLength(filesForOneValue);
});

it('drops the oldest values and their files past its capacity', async () => {
  vi.useFakeTimers({ toFake: ['Date'] });
  const { cache, folder } = newCache(2);
  const keys = ['a', 'b', 'c', 'd'];
  const fileCounts = [];
  for (const key of keys) {
    vi.setSystemTime(Date.now() + 1000);
    await cache.set(key, key);
    fileCounts.push(filesIn(folder).length);
  }
  expect(await Promise.all(keys.map((key) => cache.get(key)))).toEqual([undefined, undefined, 'c', 'd']);
  expect(fileCounts[3]).toBe(fileCounts[1]);
});
