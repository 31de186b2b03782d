import assert from 'node:assert/strict';
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { KEYS, QUOTA_ZH, RESTORE, RESTORE_EDITED } from '../editor/paragraphs';
import { docxOf, paragraphXml } from '../support/binary-files';
import { closeSharedWindow, copyOfExamples, folderWith, openSharedWindow, openWindow } from './installed-editor';
import type { Workbench } from './workbench';

describe('a Word file', () => {
  let folder: string;
  let workbench: Workbench;

  before(async () => {
    folder = folderWith({ 'sources/old.tex': `\\section{Restore}\n${RESTORE_EDITED}\n`, 'other.md': KEYS });
    const paragraphs = [QUOTA_ZH, RESTORE, KEYS].map((text) => paragraphXml(text));
    writeFileSync(join(folder, 'bid.docx'), docxOf(paragraphs.join('')));
    workbench = await openSharedWindow({ folder, file: join(folder, 'sources/old.tex') });
    await workbench.squiggles.first().waitFor();
    await workbench.runCommand('View: Focus Problems');
    await workbench.expectTexts(workbench.problems, [/the same as bid\.docx ¶2/]);
    await workbench.relatedProblems.first().click();
    await workbench.expectTexts(workbench.activeTab, [/bid\.docx/]);
  });

  after(closeSharedWindow);

  it('opens as text, with its own findings', async () => {
    await workbench.problems.filter({ hasText: 'Identical to other.md:1' }).waitFor();
    await workbench.screenshot('docx');
  });

  it('is checked against a folder', async () => {
    await workbench.runCommand('DupLens: Check Against a Folder');
    await workbench.choosePath(join(folder, 'sources/'));
    await workbench.expectTexts(workbench.panel.locator('.figures'), [/^35\.\d% duplication rate 1 \/ 3 paragraphs/]);
  });
});

describe('the HTML report', () => {
  it('is written to the chosen file, and opened', async () => {
    const folder = copyOfExamples();
    const workbench = await openWindow({ folder });
    await workbench.expectTexts(workbench.statusItem, [/duplicated/]);
    await workbench.runCommand('DupLens: Export HTML Report');
    await workbench.choosePath(join(folder, 'out.html'));
    await workbench.panel.locator('.map td.h5').first().waitFor();
    await workbench.panel.locator('.conflict', { hasText: 'says 60 days here' }).waitFor();
    await workbench.screenshot('report');
    assert.ok(existsSync(join(folder, 'out.html')));
  });
});
