import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { eventually } from '../editor/eventually';
import { KEYS, RESTORE } from '../editor/paragraphs';
import { previewIn } from './fix-preview';
import { copyOfExamples, folderWith, openWindow } from './installed-editor';
import type { Workbench } from './workbench';

const RESTORE_21_DAYS = RESTORE.replace('14', '21');

let folder: string;
let workbench: Workbench;

function read(name: string): string {
  return readFileSync(join(folder, name), 'utf8');
}

describe('the Duplicates view', () => {
  const row = (index: number) => workbench.rowAt(workbench.treeRows, index);
  /** The rows before it tell what was set aside. */
  const FIRST_FINDING = 3;

  async function acceptEnglishConflict(): Promise<void> {
    await workbench.pressInRow(FIRST_FINDING, 'Accept');
    await workbench.expectTexts(row(FIRST_FINDING), [/十天 ≠ .十天/]);
  }

  async function listOnlyConflictsByFile(): Promise<void> {
    await workbench.runCommand('DupLens: Filter Duplicates by Kind');
    for (const kind of ['Identical', 'Edited', 'Shared passages', 'Reworded']) {
      await workbench.quickPicks.filter({ hasText: kind }).click();
    }
    await workbench.page.keyboard.press('Enter');
    await workbench.runCommand('DupLens: List Duplicates by File');
  }

  beforeEach(async () => {
    folder = copyOfExamples();
    workbench = await openWindow({ folder, file: join(folder, 'docs/en/faq.md') });
    await workbench.expectTexts(workbench.statusItem, [/duplicated/]);
    await workbench.statusItem.click();
    // Rewordings come last, and rebuild the tree.
    await workbench.expectStatusLabel(/Reworded paragraphs/);
    await workbench.treeRows.filter({ hasText: /^Reworded/ }).waitFor();
  });

  it('lists a conflict first, and leads to its copy', async () => {
    await workbench.expectTexts(row(FIRST_FINDING), [/vault for [36]0 days ≠ [36]0 days/]);
    await row(FIRST_FINDING).click();
    await workbench.treeRows.filter({ hasText: /^en\/faq\.md:11/ }).click();
    await workbench.hoverOver(workbench.warningSquiggles.first());
    await workbench.expectTexts(workbench.hover, [/says 60 days here, 30 days in restore\.md:11.*every snapshot/]);
    await workbench.screenshot('duplicates');
  });

  it('takes an accepted group out of the list, and puts it back on Restore', async () => {
    await acceptEnglishConflict();
    await listOnlyConflictsByFile();
    const files = workbench.treeRows.filter({ hasText: 'words, ' });
    await workbench.expectTexts(files, [/^zh-CN\/faq\.md/, /^zh-CN\/restore\.md/]);

    const accepted = workbench.treeRows.filter({ hasText: /^Accepted/ });
    await accepted.click();
    await workbench.pressInRow(Number(await accepted.getAttribute('data-index')) + 1, 'Restore');
    await workbench.expectTexts(files.filter({ hasText: 'en/' }), [/faq/, /restore/]);
  });
});

describe('a pair of copies that disagree', () => {
  const asWrappedItem = (text: string) => `- ${text.replace('. ', '.\r\n  ')}\r\n`;

  beforeEach(async () => {
    folder = folderWith({ 'a.md': `${KEYS}\n\n${RESTORE_21_DAYS}\n`, 'b.md': asWrappedItem(RESTORE) });
    workbench = await openWindow({ folder, file: join(folder, 'a.md') });
    await workbench.expectTexts(workbench.statusItem, [/^1 conflict, 2 duplicated$/]);
  });

  it('is stepped through, backwards and forwards', async () => {
    await workbench.runCommand('DupLens: Go to Previous Duplicate');
    await workbench.expectTexts(workbench.activeTab, [/b\.md/]);
    await workbench.runCommand('DupLens: Go to Next Duplicate');
    await workbench.expectTexts(workbench.cursorPosition, [/^Ln 3,/]);
  });

  it('shows the other copy in a peek', async () => {
    await workbench.goTo('a.md', 3);
    await workbench.runCommand('DupLens: Peek All Copies');
    await workbench.expectTexts(workbench.peekedFile, [/b\.md/]);
  });

  it('opens as a diff', async () => {
    await workbench.goTo('a.md', 3);
    await workbench.runCommand('DupLens: Diff with Closest Copy');
    await workbench.expectTexts(workbench.activeTab, [/a\.md:3 ↔ b\.md:1/]);
  });

  it('disagrees again when the update is undone', async () => {
    await workbench.goTo('a.md', 3);
    await workbench.quickFix('Update b.md:1');
    await previewIn(workbench).applyButton.click();
    await workbench.expectTexts(workbench.notifications, [/^Changed “14” to “21” in b\.md:1\.$/]);
    await workbench.goTo('b.md', 1);
    await workbench.squiggles.first().waitFor();
    await workbench.page.keyboard.press('Control+Z');
    await workbench.warningSquiggles.first().waitFor();
  });
});

describe('copies that are out of sync', () => {
  const paths = ['a.md', 'b.md'];

  beforeEach(async () => {
    const baseline = { version: 1, groups: [{ id: 'restore', keepInSync: true, copies: [{ text: RESTORE, paths }] }] };
    folder = folderWith({
      'a.md': RESTORE_21_DAYS,
      'b.md': RESTORE,
      '.duplens-baseline.json': JSON.stringify(baseline),
    });
    workbench = await openWindow({ folder, file: join(folder, 'a.md') });
    await workbench.expectTexts(workbench.statusItem, [/^2 out of sync/]);
  });

  it('renew the baseline once they are updated and saved', async () => {
    await workbench.goTo('a.md', 1);
    await workbench.quickFix('Update b.md:1', () => workbench.screenshot('out-of-sync'));
    await previewIn(workbench).applyButton.click();
    await workbench.expectTexts(workbench.statusItem, [/^No duplicates$/]);
    // Save All passes over an edited file that has no tab yet.
    await workbench.page.locator('.tab.dirty', { hasText: 'b.md' }).waitFor();
    await workbench.runCommand('File: Save All');
    await eventually(() => {
      const { groups } = JSON.parse(read('.duplens-baseline.json'));
      const copies = groups[0].copies.map((copy) => ({ text: copy.text, paths: copy.paths }));
      assert.deepEqual(copies, [{ text: RESTORE_21_DAYS, paths }]);
    });
  });
});
