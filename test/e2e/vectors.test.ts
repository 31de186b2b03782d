import { join } from 'node:path';
import { topicalTexts } from '../support/prose';
import { closeSharedWindow, folderWith, openSharedWindow, openWindow } from './installed-editor';
import type { Workbench } from './workbench';

const ENOUGH_TEXTS = 2600;
const TOO_FEW_TEXTS = 20;

function workspaceOf(texts: number) {
  const folder = folderWith({ 'a.txt': topicalTexts(4, texts).join('\n\n') });
  return { folder, file: join(folder, 'a.txt') };
}

async function trainFromPanel(workbench: Workbench): Promise<void> {
  await workbench.expectTexts(workbench.statusItem, [/duplicate/]);
  await workbench.runCommand('DupLens: Compare Two Texts');
  await workbench.panel.getByRole('textbox', { name: 'Text A' }).fill('t1w1 t1w2 t1w3');
  await workbench.panel.getByRole('textbox', { name: 'Text B' }).fill('t1w4 t1w5 t1w6');
  await workbench.panel.getByRole('button', { name: 'Train on the Workspace' }).click();
}

describe('word vectors, once they are trained', () => {
  let workbench: Workbench;

  before(async () => {
    workbench = await openSharedWindow(workspaceOf(ENOUGH_TEXTS));
    await trainFromPanel(workbench);
    const row = workbench.panel.locator('.metric', { hasText: 'word vectors' });
    await workbench.expectTexts(row, [/weighted (9\d|100)%/]);
  });

  after(closeSharedWindow);

  it('fill their row of the panel', async () => {
    await workbench.panel.getByText('with their nearest in B').click();
    await workbench.panel.getByText(/^t1w1 → t1w[456]/).waitFor();
    await workbench.screenshot('vectors');
  });

  it('give similar words', async () => {
    await workbench.runCommand('DupLens: Show Similar Words');
    await workbench.quickInputTitle.filter({ hasText: 'Show Similar Words' }).waitFor();
    await workbench.page.keyboard.type('t2w1\n');
    await workbench.expectTexts(workbench.rowAt(workbench.quickPicks, 0), [/^t2w\d+ ?[01]\.\d\d$/]);
    await workbench.page.keyboard.press('Escape');
  });

  it('mark the words like an unseen one as a guess', async () => {
    await workbench.runCommand('DupLens: Show Similar Words');
    await workbench.quickInputTitle.filter({ hasText: 'Show Similar Words' }).waitFor();
    await workbench.page.keyboard.type('t2w99\n');
    await workbench.expectTexts(workbench.quickInputTitle, [/^A guess from the parts of t2w99/]);
    await workbench.screenshot('vectors-guess');
    await workbench.page.keyboard.press('Escape');
  });
});

describe('word vectors', () => {
  it('are not trained on a workspace that is too small', async () => {
    const workbench = await openWindow(workspaceOf(TOO_FEW_TEXTS));
    await trainFromPanel(workbench);
    await workbench.notifications.filter({ hasText: 'too small to learn from' }).first().waitFor();
  });
});
