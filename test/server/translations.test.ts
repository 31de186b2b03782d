import { readdirSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import chinese from '../../l10n/bundle.l10n.zh-cn.json';
import manifestEnglish from '../../package.nls.json';
import manifestChinese from '../../package.nls.zh-cn.json';
import { REASONS } from '../../src/protocol/panel';
import { Client } from '../support/client';
import { folderWith } from '../support/on-disk';
import { Z } from '../support/samples';

const slots = (text: string) => (text.match(/\{\d\}|command:[\w.]+/g) ?? []).sort();

it('has Chinese for every message and no other, with the same placeholders', () => {
  const sources = readdirSync('src', { recursive: true, encoding: 'utf8' }).filter((name) => /\.tsx?$/.test(name));
  const used = sources.flatMap((name) =>
    Array.from(readFileSync(`src/${name}`, 'utf8').matchAll(/\bt\(\s*'([^']+)'/g), (found) => found[1]),
  );
  expect(Object.keys(chinese).sort()).toEqual([...new Set([...used, ...Object.values(REASONS)])].sort());
  for (const [english, translated] of Object.entries(chinese)) expect(slots(translated)).toEqual(slots(english));
});

it('has Chinese for every string of the manifest', () => {
  const keys = new Set(Array.from(readFileSync('package.json', 'utf8').matchAll(/"%(.+)%"/g), (found) => found[1]));
  for (const strings of [manifestEnglish, manifestChinese])
    expect(Object.keys(strings).sort()).toEqual([...keys].sort());
  for (const key of keys) expect(slots(manifestChinese[key])).toEqual(slots(manifestEnglish[key]));
});

it('gives diagnostics in the language of the editor', async () => {
  const client = await Client.start(
    [folderWith({ 'a.md': Z, 'b.md': Z.replace('三十', '六十') })],
    {},
    { initializationOptions: { translations: chinese } },
  );
  await client.open('a.md');
  await client.expectMessages('a.md', ['此处写的是“三十天”，b.md:1 写的是“六十天”']);
});
