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
