import { resolve } from 'node:path';
import { describe, expect, it } from 'vitest';
import { type ConfigSources, configuredPath, loadConfig } from '../../src/config/config';
import { DEFAULT_OPTIONS } from '../../src/config/options';
import { MemoryFileSystem } from '../support/memory-file-system';

const FOLDER = resolve('/project/docs');

function load(files: Record<string, string>, sources: ConfigSources = {}) {
  return loadConfig(FOLDER, { ...sources, fileSystem: new MemoryFileSystem(files) });
}

it('is plain data, with the default options where there is no file', async () => {
  const baselineFile = resolve(FOLDER, '.duplens-baseline.json');
  expect(await load({})).toEqual({ ...DEFAULT_OPTIONS, folder: FOLDER, baselineFile });
});

it('takes the nearest file alone', async () => {
  const config = await load({ '/.duplens.json': '{ "topics": 5 }', '/project/.duplens.json': '{ "minLength": 7 }' });
  expect(config).toMatchObject({ folder: resolve('/project'), minLength: 7, topics: 0 });
});

it('looks no further than the top of the repository', async () => {
  const config = await load({ '/.duplens.json': '{ "topics": 5 }', '/project/.git/HEAD': '' });
  expect(config.topics).toBe(0);
});

it('puts the file over the settings, and the overrides over both', async () => {
  const config = await load(
    { '/project/.duplens.json': '{ "minLength": 2, "topics": 2 }' },
    { settings: { minPassage: 1, minLength: 1, topics: 1 }, overrides: { minLength: undefined, topics: 3 } },
  );
  expect(config).toMatchObject({ minPassage: 1, minLength: 2, topics: 3 });
});

it('allows comments and trailing commas', async () => {
  expect(await load({ '/project/.duplens.json': '// note\n{ "topics": 5, }' })).toMatchObject({ topics: 5 });
});

it.each([
  ['the place of a syntax error', '{\n  "topics" 5 }', '.duplens.json:2:12: not valid JSON (colon expected)'],
  ['the key of a wrong value', '{ "threshold": 2 }', '.duplens.json: "threshold": Too big'],
  ['an unknown key', '{ "treshold": 1 }', 'Unrecognized key: "treshold"'],
])('names %s', async (_, content, message) => {
  await expect(load({ '/project/.duplens.json': content })).rejects.toThrow(message);
});

describe('the baseline', () => {
  it.each([
    ['is the nearest one', { '/.duplens-baseline.json': '', '/project/.duplens.json': '' }, undefined, '/'],
    ['goes beside the config file', { '/project/.duplens.json': '' }, '/', '/project'],
    ['goes into the home folder if there is no config file', {}, '/project', '/project'],
    ['goes into no home folder where it would not be found', {}, '/elsewhere', FOLDER],
  ])('%s', async (_, files, home, expectedFolder) => {
    const config = await load(files, { home: home && resolve(home) });
    expect(config.baselineFile).toBe(resolve(expectedFolder, '.duplens-baseline.json'));
  });
});

describe('in a workspace that is not trusted', () => {
  it('a config file above it is not used', async () => {
    const config = await load({ '/project/.duplens.json': '{ "topics": 5 }' }, { confinedTo: FOLDER });
    expect(config.topics).toBe(0);
  });

  it('a path that leads out of it is refused', async () => {
    const config = await load({}, { confinedTo: FOLDER, isUntrusted: true });
    expect(() => configuredPath(config, '../words.txt', new MemoryFileSystem())).toThrow('outside the workspace');
  });
});
