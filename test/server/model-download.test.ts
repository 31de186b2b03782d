import { readFileSync } from 'node:fs';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { USUAL_DOWNLOAD_MEGABYTES } from '../../src/models/sentence/model-files';
import { RESCAN_REQUEST } from '../../src/protocol/messages';
import { Client, PATIENCE } from '../support/client';
import { type Files, folderWith } from '../support/on-disk';
import { KEYS, P, P_REWORDED } from '../support/samples';
import { sentenceModelFiles } from '../support/sentence-model';
import { MODEL, ORIGINAL, TRANSLATION } from './meaning-samples';
import { MockHub } from '../support/mock-hub';

const FILES = { 'a.md': `${KEYS}\n\n${ORIGINAL}`, 'b.md': `${KEYS}\n\n${TRANSLATION}` };
const IDENTICAL = 'Identical to b.md:1';
const TRANSLATED = 'Says the same as b.md:3, in another language';
const NOT_CHECKING = 'DupLens is not checking for paraphrases and translations: ';
const ASKED_IN_CONFIG = { '.duplens.json': '{ "meaning": true }' };

async function startHub(behaviour: MockHub['behaviour'] = 'works') {
  const hub = await MockHub.start(sentenceModelFiles(MODEL));
  hub.behaviour = behaviour;
  for (const [name, value] of Object.entries(hub.environment)) vi.stubEnv(name, value);
  onTestFinished(() => {
    vi.unstubAllEnvs();
    hub.stop();
  });
  return hub;
}

/** A client with `a.md` open, which keeps the messages that have a button, and the progress that is shown. */
async function startClient(files: Files, settings: Record<string, unknown>, untrusted = false) {
  const capabilities = { workspace: { configuration: true }, window: { workDoneProgress: true } };
  const initialize = { capabilities, initializationOptions: { untrusted } };
  const client = await Client.start([folderWith({ ...FILES, ...files })], settings, initialize);
  const offers: { message: string; press: () => void }[] = [];
  const progressTokens = new Map<string, unknown>();
  client.connection.onRequest('window/showMessageRequest', ({ message, actions }) => {
    return new Promise((reply) => offers.push({ message, press: () => reply(actions[0]) }));
  });
  client.connection.onRequest('window/workDoneProgress/create', () => null);
  client.connection.onUnhandledProgress(({ token, value }) => progressTokens.set(value.title, token));
  await client.open('a.md');
  const expectOffer = async (reason: string) => {
    const expected = [expect.stringMatching(new RegExp(`^${NOT_CHECKING}.*${reason}`))];
    await expect.poll(() => offers.map(({ message }) => message), PATIENCE).toEqual(expected);
    return offers[0];
  };
  return { client, offers, expectOffer, progressTokens };
}

/** Makes an edit, and waits for its findings. Anything that a change sets off has started by then. */
async function editAndWait(client: Client) {
  await client.edit('a.md', `${FILES['a.md']}\n\n${P}\n\n${P_REWORDED}`);
  const rewording = expect.stringContaining('Says much the same as a.md');
  await client.expectMessages('a.md', [IDENTICAL, rewording, rewording]);
}

describe.each([
  ['the setting', {}, { meaning: true }],
  ['the config', ASKED_IN_CONFIG, {}],
])('a model that %s asks for', (_, files, settings) => {
  it('is downloaded once, and then used', async () => {
    const hub = await startHub();
    const { client } = await startClient(files, settings);
    await client.expectMessages('a.md', [IDENTICAL, TRANSLATED]);
    await client.connection.sendRequest(RESCAN_REQUEST, {});
    await client.expectMessages('a.md', [IDENTICAL, TRANSLATED]);
    expect(hub.attempts).toBe(1);
  });

  it('is not downloaded in an untrusted workspace, and one message says why', async () => {
    const hub = await startHub();
    const { client } = await startClient(files, settings, true);
    await editAndWait(client);
    expect(client.warnings).toEqual([expect.stringContaining('only once this workspace is trusted')]);
    expect(hub.attempts).toBe(0);
  });
});

it('downloads nothing unless it is asked to', async () => {
  const hub = await startHub();
  const { client } = await startClient({}, {});
  await editAndWait(client);
  expect(hub.attempts).toBe(0);
});

describe.each([
  ['fails', 'answered 503'],
  ['damages', 'arrived damaged'],
] as const)('a download from a hub that %s', (behaviour, reason) => {
  it('is one message, is not repeated by an edit, and leaves the other findings', async () => {
    const hub = await startHub(behaviour);
    const { client, offers, expectOffer } = await startClient({}, { meaning: true });
    await expectOffer(reason);
    await editAndWait(client);
    expect(hub.attempts).toBe(1);
    expect(offers).toHaveLength(1);
  });

  it('is tried again by its button', async () => {
    const hub = await startHub(behaviour);
    const { client, expectOffer } = await startClient({}, { meaning: true });
    const offer = await expectOffer(reason);
    hub.behaviour = 'works';
    offer.press();
    await client.expectMessages('a.md', [IDENTICAL, TRANSLATED]);
  });
});

it('shows a download that can be cancelled, and starts it again on a rescan', async () => {
  const hub = await startHub('stalls');
  const { client, expectOffer, progressTokens } = await startClient({}, { meaning: true });
  const tokenOfDownload = () => progressTokens.get('DupLens: downloading the sentence model');
  await client.expectMessages('a.md', [IDENTICAL]);
  await expect.poll(tokenOfDownload, PATIENCE).toBeDefined();
  await client.connection.sendNotification('window/workDoneProgress/cancel', { token: tokenOfDownload() });
  await expectOffer('The download was cancelled');
  hub.behaviour = 'works';
  await client.connection.sendRequest(RESCAN_REQUEST, {});
  await client.expectMessages('a.md', [IDENTICAL, TRANSLATED]);
});

it('goes on with rewordings when the sentence model cannot be run', async () => {
  const model = folderWith({ ...sentenceModelFiles(MODEL), 'onnx/model.onnx': 'not a model' });
  const { client, offers, expectOffer } = await startClient({}, { meaning: true, model });
  await expectOffer('');
  await editAndWait(client);
  expect(offers).toHaveLength(1);
});

it.each(['package.nls.json', 'package.nls.zh-cn.json'])('has its size beside each offer in %s', (file) => {
  const messages: Record<string, string> = JSON.parse(readFileSync(file, 'utf8'));
  const offers = ['command.enableMeaning', 'welcome.meaning', 'walkthrough.meaning.description'];
  for (const key of offers) expect(messages[key]).toContain(`${USUAL_DOWNLOAD_MEGABYTES} MB`);
});
