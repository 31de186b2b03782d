import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { USUAL_DOWNLOAD_MEGABYTES } from '../../src/models/sentence/model-files';
import { COMPARE_REQUEST, MODELS_CHANGED_REQUEST } from '../../src/protocol/compare';
import { RESCAN_REQUEST } from '../../src/protocol/messages';
import { REASONS, whyWithoutModel } from '../../src/protocol/panel';
import { Client } from '../support/client';
import { MemoryClient } from '../support/memory-client';
import { folderWith } from '../support/on-disk';
import { KEYS, P, P_REWORDED } from '../support/samples';
import { sentenceModelFolder } from '../support/sentence-model';

it('compares a stretch of XML by its prose', async () => {
  const client = await MemoryClient.start({ 'a.md': P });
  const comparison = await client.connection.sendRequest(COMPARE_REQUEST, {
    a: { text: P.replace('data', '<ph>data</ph>'), uri: client.uri('b.dita') },
    b: { text: P },
    stage: 'characters',
  });
  expect(comparison.verdict).toBe('identical');
});

it.each([
  ['`keep`', [{ here: '30 days', there: '60 days' }]],
  ['`retain`', undefined],
])('judges a conflict by the headings above two selections, `keep` and %s', async (heading, conflicts) => {
  const other = P.replace('30', '60');
  const client = await MemoryClient.start({ 'a.md': `## \`keep\`\n\n${P}`, 'b.md': `## ${heading}\n\n${other}` });
  const comparison = await client.connection.sendRequest(COMPARE_REQUEST, {
    a: { text: P, uri: client.uri('a.md') },
    b: { text: other, uri: client.uri('b.md') },
    stage: 'characters',
  });
  expect(comparison.conflicts).toEqual(conflicts);
});

it('gives a pair the verdict of its diagnostic, even before any model has been asked', async () => {
  const client = await Client.start([folderWith({ 'a.md': P, 'b.md': P_REWORDED })]);
  await client.open('a.md');
  await client.expectMessages('a.md', ['Says much the same as b.md:1']);
  const comparison = await client.connection.sendRequest(COMPARE_REQUEST, {
    a: { text: P, uri: client.uri('a.md') },
    b: { text: P_REWORDED, uri: client.uri('b.md') },
    stage: 'characters',
  });
  expect(comparison).toMatchObject({ headline: 'reworded', verdict: 'reworded' });
});

describe('with meaning turned on', () => {
  const SIDES = { a: { text: P }, b: { text: KEYS } };
  const configFor = (model: string) => ({ '.duplens.json': JSON.stringify({ meaning: true, model }) });

  it('leaves the model to the last stage', async () => {
    const client = await Client.start([folderWith(configFor(sentenceModelFolder({ texts: [P, KEYS] })))]);
    const early = await client.connection.sendRequest(COMPARE_REQUEST, { ...SIDES, stage: 'topics' });
    const last = await client.connection.sendRequest(COMPARE_REQUEST, { ...SIDES, stage: 'meaning' });
    expect([early.compared, whyWithoutModel(early)]).toEqual(['words', REASONS.pending]);
    expect([last.compared, whyWithoutModel(last)]).toEqual(['meaning', undefined]);
  });

  it('compares the words, and says that the model is missing', async () => {
    const client = await Client.start([folderWith(configFor('./gone'))]);
    const comparison = await client.connection.sendRequest(COMPARE_REQUEST, { ...SIDES, stage: 'meaning' });
    expect([comparison.headline, whyWithoutModel(comparison)]).toEqual(['different', REASONS.modelMissing]);
  });
});

it('states the size of the default model while that is not there', async () => {
  vi.stubEnv('DUPLENS_CACHE', folderWith());
  onTestFinished(() => void vi.unstubAllEnvs());
  const { connection } = await MemoryClient.start({ 'a.md': P });
  const params = { a: { text: P }, b: { text: KEYS }, stage: 'characters' };
  expect(await connection.sendRequest(COMPARE_REQUEST, params)).toMatchObject({
    downloadMegabytes: USUAL_DOWNLOAD_MEGABYTES,
  });
});

it('tells the latest to ask when a rescan has replaced the models', async () => {
  const { connection } = await MemoryClient.start({ 'a.md': P });
  const earlier = connection.sendRequest(MODELS_CHANGED_REQUEST, {});
  const later = connection.sendRequest(MODELS_CHANGED_REQUEST, {});
  expect(await earlier).toBe(false);
  await connection.sendRequest(RESCAN_REQUEST);
  expect(await later).toBe(true);
});
