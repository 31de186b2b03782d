import { once } from 'node:events';
import { resolve } from 'node:path';
import { Worker } from 'node:worker_threads';
import { expect, it } from 'vitest';
import { indexOf, snapshotOf } from '../support/in-memory';
import { Writer } from '../support/prose';

it('gets the same findings from the links that the built thread sends back', async () => {
  const files = Object.fromEntries(new Writer(3).paragraphs(600).map((text, i) => [`${i}.md`, text]));
  const index = indexOf(files);
  const linking = index.sharedLinking();
  const thread = new Worker(resolve('dist/linker.js'), { workerData: linking.job() });
  linking.finish(await once(thread, 'message'));

  const expected = snapshotOf(indexOf(files));
  expect(expected.findings.length).toBeGreaterThan(100);
  expect(snapshotOf(index)).toEqual(expected);
  expect(index.comparedCount).toBe(0);
});
