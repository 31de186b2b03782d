import { readdirSync, readFileSync } from 'node:fs';
import * as l10n from '@vscode/l10n';
import { expect, it, onTestFinished } from 'vitest';
import chinese from '../../l10n/bundle.l10n.zh-cn.json';
import manifestEnglish from '../../package.nls.json';
import manifestChinese from '../../package.nls.zh-cn.json';
import { REASONS } from '../../src/protocol/panel';
import { MemoryClient } from '../support/memory-client';
import { Z } from '../support/samples';

const TRANSLATED_MESSAGE = /\bt\(\s*['"]((?<=')[^']+|(?<=")[^"]+)/g;
/** Words in a row, given as they are to something that shows them. */
const UNTRANSLATED_MESSAGE =
  /\b(?:InputError|InvalidArgumentError|GitError|notice|print|warn|description)\(\s*['"`]([^'"`]*[a-z]{2} [a-z]{2}.*)/g;
const MANIFEST_KEY = /"%(.+)%"/g;
const PLACEHOLDER_OR_COMMAND = /\{\d\}|command:[\w.]+/g;

const sortedSet = (items: string[]) => [...new Set(items)].sort();
const placeholdersOf = (text: string) => (text.match(PLACEHOLDER_OR_COMMAND) ?? []).sort();

function capturesIn(file: string, pattern: RegExp) {
  return Array.from(readFileSync(file, 'utf8').matchAll(pattern), ([, captured]) => captured);
}

function capturesInSources(pattern: RegExp) {
  const sources = readdirSync('src', { recursive: true, encoding: 'utf8' }).filter((name) => /\.tsx?$/.test(name));
  // What is said to an agent is in English alone.
  const forPeople = sources.filter((name) => !name.startsWith('mcp'));
  return forPeople.flatMap((name) => capturesIn(`src/${name}`, pattern));
}

it('gives no error or notice that is not a message', () => {
  expect(capturesInSources(UNTRANSLATED_MESSAGE)).toEqual([]);
});

it('has Chinese for every message, and for no other', () => {
  const messages = capturesInSources(TRANSLATED_MESSAGE);
  expect(Object.keys(chinese).sort()).toEqual(sortedSet([...messages, ...Object.values(REASONS)]));
});

it('keeps the placeholders of every message in its Chinese', () => {
  for (const [english, translated] of Object.entries(chinese)) {
    expect(placeholdersOf(translated)).toEqual(placeholdersOf(english));
  }
});

it('has English and Chinese for every string of the manifest, and for no other', () => {
  // npm cannot translate the description, so only the packaged extension refers to that.
  const keys = sortedSet([...capturesIn('package.json', MANIFEST_KEY), 'description']);
  expect(Object.keys(manifestEnglish).sort()).toEqual(keys);
  expect(Object.keys(manifestChinese).sort()).toEqual(keys);
});

it('keeps the placeholders and command links of the manifest in its Chinese', () => {
  for (const [key, english] of Object.entries(manifestEnglish)) {
    expect(placeholdersOf(manifestChinese[key])).toEqual(placeholdersOf(english));
  }
});

it('gives diagnostics in the language of the editor', async () => {
  // The translations hold for the whole process, which the server shares with the tests.
  onTestFinished(() => l10n.config({ contents: {} }));
  const files = { 'a.md': Z, 'b.md': Z.replace('三十', '六十') };
  const client = await MemoryClient.start(files, { options: { translations: chinese } });
  await client.open('a.md');
  await client.expectMessages('a.md', ['此处写的是“三十天”，b.md:1 写的是“六十天”']);
});
