import assert from 'node:assert/strict';
import { join } from 'node:path';
import english from '../../package.nls.json';
import type { RunningCodeServer } from '../../scripts/editors/code-server';
import { PLATFORM } from '../../scripts/vsix';
import { KEYS } from '../editor/paragraphs';
import { MODEL, ORIGINAL, TRANSLATION } from '../server/meaning-samples';
import { MockHub } from '../support/mock-hub';
import { sentenceModelFiles } from '../support/sentence-model';
import { folderWith, openWindow, startEditor } from './installed-editor';
import type { Workbench } from './workbench';

describe('the sentence model', () => {
  const environment = { ...process.env };
  let hub: MockHub;
  let editor: RunningCodeServer;
  let editorCount = 0;
  let workbench: Workbench;

  // Turning the model on changes the user's settings and fills the cache, so each test has an editor of its own.
  beforeEach(async () => {
    hub = await MockHub.start(sentenceModelFiles(MODEL));
    editorCount++;
    Object.assign(process.env, hub.environment);
    editor = await startEditor(`meaning-${editorCount}`, PLATFORM);
    const folder = folderWith({ 'a.md': ORIGINAL, 'b.md': TRANSLATION, 'c.md': KEYS, 'd.md': KEYS });
    workbench = await openWindow({ folder, file: join(folder, 'a.md'), editor });
    await workbench.expectTexts(workbench.statusItem, [/^2 duplicated$/]);
  });

  afterEach(async () => {
    await editor.stop();
    hub.stop();
    process.env = { ...environment };
  });

  it('is one click away in the view, and then shows a translation', async () => {
    await workbench.statusItem.click();
    await workbench.expectTexts(workbench.treeRows, [/^×2/, /^Find paraphrases \(\d+ MB download\)$/]);
    assert.equal(hub.attempts, 0);
    await workbench.rowAt(workbench.treeRows, 1).click();
    await workbench.expectTexts(workbench.treeRows, [/^×2/, /^Translated$/]);
    await workbench.expectStatusLabel(/Translated paragraphs besides: 2/);
    await workbench.hoverOver(workbench.hintSquiggles.first());
    await workbench.expectTexts(workbench.hover.locator('strong'), [/^请尽快购买/]);
  });

  it('is got from the walkthrough, with a second try after a failure', async () => {
    hub.behaviour = 'fails';
    const step = await workbench.openWalkthroughStep(english['walkthrough.meaning.title']);
    await workbench.pressInStep(step, 'Download the Model');
    await workbench.expectTexts(workbench.notifications, [/not checking for paraphrases.* answered 503/]);
    await workbench.screenshot('meaning-failure');
    hub.behaviour = 'works';
    await workbench.page.getByRole('button', { name: 'Try Again' }).click();
    await workbench.expectStatusLabel(/Translated paragraphs besides: 2/);
  });
});
