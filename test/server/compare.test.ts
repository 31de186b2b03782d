import { expect, it } from 'vitest';
import { COMPARE_REQUEST } from '../../src/protocol/messages';
import { MemoryClient } from '../support/memory-client';
import { P } from '../support/samples';

it('compares a stretch of XML by its prose', async () => {
  const client = await MemoryClient.start({ 'a.md': P });
  const comparison = await client.connection.sendRequest(COMPARE_REQUEST, {
    a: { text: P.replace('data', '<ph>data</ph>'), uri: client.uri('b.dita') },
    b: { text: P },
    stage: 'characters',
  });
  expect(comparison.verdict).toBe('identical');
});
