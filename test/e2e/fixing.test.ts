import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { eventually } from '../editor/eventually';
import { KEYS, RESTORE } from '../editor/paragraphs';
import { previewIn } from './fix-preview';
import { closeSharedWindow, folderWith, openSharedWindow } from './installed-editor';
import type { Workbench } from './workbench';

const asWrappedItem = (text: string) => `- ${text.replace('. ', '.\r\n  ')}\r\n`;
const otherCopiesOf = (text: string) => [asWrappedItem(text), `${text} <b>Ask</b> first.\n`];

// The tests are the steps of one visit, in one window.
describe('updating the other copies', () => {
  const RESTORE_21_DAYS = RESTORE.replace('14', '21');
  let folder: string;
  let workbench: Workbench;

  async function openPreview(): Promise<void> {
    await workbench.goTo('a.md', 3);
    await workbench.quickFix('Update the 2 other copies', () => workbench.screenshot('fixes'));
    await previewIn(workbench).focusedButton.waitFor();
  }

  async function expectOnceSaved(texts: string[]): Promise<void> {
    await eventually(async () => {
      await workbench.runCommand('File: Save All');
      const saved = ['b.md', 'c.md'].map((name) => readFileSync(join(folder, name), 'utf8'));
      assert.deepEqual(saved, texts);
    });
  }

  const ORIGINALS = otherCopiesOf(RESTORE);
  const UPDATED = [asWrappedItem(RESTORE_21_DAYS), `${RESTORE_21_DAYS}\n`];

  before(async () => {
    folder = folderWith({ 'a.md': `${KEYS}\n\n${RESTORE_21_DAYS}\n`, 'b.md': ORIGINALS[0], 'c.md': ORIGINALS[1] });
    workbench = await openSharedWindow({ folder, file: join(folder, 'a.md') });
    await workbench.expectTexts(workbench.statusItem, [/^1 conflict, 3 duplicated$/]);
  });

  after(closeSharedWindow);

  it('shows the changed words of each copy first, with markup as text', async () => {
    await openPreview();
    const { labels, removed, added } = previewIn(workbench);
    await workbench.expectTexts(labels, [/^b\.md:1$/, /^c\.md:1$/]);
    await workbench.expectTexts(removed, [/^14$/, /^14$/, /^<b>Ask<\/b> first\.$/]);
    await workbench.expectTexts(added, [/^21$/, /^21$/]);
    await workbench.screenshot('fix-preview');
  });

  it('has the focus on Apply when the user comes back from the text', async () => {
    const { focusedButton } = previewIn(workbench);
    await workbench.runCommand('View: Focus First Editor Group');
    await focusedButton.waitFor({ state: 'detached' });
    await workbench.runCommand('View: Focus Last Editor Group');
    await workbench.expectTexts(focusedButton, [/^Apply$/]);
  });

  it('is cancelled with Escape', async () => {
    await workbench.page.keyboard.press('Escape');
    await workbench.expectTexts(workbench.activeTab, [/a\.md/]);
    await expectOnceSaved(ORIGINALS);
  });

  it("is applied with one key, and keeps each copy's layout", async () => {
    await openPreview();
    await previewIn(workbench).focusedButton.press('Enter');
    await workbench.expectTexts(workbench.notifications, [/^Made 3 changes in b\.md:1, c\.md:1\.$/]);
    await workbench.screenshot('fix-applied');
    await expectOnceSaved(UPDATED);
  });

  it('is undone in every file with one button', async () => {
    await workbench.runCommand('Notifications: Show Notifications');
    await workbench.page.getByRole('button', { name: 'Undo in All 2 Files' }).click();
    await expectOnceSaved(ORIGINALS);
  });

  it('leaves out a copy that is unticked', async () => {
    await workbench.runCommand('Notifications: Clear All Notifications');
    await openPreview();
    await workbench.panel.getByRole('checkbox', { name: 'c.md:1' }).uncheck();
    await previewIn(workbench).applyButton.click();
    await expectOnceSaved([UPDATED[0], ORIGINALS[1]]);
  });
});
