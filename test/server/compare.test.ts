import { expect, it } from 'vitest';
import { COMPARE_REQUEST, MODELS_CHANGED_REQUEST } from '../../src/protocol/compare';
import { RESCAN_REQUEST } from '../../src/protocol/messages';
import { Client } from '../support/client';
import { MemoryClient } from '../support/memory-client';
import { folderWith } from '../support/on-disk';
import { P, P_REWORDED } from '../support/samples';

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

it('tells the latest to ask when a rescan has replaced the models', async () => {
  const { connection } = await MemoryClient.start({ 'a.md': P });
  const earlier = connection.sendRequest(MODELS_CHANGED_REQUEST, {});
  const later = connection.sendRequest(MODELS_CHANGED_REQUEST, {});
  expect(await earlier).toBe(false);
  await connection.sendRequest(RESCAN_REQUEST);
  expect(await later).toBe(true);
});
