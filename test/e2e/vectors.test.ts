import { join } from 'node:path';
import { topicalTexts } from '../support/prose';
import { folderWith, openWindow } from './installed-editor';

describe('word vectors', () => {
  async function comparing(texts: number) {
    const folder = folderWith({ 'a.txt': topicalTexts(4, texts).join('\n\n') });
    const workbench = await openWindow({ folder, file: join(folder, 'a.txt') });
    await workbench.expectTexts(workbench.statusItem, [/duplicate/]);
    await workbench.runCommand('Focus on Compare View');
    await workbench.panel.getByRole('textbox', { name: 'Text A' }).fill('t1w1 t1w2 t1w3');
    await workbench.panel.getByRole('textbox', { name: 'Text B' }).fill('t1w4 t1w5 t1w6');
    await workbench.panel.getByRole('button', { name: 'Train on the Workspace' }).click();
    return workbench;
  }

  it('are trained from the panel, and then fill its row and give similar words', async () => {
    const workbench = await comparing(2600);
    await workbench.expectTexts(workbench.panel.locator('.metric', { hasText: 'word vectors' }), [
      /weighted (9\d|100)%/,
    ]);
    await workbench.panel.getByText('with their nearest in B').click();
    await workbench.panel.getByText(/^t1w1 → t1w[456]/).waitFor();
    await workbench.screenshot('vectors');
    await workbench.runCommand('DupLens: Show Similar Words');
    await workbench.quickInputTitle.filter({ hasText: 'Show Similar Words' }).waitFor();
    await workbench.page.keyboard.type('t2w1\n');
    await workbench.expectTexts(workbench.rowAt(workbench.quickPicks, 0), [/^t2w\d+ ?[01]\.\d\d$/]);
  });

  it('are not trained on a workspace that is too small', async () => {
    const workbench = await comparing(20);
    await workbench.page
      .locator('.notification-list-item-message', { hasText: 'too small to learn from' })
      .first()
      .waitFor();
  });
});
