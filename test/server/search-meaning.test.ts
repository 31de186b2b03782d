import { expect, it } from 'vitest';
import { SEARCH_REQUEST } from '../../src/protocol/search';
import { Client, PATIENCE } from '../support/client';
import { type Files, folderWith } from '../support/on-disk';
import { sentenceModelFiles } from '../support/sentence-model';

const ENTRY = 'What if I forget my passphrase?';
const FAQ = `## How long are files kept?\n\nFor sixty days.\n\n## ${ENTRY}\n\nUse the key.`;
const MODEL = sentenceModelFiles({ texts: ['files kept sixty days key'], synonyms: [['passphrase', 'password']] });

async function searchIn(options: { meaning: boolean }, modelFiles: Files = MODEL) {
  const config = JSON.stringify({ ...options, model: folderWith(modelFiles) });
  const client = await Client.start([folderWith({ 'faq.md': FAQ, '.duplens.json': config })]);
  return (text: string) => client.connection.sendRequest(SEARCH_REQUEST, { text, uri: client.uri('faq.md') });
}

it('answers before every text is read for its meaning, and says so', async () => {
  const search = await searchIn({ meaning: true });
  expect(await search('password')).toEqual({ basis: 'someMeaning', isReading: true, found: [] });
});

it('finds a heading by its meaning once the texts are read', async () => {
  const search = await searchIn({ meaning: true });
  await expect.poll(() => search('password'), PATIENCE).toMatchObject({ basis: 'meaning', found: [{ text: ENTRY }] });
});

it('goes by terms alone, and says so, unless the model is wanted', async () => {
  const search = await searchIn({ meaning: false });
  expect(await search('password')).toEqual({ basis: 'terms', isReading: false, found: [] });
});

it('goes by terms, and says why, if the model is damaged', async () => {
  const search = await searchIn({ meaning: true }, { ...MODEL, 'onnx/model.onnx': 'no model' });
  expect(await search('passphrase')).toMatchObject({
    basis: 'terms',
    failure: expect.stringContaining('Cannot run the model'),
    found: [{ text: ENTRY }],
  });
});
