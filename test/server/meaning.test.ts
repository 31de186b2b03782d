import { describe, expect, it } from 'vitest';
import type { CodeAction, Hover } from 'vscode-languageserver';
import { OVERVIEW_REQUEST, REPORT_REQUEST } from '../../src/protocol/messages';
import type { Filter } from '../../src/protocol/overview';
import { Client } from '../support/client';
import { type Files, folderWith } from '../support/on-disk';
import { KEYS } from '../support/samples';
import { sentenceModelFolder } from '../support/sentence-model';
import { FIRST_RESTATED, FIRST_ZH, MODEL, ORIGINAL, SECOND_ZH, TRANSLATION, UNRELATED } from './meaning-samples';

const TRANSLATED = 'Says the same as b.md:1, in another language';

async function clientWith(files: Files) {
  const settings = { meaning: true, model: sentenceModelFolder(MODEL), reworded: false };
  const client = await Client.start([folderWith(files)], settings, { initializationOptions: { hasCommands: true } });
  await client.open('a.md');
  return client;
}

async function clientWithTranslation(files: Files = {}) {
  const client = await clientWith({ 'a.md': ORIGINAL, 'b.md': TRANSLATION, ...files });
  await client.expectMessages('a.md', [TRANSLATED]);
  return client;
}

async function actionTitles(client: Client) {
  const { uri, range } = client.cursor('a.md');
  const params = { textDocument: { uri }, range, context: { diagnostics: [] } };
  const actions = await client.connection.sendRequest<CodeAction[]>('textDocument/codeAction', params);
  return actions.map(({ title }) => title);
}

async function labelsInView(client: Client, filters: Filter[]) {
  const { rows } = await client.connection.sendRequest(OVERVIEW_REQUEST, { by: 'group', filters, limit: 9 });
  return rows.map(({ label }) => label);
}

describe('a translation', () => {
  it('is a hint of its own kind, and is counted apart from the copies', async () => {
    const client = await clientWithTranslation();
    expect(client.diagnostics.get(client.uri('a.md'))).toMatchObject([{ severity: 4, code: 'translated' }]);
    await client.expectStatus({ duplicated: 0, reworded: 0, translated: 2 });
  });

  it('has the sentence in bold that corresponds to the one under the pointer', async () => {
    const client = await clientWithTranslation();
    const params = { textDocument: { uri: client.uri('a.md') }, position: { line: 0, character: ORIGINAL.length - 5 } };
    const hover = await client.connection.sendRequest<Hover>('textDocument/hover', params);
    expect(hover.contents).toMatchObject({ value: expect.stringContaining(`> ${FIRST_ZH} **${SECOND_ZH}**`) });
    expect(hover.range?.start.character).toBe(ORIGINAL.indexOf('Every'));
  });

  it('is listed under a row of its own, which the filter can hide', async () => {
    const client = await clientWithTranslation({ 'c.md': KEYS, 'd.md': KEYS });
    expect(await labelsInView(client, ['identical', 'translated'])).toEqual(['×2', 'Translated']);
    expect(await labelsInView(client, ['identical', 'reworded'])).toEqual(['×2']);
  });

  it('is found as it is typed, and goes with its text', async () => {
    const client = await clientWith({ 'a.md': ORIGINAL, 'b.md': UNRELATED });
    await client.open('b.md');
    await client.edit('b.md', TRANSLATION);
    await client.expectMessages('a.md', [TRANSLATED]);
    await client.edit('b.md', UNRELATED);
    await client.expectMessages('a.md', []);
  });

  it('is in the check against a folder', async () => {
    const client = await clientWith({ 'a.md': ORIGINAL });
    const against = client.uri(folderWith({ 'b.md': TRANSLATION }));
    const page = await client.connection.sendRequest(REPORT_REQUEST, { uri: client.uri('a.md'), against });
    expect(page).toContain(`<mark class="translated">${TRANSLATION}</mark>`);
  });
});

it('underlines only the sentence that is restated', async () => {
  const client = await clientWith({ 'a.md': `${UNRELATED} ${FIRST_RESTATED}`, 'b.md': ORIGINAL });
  const [{ range }] = await client.expectMessages('a.md', ['A passage says much the same as b.md:1']);
  expect([range.start.character, range.end.character]).toEqual([
    UNRELATED.length + 1,
    UNRELATED.length + 1 + FIRST_RESTATED.length,
  ]);
});

it.each([
  ['translation', TRANSLATION.replace('30', '60'), '60 天'],
  ['paraphrase', FIRST_RESTATED.replace('30', '60'), '60 days'],
])('warns of a %s with another number, and offers nothing that edits the prose', async (_, text, quote) => {
  const client = await clientWith({ 'a.md': ORIGINAL, 'b.md': `# Cars\n\n${text}` });
  await client.expectMessages('a.md', [`This copy says 30 days here, ${quote} in b.md:3`]);
  const titles = await actionTitles(client);
  expect(titles.filter((title) => !/^(Ignore|Compare|Peek) /.test(title))).toEqual(['Accept these copies']);
});

it('offers the model at the end of the view while it is off, with its size', async () => {
  const folder = folderWith({ 'a.md': KEYS, 'b.md': KEYS });
  const client = await Client.start([folder], { reworded: false }, { initializationOptions: { hasCommands: true } });
  await client.expectStatus({ duplicated: 2 });
  expect(await labelsInView(client, ['identical'])).toEqual(['×2', expect.stringMatching(/\(\d+ MB download\)$/)]);
});
