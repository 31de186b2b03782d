import { join } from 'node:path';
import { copyOfExamples, openWindow } from './installed-editor';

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
});
