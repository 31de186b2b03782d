import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { eventually } from '../editor/eventually';
import { writeFiles } from '../editor/folder';
import { KEYS, RESTORE } from '../editor/paragraphs';
import { previewIn } from './fix-preview';
import { closeSharedWindow, folderWith, openSharedWindow } from './installed-editor';
import type { Workbench } from './workbench';

const IDENTITY = ['-c', 'user.name=test', '-c', 'user.email=test', '-c', 'commit.gpgsign=false'];
const SUBJECT = 'Keep <b>it</b> $(zap) longer';
const ADDED = ' Ask the owner first.';

// The tests are the steps of one visit, in one window.
describe('copies that an edit leaves behind', () => {
  let folder: string;
  let workbench: Workbench;

  const git = (...args: string[]) => execFileSync('git', [...IDENTITY, ...args], { cwd: folder });

  before(async () => {
    folder = folderWith({ 'a.md': KEYS, 'b.md': KEYS, 'c.md': KEYS, 'new.md': RESTORE, 'old.md': RESTORE });
    git('init', '-q');
    git('add', '.');
    git('commit', '-qm', 'Write the manual');
    writeFiles(folder, { 'new.md': RESTORE.replace('14', '21') });
    git('commit', '-qam', SUBJECT, '--date=2024-03-02T12:00:00');
    workbench = await openSharedWindow({ folder, file: join(folder, 'a.md') });
  });

  after(closeSharedWindow);

  it('are found in the history', async () => {
    await workbench.expectTexts(workbench.statusItem, [/^1 left behind, 5 duplicated$/]);
  });

  it('are warned of while the edit is typed', async () => {
    await workbench.typeAtEnd(ADDED);
    await workbench.hoverOver(workbench.warningSquiggles.first());
    await workbench.expectTexts(workbench.hover, [/^2 other copies still have the old text/]);
    await workbench.expectTexts(workbench.squiggles, []);
    await workbench.screenshot('left-behind');
  });

  it('take the edit in one action', async () => {
    await workbench.goTo('a.md', 1);
    await workbench.quickFix('Update the 2 other copies', () => workbench.screenshot('left-behind-fixes'));
    await previewIn(workbench).applyButton.click();
    await workbench.expectTexts(workbench.statusItem, [/^1 left behind, /]);
    await eventually(async () => {
      await workbench.runCommand('File: Save All');
      const saved = ['b.md', 'c.md'].map((name) => readFileSync(join(folder, name), 'utf8'));
      assert.deepEqual(saved, [KEYS + ADDED, KEYS + ADDED]);
    });
  });

  it('are listed under their commit, with its subject as text', async () => {
    await workbench.statusItem.click();
    await workbench.expectTexts(workbench.treeRows, [
      /^2024-03-02 ?Keep <b>it<\/b> \$\(zap\) longer$/,
      /^old\.md:1 ?14 → 21$/,
      /^×3/,
      /^Find paraphrases/,
    ]);
    await workbench.screenshot('history');
  });

  it('are not reported once the difference is said to be meant', async () => {
    await workbench.pressInRow(1, 'This Difference Is Meant');
    await workbench.expectTexts(workbench.statusItem, [/^3 duplicated$/]);
  });
});
