import { join } from 'node:path';
import { eventually } from '../editor/eventually';
import { BINARY_CONTENT, writeFiles } from '../editor/folder';
import { RESTORE } from '../editor/paragraphs';
import { closeSharedWindow, folderWith, openSharedWindow, openWindow } from './installed-editor';
import { ONE_GESTURE, type Workbench } from './workbench';

describe('a skipped file', () => {
  let workbench: Workbench;

  before(async () => {
    const folder = folderWith({ 'a.md': RESTORE, 'b.md': RESTORE, 'binary.md': BINARY_CONTENT });
    workbench = await openSharedWindow({ folder });
    await workbench.expectTexts(workbench.statusItem, [/^2 duplicated, 1 skipped$/]);
  });

  after(closeSharedWindow);

  it('is counted in the status bar, for a screen reader too', async () => {
    await workbench.expectStatusLabel(
      /^DupLens: Duplicated paragraphs: 2\. Groups: 1\. Files checked: 2\.\sFiles skipped: 1\./,
    );
  });

  it('is named in the log', async () => {
    await workbench.runCommand('DupLens: Show Log');
    await workbench.expectTexts(workbench.output, [/binary\.md/]);
    await workbench.screenshot('skipped');
  });
});

describe('the status bar', () => {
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
      await workbench.statusItem.filter({ hasText: 'No duplicates' }).waitFor(ONE_GESTURE);
    });
  });

  it('shows a bad .duplens.json until it is mended', async () => {
    const folder = folderWith({ 'a.md': RESTORE, 'b.md': RESTORE, '.duplens.json': '{ "threshold": 7 }' });
    const workbench = await openWindow({ folder, file: join(folder, '.duplens.json') });
    await workbench.expectTexts(workbench.statusItem, [/^DupLens error$/]);
    await workbench.expectStatusLabel(/\.duplens\.json.*threshold/s);
    await workbench.screenshot('bad-config');

    writeFiles(folder, { '.duplens.json': '{ "threshold": 0.7 }' });
    await workbench.runCommand('DupLens: Rescan Workspace');
    await workbench.expectTexts(workbench.statusItem, [/^2 duplicated$/]);
  });
});
