import assert from 'node:assert/strict';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { KEYS, QUOTA_ZH, RESTORE, RESTORE_EDITED } from '../editor/paragraphs';
import { docxOf, paragraphXml, pdfOf, PICTURE } from '../support/binary-files';
import { eventually } from '../editor/eventually';
import { closeSharedWindow, copyOfExamples, folderWith, openSharedWindow, openWindow } from './installed-editor';
import type { Workbench } from './workbench';

describe('a Word file', () => {
  let folder: string;
  let workbench: Workbench;

  before(async () => {
    folder = folderWith({ 'sources/old.tex': `\\section{Restore}\n${RESTORE_EDITED}\n`, 'other.md': KEYS });
    const paragraphs = [QUOTA_ZH, RESTORE, KEYS].map((text) => paragraphXml(text));
    writeFileSync(join(folder, 'bid.docx'), docxOf(paragraphs.join('') + paragraphXml('Terms', '2')));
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

  it('wraps its paragraphs', async () => {
    const lastWords = RESTORE.split(' ').slice(-2).join(' ');
    const firstWords = RESTORE.split(' ').slice(0, 2).join(' ');
    await workbench.page.locator('.view-line', { hasText: lastWords, hasNotText: firstWords }).waitFor();
  });

  it('shows a heading without its marks', async () => {
    await workbench.page.locator('.view-line', { hasText: /^\s+Terms$/ }).waitFor();
  });

  it('is checked against a folder', async () => {
    await workbench.runCommand('DupLens: Check Against a Folder');
    await workbench.choosePath(join(folder, 'sources/'));
    await workbench.expectTexts(workbench.panel.locator('.figures'), [/^27\.7% Overall similarity 26 of 94 words/]);
  });
});

describe('a thesis', () => {
  let folder: string;
  let workbench: Workbench;

  before(async () => {
    folder = folderWith({ 'sources/old.md': RESTORE_EDITED, 'notes.md': QUOTA_ZH });
    mkdirSync(join(folder, 'nothing'));
    writeFileSync(join(folder, 'thesis.docx'), docxOf([RESTORE, KEYS].map((text) => paragraphXml(text)).join('')));
    writeFileSync(join(folder, 'scanned.pdf'), pdfOf([[[700, PICTURE]]]));
    workbench = await openSharedWindow({ folder });
    await workbench.expectTexts(workbench.statusItem, [/duplicated/]);
  });

  after(closeSharedWindow);

  async function expectNotice(text: string) {
    await workbench.notifications.filter({ hasText: text }).waitFor();
    await workbench.runCommand('Notifications: Clear All Notifications');
  }

  it('that is scanned says so when it is checked', async () => {
    await workbench.chooseInExplorer(['scanned.pdf'], 'Check Against a Folder');
    await workbench.choosePath(join(folder, 'sources/'));
    await expectNotice('The document cannot be checked. scanned.pdf: no text layer');
  });

  it('that is scanned says so when it is opened as text', async () => {
    await workbench.chooseInExplorer(['scanned.pdf'], 'Open as Text');
    await expectNotice('no text layer');
  });

  it('cannot be checked against an empty folder', async () => {
    await workbench.chooseInExplorer(['thesis.docx'], 'Check Against a Folder');
    await workbench.choosePath(join(folder, 'nothing/'));
    await expectNotice('There is no document to check against in nothing.');
  });

  it('is checked from the palette while its own tab is open', async () => {
    await workbench.page.locator('.explorer-folders-view .monaco-list-row', { hasText: 'thesis.docx' }).dblclick();
    await workbench.expectTexts(workbench.activeTab, [/thesis\.docx/]);
    await workbench.runCommand('DupLens: Check Against a Folder');
    await workbench.choosePath(join(folder, 'sources/'));
    await workbench.expectTexts(workbench.activeTab, [/Report on thesis/]);
    await workbench.panel.getByText('Overall similarity').click();
  });

  it("has a report in the colours of the editor's theme", async () => {
    const colourOf = (element) => getComputedStyle(element).backgroundColor;
    await workbench.setTheme('Abyss');
    await eventually(async () => {
      assert.equal(await workbench.panel.locator('body').evaluate(colourOf), 'rgb(0, 12, 24)');
    });
    await workbench.screenshot('thesis-report');
  });

  it('has a report whose links lead to the passages', async () => {
    await workbench.panel.getByRole('link', { name: 'The whole text' }).click();
    await eventually(async () => {
      assert.ok((await workbench.panel.locator('html').evaluate((page) => page.scrollTop)) > 0);
    });
  });

  for (const [way, save] of [
    [
      'the button of its tab',
      () => workbench.page.locator('.editor-actions').getByRole('button', { name: 'Save the Report' }).click(),
    ],
    ['Export HTML Report', () => workbench.runCommand('DupLens: Export HTML Report')],
  ] as const) {
    it(`has its report saved by ${way}`, async () => {
      const file = join(folder, `${way.length}.html`);
      await save();
      await workbench.choosePath(file);
      await eventually(() => {
        assert.match(readFileSync(file, 'utf8'), /Text similarity report[^]*thesis\.docx/);
      });
    });
  }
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
