import { join } from 'node:path';
import { copyOfExamples, openWindow, startEditor } from './installed-editor';

describe('the universal package', () => {
  it('finds duplicates and rewordings in Chinese without nodejieba, and says so', async () => {
    const editor = await startEditor('universal', undefined);
    try {
      const folder = copyOfExamples();
      const workbench = await openWindow({ folder, file: join(folder, 'zh-CN/faq.md'), editor });
      await workbench.squiggles.first().waitFor();
      await workbench.page.locator('.editor-instance .squiggly-hint').first().waitFor();
      await workbench.runCommand('DupLens: Show Log');
      await workbench.expectTexts(workbench.output, [/Intl\.Segmenter/]);
    } finally {
      await editor.stop();
    }
  });
});
