import { expect, it } from 'vitest';
import { MemoryClient, PROJECT } from '../support/memory-client';
import { P } from '../support/samples';

it.each([
  [{ include: ['dcos/**'] }, `No document matches “include”: dcos/**. Patterns start from ${PROJECT}.`],
  [{ exclude: ['docs/**'] }, 'There is no document outside “exclude”: docs/**.'],
])('says why no file was checked under %j', async (config, whyEmpty) => {
  const client = await MemoryClient.start({ '.duplens.json': JSON.stringify(config), 'docs/a.md': P });
  await client.expectStatus({ files: 0, whyEmpty });
});

it('says that every document was skipped', async () => {
  const client = await MemoryClient.start({ 'talk.ppt': '' });
  await client.expectStatus({ files: 0, whyEmpty: 'Every document was skipped.' });
});

it('says that a folder has no documents', async () => {
  const client = await MemoryClient.start({ 'main.c': '' });
  await client.expectStatus({ files: 0, whyEmpty: expect.stringMatching(/^The folder has no document/) });
});

it('does not complain of no documents when no folder is open', async () => {
  const client = await MemoryClient.start({}, { folders: [] });
  expect(client.status?.whyEmpty).toBeUndefined();
});

it('counts each disagreement once, as a report does', async () => {
  const files = { 'a.md': P, 'b.md': P, 'c.md': P.replace('30', '60'), 'd.md': P.replace('30', '90') };
  const client = await MemoryClient.start(files);
  await client.expectStatus({ conflicts: 3, groups: 1 });
});

it('does not count the files that were set aside as checked', async () => {
  const client = await MemoryClient.start({ 'CHANGELOG.md': P, 'a.md': P });
  await client.expectStatus({ files: 1, duplicated: 0 });
});
