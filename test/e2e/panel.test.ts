import assert from 'node:assert/strict';
import { join } from 'node:path';
import { eventually } from '../editor/eventually';
import { KEYS, RESTORE, RESTORE_EDITED } from '../editor/paragraphs';
import { topicalTexts } from '../support/prose';
import { copyOfExamples, folderWith, openWindow } from './installed-editor';
import type { Workbench } from './workbench';

const expectVerdict = (workbench: Workbench, pattern: RegExp) =>
  workbench.expectTexts(workbench.panel.getByRole('status'), [pattern]);
const expectSources = (workbench: Workbench, a: RegExp, b: RegExp) =>
  workbench.expectTexts(workbench.panel.locator('.source'), [a, b]);

describe('the compare panel', () => {
  it('opens from a diagnostic, agrees with it, and keeps its state in every theme and width', async () => {
    const folder = copyOfExamples();
    const workbench = await openWindow({ folder, file: join(folder, 'en/faq.md') });
    const { panel } = workbench;
    await workbench.squiggles.first().waitFor();
    await workbench.goTo('en/faq.md', 11);
    await workbench.quickFix('in the panel');
    await expectVerdict(workbench, /An edited copy 91% .* 0\.\d\d score/);
    await workbench.expectTexts(panel.locator('.side del'), [/^60$/, /^all snapshots$/]);
    await workbench.screenshot('panel-narrow');

    await panel.getByText('The 64 simhash bits').press('Enter');
    await panel.locator('.metric summary').first().press('Enter');
    await workbench.runCommand('View: Show Explorer');
    await workbench.runCommand('Focus on Compare View');
    await eventually(async () => assert.equal(await panel.locator('.bits span').count(), 128));
    await panel.getByText('Blind spot').waitFor();

    await workbench.resizeSideBar(800);
    for (const theme of ['Dark High Contrast', 'Dark Modern', 'Light Modern']) {
      await workbench.setTheme(theme);
      await panel.locator(`body[data-vscode-theme-id*="${theme.replace('Dark High', 'High')}"]`).waitFor();
      await workbench.screenshot(`panel-${theme.toLowerCase().replaceAll(' ', '-')}`);
    }
    await workbench.resizeSideBar(348);
  });

  it('takes selections across files, follows edits, swaps, jumps, and fills in the models', async () => {
    const folder = folderWith({
      'a.md': `${RESTORE} t1w1\n`,
      'b.md': `# B\n\n${RESTORE_EDITED} t1w2\n`,
      'c.md': topicalTexts(3, 90).join('\n\n'),
    });
    const workbench = await openWindow({ folder, file: join(folder, 'a.md') });
    const { panel, page } = workbench;
    await workbench.squiggles.first().waitFor();
    await workbench.selectLine('a.md', 1);
    await page.keyboard.press('Control+Alt+D');
    await expectSources(workbench, /a\.md:1/, /Typed text/);
    await workbench.selectLine('b.md', 3);
    await workbench.runCommand('DupLens: Compare with Selected');
    await workbench.expectTexts(panel.getByRole('region', { name: 'Same meaning?' }), [/LSA \d+% .* LDA \d+%/]);

    await workbench.goTo('b.md', 3);
    await page.keyboard.type('Always ');
    await workbench.expectTexts(panel.locator('.side ins').first(), [/^Always$/]);
    await panel.getByRole('button', { name: 'Swap' }).click();
    await expectSources(workbench, /b\.md:3/, /a\.md:1/);
    await panel.getByRole('button', { name: 'a.md:1' }).click();
    await workbench.expectTexts(workbench.activeTab, [/a\.md/]);
  });

  it('keeps typed and pasted text as text, and copies the result', async () => {
    const folder = folderWith({ 'a.md': KEYS });
    const workbench = await openWindow({ folder, file: join(folder, 'a.md') });
    const { panel, page } = workbench;
    await workbench.expectTexts(workbench.statusItem, [/No duplicates/]);
    await workbench.runCommand('Focus on Compare View');
    const hostile = `<script>document.body.remove()</script><img src=x> ${KEYS}`;
    await panel.getByRole('textbox', { name: 'Text A' }).fill(hostile);
    await panel.getByRole('textbox', { name: 'Text B' }).fill('医院');
    await expectVerdict(workbench, /^Too short to judge[^\d]*$/);

    await page.evaluate((text) => navigator.clipboard.writeText(text), KEYS);
    await panel.getByRole('button', { name: 'Paste as B' }).click();
    await expectVerdict(workbench, /An edited copy.*\d score/);
    assert.equal(await panel.locator('.side.a .text').innerText(), hostile);
    for (const [button, pattern] of [
      ['Copy as JSON', /"verdict": "edited"/],
      ['Copy as Markdown', /^## An edited copy[^]*\\<script\\>/],
    ] as const) {
      await panel.getByRole('button', { name: button }).click();
      await eventually(async () => assert.match(await page.evaluate(() => navigator.clipboard.readText()), pattern));
    }
  });

  it('takes two selections at once, and two files from the Explorer', async () => {
    const folder = folderWith({ 'a.md': `${KEYS}\n\n${KEYS}\n`, 'b.md': RESTORE });
    const workbench = await openWindow({ folder, file: join(folder, 'a.md') });
    const { page } = workbench;
    await workbench.squiggles.first().waitFor();
    await workbench.selectLine('a.md', 1);
    await page.keyboard.press('Control+Shift+L');
    await workbench.runCommand('DupLens: Compare Selections');
    await expectVerdict(workbench, /^Identical.*1\.00 score/);
    await expectSources(workbench, /a\.md:1/, /a\.md:3/);

    await workbench.runCommand('View: Show Explorer');
    await workbench.chooseInExplorer(['a.md', 'b.md'], 'Compare Similarity of Two Files');
    await expectVerdict(workbench, /^Not duplicates/);
    await expectSources(workbench, /^a\.md$/, /^b\.md$/);
  });
});
