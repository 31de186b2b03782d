import { once } from 'node:events';
import { renameSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { Client } from '../support/client';
import { folderWith, scanJson, write } from '../support/on-disk';
import { Writer } from '../support/prose';
import { KEYS, P } from '../support/samples';

it('follows unsaved text, and goes back to the file on close', async () => {
  const client = await Client.start([folderWith({ 'a.md': KEYS, 'install.md': `# Install\n\n${P}`, 'z.md': P })]);
  await client.open('a.md');
  await client.open('z.md');
  await client.edit('a.md', P.replace('another', 'a second'));
  const [{ relatedInformation }] = await client.expectMessages('a.md', ['95% the same as install.md:3, and 1 more']);
  expect(relatedInformation?.map(({ location }) => location.uri)).toEqual([
    client.uri('install.md'),
    client.uri('z.md'),
  ]);
  await client.close('a.md');
  await client.expectMessages('a.md', []);
  await client.expectMessages('z.md', ['Identical to install.md:3']);
});

it('follows a folder that is renamed, then deleted', async () => {
  const folder = folderWith({ 'a.md': P, 'doc/b.md': P });
  const client = await Client.start([folder]);
  await client.open('a.md');
  await client.expectMessages('a.md', ['Identical to doc/b.md:1']);
  renameSync(join(folder, 'doc'), join(folder, 'manual'));
  await client.changedOnDisk('doc', 'manual');
  await client.expectMessages('a.md', ['Identical to manual/b.md:1']);
  rmSync(join(folder, 'manual'), { recursive: true });
  await client.changedOnDisk('manual');
  await client.expectMessages('a.md', []);
});

it('does not match a file with a link to itself', async () => {
  const folder = folderWith({ 'docs/index.md': `${P}\n\n${KEYS}`, 'docs/keys.md': KEYS });
  symlinkSync('docs/index.md', join(folder, 'README.md'));
  const client = await Client.start([folder]);
  await client.open('README.md');
  await client.expectMessages('README.md', ['Identical to keys.md:1']);
});

it('gives each root the findings of the CLI there', async () => {
  const files = Object.fromEntries(new Writer(5).paragraphs(40).map((text, i) => [`${i}.md`, text]));
  const folders = [
    folderWith(files),
    folderWith({ ...files, '.duplens.json': '{ "threshold": 0.9, "exclude": ["1*"] }' }),
  ];
  const expected = folders.map((folder) =>
    scanJson(folder)
      .findings.map(({ path, start }) => `${path}:${start.column}`)
      .sort(),
  );
  expect(expected[1].length).toBeLessThan(expected[0].length);
  const client = await Client.start(folders, { scope: 'workspace', reworded: false });
  await client.expectStatus({ duplicated: expected.flat().length });
  const published = folders.map((folder) =>
    Object.keys(files).flatMap(
      (path) =>
        client.diagnostics
          .get(client.uri(join(folder, path)))
          ?.map(({ range }) => `${path}:${range.start.character + 1}`) ?? [],
    ),
  );
  expect(published.map((places) => places.sort())).toEqual(expected);
});

it('checks untitled and single files with no folder', async () => {
  const file = join(folderWith({ 'notes.md': P }), 'notes.md');
  const client = await Client.start([]);
  await client.open(file);
  await client.open('untitled:Untitled-1', P);
  await client.expectMessages(file, ['Identical to Untitled-1:1']);
  const [{ relatedInformation }] = await client.expectMessages('untitled:Untitled-1', [
    expect.stringMatching(/notes\.md:1$/),
  ]);
  expect(relatedInformation?.[0].location.uri).toBe(client.uri(file));
});

it('reports a bad config, and recovers when it is mended', async () => {
  const folder = folderWith({ 'a.md': P, 'b.md': P, '.duplens.json': '{ "minLength": "short" }' });
  const client = await Client.start([folder]);
  await client.open('a.md');
  await client.expectStatus({ error: expect.stringMatching(/\.duplens\.json: "minLength"/) });
  write(folder, { '.duplens.json': '{}' });
  await client.changedOnDisk('.duplens.json');
  await client.expectMessages('a.md', ['Identical to b.md:1']);
});

it('exits when the editor goes away', async () => {
  const client = await Client.start([folderWith({ 'a.md': P })]);
  await client.expectStatus({ files: 1 });
  client.server.stdin.end();
  expect(await once(client.server, 'exit')).toEqual([1, null]);
});
