import { join } from 'node:path';
import type { RunningCodeServer } from '../../scripts/editors/code-server';
import { closeSharedWindow, copyOfExamples, openSharedWindow, startEditor } from './installed-editor';
import type { Workbench } from './workbench';

describe('the universal package, which has no nodejieba', () => {
  let editor: RunningCodeServer;
  let workbench: Workbench;

  before(async () => {
    editor = await startEditor('universal', undefined);
    const folder = copyOfExamples();
    workbench = await openSharedWindow({ folder, file: join(folder, 'zh-CN/faq.md'), editor });
  });

  after(closeSharedWindow);
  after(() => editor.stop());

  it('finds duplicates and rewordings in Chinese', async () => {
    await workbench.squiggles.first().waitFor();
    await workbench.hintSquiggles.first().waitFor();
  });

  it('says in the log what cuts Chinese into words', async () => {
    await workbench.hintSquiggles.first().waitFor();
    await workbench.runCommand('DupLens: Show Log');
    await workbench.expectTexts(workbench.output, [/Intl\.Segmenter/]);
  });
});
