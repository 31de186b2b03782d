import { join } from 'node:path';
import type { RunningCodeServer } from '../../scripts/editors/code-server';
import { copyOfExamples, openWindow, startEditor } from './installed-editor';

describe("the editor's agent", () => {
  let editor: RunningCodeServer;

  before(async () => {
    editor = await startEditor('agent', undefined, { 'chat.disableAIFeatures': false });
  });

  after(() => editor.stop());

  it('is offered the server, and finds its tools', async () => {
    const folder = copyOfExamples();
    const workbench = await openWindow({ folder, file: join(folder, 'zh-CN/faq.md'), editor });
    await workbench.squiggles.first().waitFor();
    await workbench.runCommand('MCP: List Servers');
    await workbench.quickPicks.filter({ hasText: 'DupLens' }).click();
    await workbench.quickPicks.filter({ hasText: 'Start Server' }).click();
    await workbench.output.filter({ hasText: /Discovered\s5\stools/ }).waitFor();
    await workbench.screenshot('agent');
  });
});
