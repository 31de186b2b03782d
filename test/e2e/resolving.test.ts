import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { eventually } from '../editor/eventually';
import { KEYS, RESTORE } from '../editor/paragraphs';
import { copyOfExamples, folderWith, openWindow } from './installed-editor';

describe('resolving duplicates', () => {
  it('lists conflicts first in the Duplicates view, and accepts and restores from it', async () => {
    const folder = copyOfExamples();
    const workbench = await openWindow({ folder, file: join(folder, 'en/faq.md') });
    const { treeRows, page } = workbench;
    const topRow = workbench.rowAt(treeRows, 0);
    await workbench.expectTexts(workbench.statusItem, [/duplicated/]);
    await workbench.statusItem.click();
    // Rewordings come last, and rebuild the tree.
    await treeRows.filter({ hasText: 'Very little bandwidth' }).waitFor();
    await workbench.expectTexts(topRow, [/^[36]0 days ≠ [36]0 days/]);
    await topRow.click();
    await treeRows.filter({ hasText: 'en/faq.md:11' }).click();
    await workbench.hoverOver(page.locator('.editor-instance .squiggly-warning').first());
    await workbench.expectTexts(workbench.hover, [/says 60 days here, 30 days in restore\.md:11.*every snapshot/]);
    await workbench.screenshot('duplicates');

    await workbench.pressInRow(0, 'Accept');
    await workbench.expectTexts(topRow, [/十天 ≠ .十天/]);
    await workbench.runCommand('DupLens: Filter Duplicates by Kind');
    for (const kind of ['Identical', 'Edited', 'Shared passages', 'Reworded'])
      await workbench.quickPicks.filter({ hasText: kind }).click();
    await page.keyboard.press('Enter');
    await workbench.runCommand('DupLens: List Duplicates by File');
    await workbench.expectTexts(treeRows, [/% zh-CN\/restore\.md/, /% zh-CN\/faq\.md/, /^Accepted/]);
    await workbench.rowAt(treeRows, 2).click();
    await workbench.pressInRow(3, 'Restore');
    await workbench.expectTexts(treeRows.filter({ hasText: 'en/' }), [/restore/, /faq/]);
  });

  it('steps to a duplicate, peeks, diffs, and updates the other copy after a preview, with one undo', async () => {
    const folder = folderWith({
      'a.md': `${KEYS}\n\n${RESTORE.replace('14', '21')}\n`,
      'b.md': `- ${RESTORE.replace('. ', '.\r\n  ')}\r\n`,
    });
    const workbench = await openWindow({ folder, file: join(folder, 'a.md') });
    const { page } = workbench;
    await workbench.expectTexts(workbench.statusItem, [/^2 duplicated$/]);
    await workbench.runCommand('DupLens: Go to Previous Duplicate');
    await workbench.expectTexts(workbench.activeTab, [/b\.md/]);
    await workbench.runCommand('DupLens: Go to Next Duplicate');
    await workbench.expectTexts(workbench.cursorPosition, [/^Ln 3,/]);
    await workbench.runCommand('DupLens: Peek All Copies');
    await workbench.expectTexts(page.locator('.peekview-title .filename'), [/b\.md/]);
    await page.keyboard.press('Escape');
    await workbench.runCommand('DupLens: Diff with Closest Copy');
    await workbench.expectTexts(workbench.activeTab, [/a\.md:3 ↔ b\.md:1/]);

    await workbench.goTo('a.md', 3);
    await workbench.quickFix('Update b.md:1', () => workbench.screenshot('fixes'));
    await workbench.applyPreview();
    await workbench.goTo('b.md', 1);
    await workbench.squiggles.first().waitFor();
    await workbench.runCommand('File: Save All');
    await eventually(() =>
      assert.equal(
        readFileSync(join(folder, 'b.md'), 'utf8'),
        `- ${RESTORE.replace('14', '21').replace('. ', '.\r\n  ')}\r\n`,
      ),
    );
    await page.keyboard.press('Control+Z');
    await page.locator('.editor-instance .squiggly-warning').first().waitFor();
  });

  it('counts copies that are out of sync, and renews the baseline once they are updated', async () => {
    const baseline = {
      version: 1,
      groups: [{ id: 'restore', keepInSync: true, copies: [{ text: RESTORE, paths: ['a.md', 'b.md'] }] }],
    };
    const edited = RESTORE.replace('14', '21');
    const folder = folderWith({ 'a.md': edited, 'b.md': RESTORE, '.duplens-baseline.json': JSON.stringify(baseline) });
    const workbench = await openWindow({ folder, file: join(folder, 'a.md') });
    await workbench.expectTexts(workbench.statusItem, [/2 out of sync$/]);
    await workbench.goTo('a.md', 1);
    await workbench.quickFix('Update b.md:1', () => workbench.screenshot('out-of-sync'));
    await workbench.applyPreview();
    await workbench.expectTexts(workbench.statusItem, [/^No duplicates$/]);
    await eventually(() =>
      assert.deepEqual(JSON.parse(readFileSync(join(folder, '.duplens-baseline.json'), 'utf8')).groups[0].copies, [
        { text: edited, paths: ['a.md', 'b.md'] },
      ]),
    );
  });
});
