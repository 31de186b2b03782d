import type * as ChildProcesses from 'node:child_process';
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { join, resolve } from 'node:path';
import { afterEach, describe, expect, it, onTestFinished, vi } from 'vitest';
import { loadConfig } from '../../src/config/config';
import { type Comparison, REASONS } from '../../src/engine/scoring/comparison';
import { ALL_SIGNALS } from '../../src/engine/scoring/signals';
import { ModelClient } from '../../src/models/model-client';
import { indexOf } from '../support/in-memory';
import { type Files, folderWith, write } from '../support/on-disk';
import { topicalTexts } from '../support/prose';
import { KEYS, P, P_REWORDED, Z } from '../support/samples';

// The client looks for the model process beside itself. These tests run the client's source, and the built process.
vi.mock('node:child_process', async (importOriginal) => {
  const original = await importOriginal<typeof ChildProcesses>();
  const forkBuilt = (_: string, args: string[], options: ChildProcesses.ForkOptions) =>
    original.fork(resolve('dist/model.js'), args, options);
  return { ...original, fork: vi.fn(forkBuilt) };
});
afterEach(() => void vi.unstubAllEnvs());

const VECTORS = '3 2\nupgrade 1 0\nserver 0 1\ndisk 1 1\n';
const COMPARISON = { pairs: [{ a: P, b: P_REWORDED }], waitsForTopics: false };

/** A model of two paragraphs, in a folder with these options and files. */
async function modelWith(options: object = {}, files: Files = {}) {
  const folder = folderWith({ '.duplens.json': JSON.stringify(options), ...files });
  const source = { index: indexOf({ 'a.md': P, 'b.md': KEYS }), config: await loadConfig(folder), targets: [] };
  const warnings: string[] = [];
  const model = new ModelClient(source, { warn: (message) => warnings.push(message) });
  onTestFinished(() => model.dispose());
  return { model, folder, warnings };
}

async function killModelProcess(signal: NodeJS.Signals) {
  const child = vi.mocked(fork).mock.results.at(-1)!.value;
  child.kill(signal);
  await once(child, 'close');
}

describe('a request', () => {
  it('gets a result whose undefined values are kept', async () => {
    const { model } = await modelWith();
    const [signals] = await model.ask('signals', [{ a: 'a', b: 'b' }]);
    expect(Object.keys(signals)).toEqual(ALL_SIGNALS);
    expect(Object.values(signals)).toContain(undefined);
  });

  it('reports its progress, and stops when it is cancelled', async () => {
    const { model, folder } = await modelWith({}, { 'corpus.txt': topicalTexts(4, 5000).join('\n') });
    const job = {
      files: [join(folder, 'corpus.txt')],
      segmented: true,
      options: { maxIter: 10_000, numPartitions: 1 },
      output: join(folder, 'v.vec'),
    };
    const controller = new AbortController();
    const task = { signal: controller.signal, onProgress: () => controller.abort() };
    await expect(model.call('trainVectors', job, task)).rejects.toThrow('aborted');
  });

  it('is rejected when the client is disposed of', async () => {
    const { model } = await modelWith();
    const fitting = model.fit();
    model.dispose();
    await expect(fitting).rejects.toThrow('The model process stopped');
  });
});

describe('after a failed update', () => {
  async function modelThatFailedOnce() {
    const { model, folder } = await modelWith({ userDictionary: 'words.dic' });
    await expect(model.update()).rejects.toThrow('words.dic: no such file');
    write(folder, { 'words.dic': '磁盘' });
    return model;
  }

  it('the next search finds the texts of that update', async () => {
    const model = await modelThatFailedOnce();
    const [best] = await model.search(P_REWORDED, 5);
    expect(best.places.map(({ document }) => document.path)).toEqual(['a.md']);
  });

  it('the next comparison is that of a model which never failed', async () => {
    const model = await modelThatFailedOnce();
    const { model: sound } = await modelWith();
    expect(await model.ask('compare', COMPARISON)).toEqual(await sound.ask('compare', COMPARISON));
  });
});

describe('a model process that runs out of memory', () => {
  /** Loads jieba, and then asks for more words than the heap can hold. */
  async function exhaustMemory() {
    vi.stubEnv('NODE_OPTIONS', '--max-old-space-size=32');
    const { model, warnings } = await modelWith();
    const failure = await model.call('cutIntoWords', [Z, 'many words '.repeat(1_000_000)]).catch(String);
    return { failure, warnings };
  }

  it('fails its request with that cause, and logs the end of its stderr', async () => {
    const { failure, warnings } = await exhaustMemory();
    expect(failure).toContain('The model process ran out of memory.');
    expect(warnings[0]).toContain('JavaScript heap out of memory');
  });

  it('does not blame jieba', async () => {
    const { warnings } = await exhaustMemory();
    const restart = expect.stringMatching(/^The model process ran out of memory\. Starting it again\./);
    expect(warnings).toEqual([restart, restart]);
  });
});

describe('a model process that aborts', () => {
  it('does not blame jieba if that had not been loaded', async () => {
    const { model, warnings } = await modelWith();
    await model.call('cutIntoWords', [P]);
    await killModelProcess('SIGABRT');
    await model.call('cutIntoWords', [Z]);
    expect(warnings).toEqual(['The model process stopped (SIGABRT). Starting it again.']);
  });

  it('starts again without jieba if that was in use', async () => {
    const { model, warnings } = await modelWith();
    await model.call('cutIntoWords', [Z]);
    await killModelProcess('SIGABRT');
    await model.call('cutIntoWords', [Z]);
    expect(warnings.at(-1)).toContain('nodejieba cannot be used (it crashed)');
  });
});

describe.each([
  ['is none', { 'v.vec': P }, /v\.vec, line 1: /],
  ['is missing', {}, /v\.vec: no such file/],
])('a vectors file that %s', (_, files, cause) => {
  const vectorRows = ({ metrics }: Comparison) => metrics.filter(({ features }) => features === 'word2vec');

  it('takes only the vector rows from a comparison', async () => {
    const { model } = await modelWith({ vectors: 'v.vec' }, files);
    const { model: withoutVectors } = await modelWith();
    const [comparison] = await model.ask('compare', COMPARISON);
    expect([comparison]).toEqual(await withoutVectors.ask('compare', COMPARISON));
    expect(new Set(vectorRows(comparison).map((row) => row.unavailable))).toEqual(new Set([REASONS.noVectors]));
  });

  it('is named in one warning, with the cause', async () => {
    const { model, warnings } = await modelWith({ vectors: 'v.vec' }, files);
    await model.ask('compare', COMPARISON);
    await model.ask('compare', COMPARISON);
    expect(warnings).toEqual([expect.stringMatching(cause)]);
  });

  it('is refused by checkVectors, with the cause', async () => {
    const { model, folder } = await modelWith({}, files);
    await expect(model.call('checkVectors', join(folder, 'v.vec'))).rejects.toThrow(cause);
  });
});

it('counts the words of a vectors file', async () => {
  const { model, folder } = await modelWith({}, { 'v.vec': VECTORS });
  expect(await model.call('checkVectors', join(folder, 'v.vec'))).toBe(3);
});
