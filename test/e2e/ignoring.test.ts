import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { eventually } from '../editor/eventually';
import { RESTORE } from '../editor/paragraphs';
import { folderWith, openWindow } from './installed-editor';

describe('"Ignore this paragraph"', () => {
  it('writes an indented comment, which clears the underline', async () => {
    const folder = folderWith({ 'docs/a.rst': `.. note::\n\n   ${RESTORE}\n`, 'b.md': RESTORE });
    const file = join(folder, 'docs/a.rst');
    const workbench = await openWindow({ folder, file });
    await workbench.squiggles.first().waitFor();
    await workbench.goTo('docs/a.rst', 3);
    await workbench.page.keyboard.press('End');
    await workbench.quickFix('Ignore this paragraph', () => workbench.screenshot('ignoring'));
    await workbench.notifications.filter({ hasText: 'Added a comment' }).first().waitFor();
    await workbench.expectTexts(workbench.squiggles, []);
    await workbench.runCommand('File: Save All');
    await eventually(async () => {
      assert.equal(readFileSync(file, 'utf8'), `.. note::\n\n   .. duplens-disable-next\n\n   ${RESTORE}\n`);
    });
  });
});
