import assert from 'node:assert/strict';
import { join } from 'node:path';
import { KEYS, RESTORE, RESTORE_EDITED } from '../editor/paragraphs';
import { closeSharedWindow, copyOfExamples, folderWith, openSharedWindow, openWindow } from './installed-editor';
import type { Workbench } from './workbench';

describe('the copies in the examples', () => {
  let workbench: Workbench;

  before(async () => {
    const folder = copyOfExamples();
    workbench = await openSharedWindow({ folder, file: join(folder, 'zh-CN/faq.md') });
    await workbench.squiggles.first().waitFor();
    await workbench.runCommand('View: Focus Problems');
  });

  after(closeSharedWindow);

  it('are listed in Problems', async () => {
    await workbench.expectTexts(workbench.problems, [
      /says 六十天 here, 三十天 in restore\.md:11/,
      /Identical to \S*install(-nas)?\.md:\d+, and 1 more/,
      /restore\.md:15.*contained/,
    ]);
  });

  it('are explained in a hover', async () => {
    await workbench.hoverOver(workbench.squiggles.first());
    await workbench.expectTexts(workbench.hover, [/Identical to/]);
    await workbench.screenshot('examples');
  });

  it('lead to the other side', async () => {
    await workbench.relatedProblems.filter({ hasText: 'restore.md' }).first().click();
    await workbench.expectTexts(workbench.activeTab, [/restore\.md/]);
    await workbench.expectTexts(workbench.cursorPosition, [/^Ln 11,/]);

    await workbench.closeActiveTab();
    await workbench.expectTexts(workbench.activeTab, [/faq\.md/]);
  });
});

describe('a copy that is typed', () => {
  let workbench: Workbench;

  beforeEach(async () => {
    const folder = folderWith({ 'draft.md': `# Draft\n\n${KEYS}\n\n`, 'restore.md': `${RESTORE}\n` });
    workbench = await openWindow({ folder, file: join(folder, 'draft.md') });
    await workbench.expectTexts(workbench.statusItem, [/^No duplicates$/]);
    assert.equal(await workbench.squiggles.count(), 0);
    await workbench.typeAtEnd(RESTORE_EDITED);
    await workbench.squiggles.first().waitFor();
    await workbench.expectTexts(workbench.statusItem, [/^2 duplicated$/]);
  });

  it('is reported before it is saved', async () => {
    await workbench.runCommand('View: Focus Problems');
    await workbench.expectTexts(workbench.problems, [/\d\d% the same as restore\.md:1/]);
    await workbench.screenshot('typing');
  });

  it('is cleared when the file is reverted', async () => {
    await workbench.runCommand('File: Revert File');
    await workbench.expectTexts(workbench.statusItem, [/^No duplicates$/]);
    await workbench.expectTexts(workbench.squiggles, []);
  });
});

describe('a single file with no folder open', () => {
  it('is checked against itself alone', async () => {
    const folder = folderWith({ 'notes.md': `${RESTORE}\n\n${KEYS}\n\n${RESTORE}\n`, 'unopened.md': `${KEYS}\n` });
    const workbench = await openWindow({ file: join(folder, 'notes.md') });
    await workbench.expectTexts(workbench.statusItem, [/^2 duplicated$/]);

    await workbench.runCommand('View: Focus Problems');
    await workbench.expectTexts(workbench.problems, [/Identical to \S*notes\.md:5/, /Identical to \S*notes\.md:1/]);
    await workbench.screenshot('single-file');
  });
});
