import assert from 'node:assert/strict';
import { join } from 'node:path';
import { eventually } from '../editor/eventually';
import { KEYS, RESTORE, RESTORE_EDITED } from '../editor/paragraphs';
import { copyOfExamples, folderWith, openWindow } from './installed-editor';

describe('diagnostics in the installed extension', () => {
  it('underlines the copies in the examples, lists them, and jumps to the other side', async () => {
    const folder = copyOfExamples();
    const workbench = await openWindow({ folder, file: join(folder, 'zh-CN/faq.md') });
    await workbench.squiggles.first().waitFor();

    await workbench.runCommand('View: Focus Problems');
    await workbench.expectTexts(workbench.problems, [
      /says 六十天 here, 三十天 in restore\.md:7/,
      /Identical to \S*install\.md:\d+, and 1 more/,
      /restore\.md:11.*contained/,
    ]);
    await workbench.hoverOver(workbench.squiggles.first());
    await workbench.expectTexts(workbench.hover, [/Identical to/]);
    await workbench.screenshot('examples');

    await workbench.relatedProblems.filter({ hasText: 'restore.md' }).first().click();
    await workbench.expectTexts(workbench.activeTab, [/restore\.md/]);
    await workbench.expectTexts(workbench.cursorPosition, [/^Ln 7,/]);
  });

  it('underlines a paragraph as it is typed, and counts it in the status bar', async () => {
    const folder = folderWith({ 'draft.md': `# Draft\n\n${KEYS}\n\n`, 'restore.md': `${RESTORE}\n` });
    const workbench = await openWindow({ folder, file: join(folder, 'draft.md') });
    await workbench.expectTexts(workbench.statusItem, [/^No duplicates$/]);
    assert.equal(await workbench.squiggles.count(), 0);

    await workbench.typeAtEnd(RESTORE_EDITED);
    await workbench.squiggles.first().waitFor();
    await workbench.expectTexts(workbench.statusItem, [/^2 duplicated$/]);
    await workbench.runCommand('View: Focus Problems');
    await workbench.expectTexts(workbench.problems, [/\d\d% the same as restore\.md:1/]);
    await workbench.screenshot('typing');

    await workbench.runCommand('File: Revert File');
    await workbench.expectTexts(workbench.statusItem, [/^No duplicates$/]);
    await eventually(async () => assert.equal(await workbench.squiggles.count(), 0));
  });

  it('checks a single file with no folder open', async () => {
    const folder = folderWith({ 'notes.md': `${RESTORE}\n\n${KEYS}\n\n${RESTORE}\n`, 'unopened.md': `${KEYS}\n` });
    const workbench = await openWindow({ file: join(folder, 'notes.md') });
    await workbench.expectTexts(workbench.statusItem, [/^2 duplicated$/]);

    await workbench.runCommand('View: Focus Problems');
    await workbench.expectTexts(workbench.problems, [/Identical to \S*notes\.md:5/, /Identical to \S*notes\.md:1/]);
    await workbench.screenshot('single-file');
  });
});
