import { join } from 'node:path';
import { copyOfExamples, folderWith, openWindow } from './installed-editor';

describe('Find Similar Text', () => {
  it('leads from a question to the paragraph that answers it', async () => {
    const folder = copyOfExamples();
    const workbench = await openWindow({ folder, file: join(folder, 'zh-CN/install.md') });
    await workbench.squiggles.first().waitFor();
    await workbench.runCommand('DupLens: Find Similar Text');
    await workbench.quickInputTitle.filter({ hasText: 'Find Similar Text' }).waitFor();
    await workbench.page.keyboard.insertText('删除的文件保留多久');
    await workbench.expectTexts(workbench.rowAt(workbench.quickPicks, 0), [/保留.*zh-CN\/(faq|restore)\.md:\d+.*删除/]);
    await workbench.screenshot('search');
    await workbench.page.keyboard.press('Enter');
    await workbench.expectTexts(workbench.activeTab, [/(faq|restore)\.md/]);
  });

  /** A window with the search box open, on an FAQ that has a list of contents, and three pages with one heading. */
  async function openSearchBox() {
    const contents = '- [How do I upgrade?](#how-do-i-upgrade)\n- [Where is my key?](#where-is-my-key)';
    const folder = folderWith({
      'faq.md': `${contents}\n\n## How do I upgrade?\n\nRun the installer.\n\n## Where is my key?\n\nIn the drawer.`,
      'a.md': '# Disk quota\n\nAsk for more.',
      'b.md': '# Disk quota\n\nBuy more.',
      'c.md': '# Disk quota\n\nDelete some.',
    });
    const workbench = await openWindow({ folder, file: join(folder, 'faq.md') });
    await workbench.statusItem.waitFor();
    await workbench.runCommand('DupLens: Find Similar Text');
    await workbench.quickInputTitle.filter({ hasText: 'Find Similar Text' }).waitFor();
    return workbench;
  }

  it('lists an entry above the link to it, and says that only words were compared', async () => {
    const workbench = await openSearchBox();
    await workbench.page.keyboard.insertText('upgrade');
    await workbench.expectTexts(workbench.quickPicks, [
      /^How do I upgrade\? — Run the installer\..*faq\.md:4/,
      /^How do I upgrade\? \d+%.*faq\.md:1/,
    ]);
    await workbench.expectTexts(workbench.quickInputTitle, [/by words alone/]);
  });

  it('opens the result of what was typed last, if Enter follows at once', async () => {
    const workbench = await openSearchBox();
    const { keyboard } = workbench.page;
    await keyboard.insertText('upgrade');
    await workbench.expectTexts(workbench.rowAt(workbench.quickPicks, 0), [/faq\.md:4/]);
    await keyboard.press('ControlOrMeta+A');
    await keyboard.insertText('quota');
    await keyboard.press('Enter');
    await workbench.quickInputTitle.waitFor({ state: 'hidden' });
    await workbench.expectTexts(workbench.activeTab, [/^a\.md/]);
  });

  it('lists the other places of a text, and opens one', async () => {
    const workbench = await openSearchBox();
    await workbench.page.keyboard.insertText('quota');
    await workbench.expectTexts(workbench.quickPicks, [/a\.md:1, and 2 more/]);
    await workbench.quickPicks.getByRole('button', { name: 'List the Other Places' }).click();
    await workbench.expectTexts(workbench.quickPicks, [/a\.md:1/, /^b\.md:1$/, /^c\.md:1$/]);
    await workbench.screenshot('search-places');
    await workbench.page.keyboard.press('ArrowDown');
    await workbench.page.keyboard.press('Enter');
    await workbench.quickInputTitle.waitFor({ state: 'hidden' });
    await workbench.expectTexts(workbench.activeTab, [/^c\.md/]);
  });
});
