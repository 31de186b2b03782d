import assert from 'node:assert/strict';
import { join } from 'node:path';
import { eventually } from '../editor/eventually';
import { writeFiles } from '../editor/folder';
import { RESTORE } from '../editor/paragraphs';
import { folderWith, openWindow } from './installed-editor';

describe('the status bar', () => {
  it('shows skipped files, and the log names them', async () => {
    const folder = folderWith({
      'a.md': RESTORE,
      'b.md': RESTORE,
      'binary.md': '\0\u0001\u0002\u0003\u0004'.repeat(41),
    });
    const workbench = await openWindow({ folder });
    await workbench.expectTexts(workbench.statusItem, [/^2 duplicated, 1 skipped$/]);
    assert.match(
      (await workbench.statusItem.getAttribute('aria-label')) ?? '',
      /^DupLens: Duplicated paragraphs: 2\. Groups: 1\. Files checked: 2\.\sFiles skipped: 1\./,
    );

    await workbench.runCommand('DupLens: Show Log');
    await workbench.expectTexts(workbench.output, [/binary\.md/]);
    await workbench.screenshot('skipped');
  });

  it('follows a .duplens.json above the open folder', async () => {
    const repository = folderWith({
      '.git/HEAD': '',
      '.duplens.json': '{}',
      'docs/a.md': RESTORE,
      'docs/b.md': RESTORE,
    });
    const workbench = await openWindow({ folder: join(repository, 'docs') });
    await workbench.expectTexts(workbench.statusItem, [/^2 duplicated$/]);
    // Nothing shows when the editor has begun to watch, so the file is written until it has.
    await eventually(async () => {
      writeFiles(repository, { '.duplens.json': '{ "minLength": 200 }' });
      await workbench.statusItem.filter({ hasText: 'No duplicates' }).waitFor({ timeout: 2000 });
    });
  });

  it('shows a bad .duplens.json until it is mended', async () => {
    const folder = folderWith({ 'a.md': RESTORE, 'b.md': RESTORE, '.duplens.json': '{ "threshold": 7 }' });
    const workbench = await openWindow({ folder, file: join(folder, '.duplens.json') });
    await workbench.expectTexts(workbench.statusItem, [/^DupLens error$/]);
    assert.match((await workbench.statusItem.getAttribute('aria-label')) ?? '', /\.duplens\.json.*threshold/s);
    await workbench.screenshot('bad-config');

    writeFiles(folder, { '.duplens.json': '{ "threshold": 0.7 }' });
    await workbench.runCommand('DupLens: Rescan Workspace');
    await workbench.expectTexts(workbench.statusItem, [/^2 duplicated$/]);
  });
});
