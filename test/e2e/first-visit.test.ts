import assert from 'node:assert/strict';
import { readFileSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { addHistory, copyExamples } from '../../src/extension/examples/scratch-copy';
import { writeFiles } from '../editor/folder';
import { KEYS, RESTORE } from '../editor/paragraphs';
import { previewIn } from './fix-preview';
import { closeSharedWindow, folderWith, openSharedWindow } from './installed-editor';
import type { Workbench } from './workbench';

let folder: string;
let workbench: Workbench;

async function expectPlainMessage(text: string): Promise<void> {
  await workbench.notifications.filter({ hasText: text }).first().waitFor();
  assert.equal(await workbench.dialog.count(), 0);
}

describe('the examples, as `npm start` opens them', () => {
  before(async () => {
    folder = await copyExamples('examples');
    await addHistory(folder);
    workbench = await openSharedWindow({ folder });
  });

  after(closeSharedWindow);
  after(() => rmSync(dirname(folder), { recursive: true }));

  it('show underlined text with no click', async () => {
    await workbench.expectTexts(workbench.activeTab, [/install-nas\.md/]);
    await workbench.squiggles.first().waitFor();
    await workbench.warningSquiggles.first().waitFor();
    await workbench.treeRows.filter({ hasText: 'Correct where a vault can live' }).waitFor();
    await workbench.screenshot('start');
  });

  it('offer to extract the copied section', async () => {
    await workbench.goTo('en/install-nas.md', 11);
    await workbench.quickFix('Extract this section');
    await previewIn(workbench).applyButton.waitFor();
    await workbench.screenshot('start-extract');
    await workbench.panel.getByRole('button', { name: 'Cancel' }).click();
    await workbench.expectTexts(workbench.activeTab, [/install-nas\.md/]);
  });

  it('give the whole side bar to the list, except while the Compare panel is open', async () => {
    await workbench.treeRows.first().waitFor();
    await workbench.expectTexts(workbench.viewHeaders, []);
    await workbench.runCommand('DupLens: Compare Two Texts');
    await workbench.expectTexts(workbench.viewHeaders, [/^Duplicates$/i, /^Compare$/i]);
    await workbench.panel.getByRole('textbox', { name: 'Text A' }).waitFor();
    await workbench.viewHeaders.last().hover();
    await workbench.page.getByRole('button', { name: 'Close the Compare Panel' }).click();
    await workbench.expectTexts(workbench.viewHeaders, []);
  });
});

// The tests are the steps of one visit, in one window.
describe('ordinary use', () => {
  before(async () => {
    folder = folderWith({
      'a.md': `${KEYS}\n\n${RESTORE}\n`,
      'b.md': RESTORE,
      'drafts/c.md': RESTORE,
      'words.vec': '2 2\ndisk 1 0\ndrive 0.9 0.1\n',
      '.duplens.json': '{\n  // Ours\n  "vectors": "words.vec"\n}\n',
    });
    workbench = await openSharedWindow({ folder, file: join(folder, 'a.md') });
    await workbench.expectTexts(workbench.statusItem, [/3 duplicated/]);
  });

  after(closeSharedWindow);

  it('goes from a preview to the first duplicate', async () => {
    await workbench.runCommand('Markdown: Open Preview');
    await workbench.panel.getByText(KEYS).waitFor();
    await workbench.runCommand('DupLens: Go to Next Duplicate');
    await workbench.expectTexts(workbench.cursorPosition, [/^Ln 3,/]);
  });

  it('ignores a folder from the Explorer', async () => {
    await workbench.chooseInExplorer(['drafts'], 'Ignore in DupLens');
    await expectPlainMessage('Added /drafts/ to "exclude" in .duplens.json.');
    await workbench.expectTexts(workbench.statusItem, [/2 duplicated/]);
    const config = readFileSync(join(folder, '.duplens.json'), 'utf8');
    assert.equal(config, '{\n  // Ours\n  "vectors": "words.vec",\n  "exclude": ["/drafts/"]\n}\n');
  });

  it('gets a plain message for an unknown word', async () => {
    await workbench.runCommand('DupLens: Show Similar Words');
    await workbench.quickInputTitle.filter({ hasText: 'Show Similar Words' }).waitFor();
    await workbench.page.keyboard.type('zebra\n');
    await expectPlainMessage('"zebra" is not in the vocabulary.');
  });

  it('gets a plain message for a workspace that is too small to train on', async () => {
    await workbench.runCommand('DupLens: Train Word Vectors on Workspace');
    await expectPlainMessage('too small to learn from');
  });

  it('gets a plain message for a typo in the config', async () => {
    writeFiles(folder, { '.duplens.json': '{ "treshold": 0.9 }' });
    await workbench.expectTexts(workbench.statusItem, [/error/]);
    await workbench.runCommand('DupLens: Export HTML Report');
    await expectPlainMessage('Unrecognized key: "treshold"');
    await workbench.screenshot('plain-messages');
  });
});
